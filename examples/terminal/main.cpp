// 2048 in a terminal. The library has the rules, undo, saves and advice; this program draws and reads keys.
#include "../common/output.hpp"
#include "keyboard.hpp"
#include "replays.hpp"
#include "script.hpp"

#include <new>

namespace {

using lib2048::Result;

Result<void> play(const Arguments& arguments, Adviser& adviser) {
    const bool isInteractive = Terminal::isAvailable();
    Session session{isInteractive};
    Result<void> outcome = session.open(arguments, adviser);
    if (outcome && isInteractive)
        KeyboardPlayer{session, adviser}.run();
    else if (outcome)
        outcome = ScriptPlayer{session, adviser}.run();
    for (const std::string& warning : session.warnings) std::cerr << "2048: " << warning << '\n';
    if (!outcome || !arguments.printsReplay) return outcome;

    const Result<std::string> replay = session.game().replay();
    if (!replay) return replay.error();
    std::cout << *replay << '\n';
    return {};
}

Result<void> run(const Arguments& arguments) try {
    Adviser adviser;
    if (arguments.networkFile) {
        if (Terminal::isAvailable()) std::cerr << "Loading the network...\n"; // That can take seconds.
        if (const Result<void> loaded = adviser.loadNetwork(*arguments.networkFile); !loaded) return loaded;
    }
    if (!arguments.replayFile && !arguments.reviewFile) return play(arguments, adviser);

    const Result<std::string> text = readFile(arguments.reviewFile ? *arguments.reviewFile : *arguments.replayFile);
    const Result<lib2048::Replay> replay = text ? lib2048::Replay::read(*text) : text.error();
    const Result<void> fits = replay ? adviser.checkNetworkFits(replay->variant()) : replay.error();
    if (fits && arguments.reviewFile) showReview(*replay, adviser.coach());
    if (fits && arguments.replayFile) showReplay(*replay);
    return fits;
} catch (const std::bad_alloc&) {
    return refusal("there is not enough memory; the game is as it was last saved");
}

}

int main(int count, char** words) {
    // A limit on file size, or a reader that has gone, is then an error like a full disk, and the game is still saved.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    const Result<Arguments> arguments = parseArguments({words + 1, words + count});
    if (!arguments) {
        std::cerr << "2048: " << arguments.error().message() << "\nTry 2048 --help.\n";
        return 2;
    }
    if (arguments->wantsHelp) {
        std::cout << usage;
        return finishOutput("2048");
    }
    const Result<void> outcome = run(*arguments);
    if (outcome) return finishOutput("2048");
    std::cerr << "2048: " << toText(outcome.error()) << '\n';
    return 1;
}
