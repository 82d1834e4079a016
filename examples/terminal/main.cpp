// 2048 in a terminal. The library has the rules, the undo and the saves; this program draws and reads keys.
#include "keyboard.hpp"
#include "script.hpp"

namespace {

using lib2048::Result;

Result<void> showReplay(const std::string& path) {
    const Result<std::string> text = readFile(path);
    if (!text) return text.error();
    const Result<lib2048::Replay> replay = lib2048::Replay::verify(*text);
    if (!replay) return replay.error();
    if (Terminal::isAvailable()) watch(*replay);
    std::cout << toText(replay->position()) << "The replay is valid: " << replay->moveCount() << " moves, score "
              << replay->score() << (replay->isFromOpening() ? "" : ", from a position that was set up") << ".\n";
    return {};
}

Result<void> play(const Arguments& arguments) {
    const bool isInteractive = Terminal::isAvailable();
    Warnings warnings;
    Result<SavedGame> game = openGame(arguments, isInteractive, warnings);
    if (!game) return game.error();

    Result<void> outcome;
    if (isInteractive)
        KeyboardPlayer{*game, warnings}.run();
    else
        outcome = ScriptPlayer{*game, warnings}.run();
    for (const std::string& warning : warnings.all) std::cerr << "2048: " << warning << '\n';
    if (!outcome || !arguments.printsReplay) return outcome;

    const Result<std::string> replay = game->replay();
    if (!replay) return replay.error();
    std::cout << *replay << '\n';
    return {};
}

}

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then reported like a full disk.
    const Result<Arguments> arguments = parseArguments({words + 1, words + count});
    if (!arguments) {
        std::cerr << "2048: " << arguments.error().message() << "\nTry 2048 --help.\n";
        return 2;
    }
    if (arguments->wantsHelp) {
        std::cout << usage;
        return 0;
    }
    const Result<void> outcome = arguments->replayFile ? showReplay(*arguments->replayFile) : play(*arguments);
    if (!outcome) std::cerr << "2048: " << toText(outcome.error()) << '\n';
    return outcome ? 0 : 1;
}
