// Plays a script on a level with the C++ library, and prints all that the C interface can show. play.c and Play.cs must
// print the same. They save and resume at each s, while this program never leaves its game.
//
// Usage: play LEVEL SCRIPT. In the script, 0 to 3 are moves, x and e with the digits of their cells are a remove and a
// swap, and u, y, c, t and r are undo, redo, continue, retry and restart. ? asks the coach, and ! has it review the
// game.
#include <lib2048/coach.hpp>
#include <lib2048/game.hpp>
#include <lib2048/level.hpp>

#include <iostream>

namespace {

using namespace lib2048;
using AnyGame = Game<VariantBoard<>>;

void printLine(const auto&... fields) {
    ((std::cout << fields << ' '), ...);
    std::cout << '\n';
}

int millionths(double number) { return static_cast<int>(number * 1e6); }

void printEvents(const Turn& turn, const AppliedEdit& edit, bool isUndone) {
    const auto printEvent = [&](int kind, const auto& event, Cell from, Cell to, TileId absorbed) {
        printLine("event", kind, event.tile(), event.id(), event.tile().rank(), from.row, from.column, to.row,
                  to.column, absorbed, isUndone);
    };
    for (const auto& slide : turn.slides()) printEvent(0, slide, slide.from(), slide.to(), 0);
    for (const auto& merge : turn.merges()) printEvent(1, merge, merge.cell(), merge.cell(), merge.absorbedId());
    for (const auto& spawn : turn.spawns()) printEvent(2, spawn, spawn.cell(), spawn.cell(), 0);
    for (const auto& removed : edit.removed()) printEvent(3, removed, removed.from(), removed.from(), 0);
    for (const auto& moved : edit.moved()) printEvent(0, moved, moved.from(), moved.to(), 0);
}

void printGame(const AnyGame& game) {
    const View& view = game;
    printLine("state", game.score(), game.moveCount(), view.target(), view.rows(), view.columns(),
              +game.board().legalMoves().bits(), game.movesLeft().value_or(-1), game.removesLeft(), game.swapsLeft(),
              game.isOver(), game.canRevive(), game.hasWon(), game.isPausedAtWin(), game.canUndo(), game.canRedo());
    for (int row = 0; row < view.rows(); ++row)
        for (int column = 0; column < view.columns(); ++column) {
            const Cell cell{row, column};
            printLine("cell", row, column, view.at(cell), view.idAt(cell), view.at(cell).rank(), view.isWall(cell));
        }
    printEvents(view.lastTurn(), view.lastEdit(), false);
    printEvents(view.undoneTurn(), view.undoneEdit(), true);
}

void printAdvice(Coach& coach, const AnyGame& game) {
    const int hint = static_cast<int>(coach.hint(game.board()).value());
    const Estimate chance = coach.chance(game.board());
    printLine("advice", hint, millionths(chance.value()), millionths(chance.error()));
}

void printReview(Coach& coach, const AnyGame& game) {
    const Review review = coach.review(Replay::read(game.replay().value()).value());
    printLine("accuracy", millionths(review.accuracy()));
    for (const ReviewedMove& move : review.moves())
        printLine("move", move.step(), static_cast<int>(move.played()), static_cast<int>(move.best()),
                  static_cast<int>(move.grade()), millionths(move.value()), millionths(move.loss()),
                  millionths(move.luck()), move.goal() == Goal::points);
}

Cell takeCell(const char*& script) {
    script += 2;
    return {script[-2] - '0', script[-1] - '0'};
}

bool obey(AnyGame& game, char command, const char*& script) {
    switch (command) {
    case 'x': return static_cast<bool>(game.useRemove(takeCell(script)));
    case 'e': {
        const Cell first = takeCell(script);
        return static_cast<bool>(game.useSwap(first, takeCell(script)));
    }
    case 'u': return game.undo();
    case 'y': return game.redo();
    case 'c': return game.keepPlaying();
    case 't': return game.retry();
    case 'r': game.restart(); return true;
    default: return game.play(static_cast<Direction>(command - '0')).moved();
    }
}

}

int main(int count, char** arguments) {
    if (count != 3) return 2;
    AnyGame game{parseLevel(arguments[1]).value(), {.record = true}};
    Coach coach;
    for (const char* script = arguments[2]; *script != 0;) {
        const char command = *script++;
        if (command == 's') {
            printLine("save", game.toSave().value());
        } else if (command == '?') {
            printAdvice(coach, game);
        } else if (command == '!') {
            printReview(coach, game);
        } else {
            const bool isDone = obey(game, command, script);
            printLine(command, isDone);
            if (isDone) printGame(game);
        }
    }
    printLine("replay", game.replay().value());
}
