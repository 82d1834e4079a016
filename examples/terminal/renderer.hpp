// Draws a lib2048::View as text. The library asks for nothing but `render`.
#pragma once

#include "palette.hpp"
#include "terminal.hpp"

#include <lib2048/print.hpp>
#include <lib2048/view.hpp>

#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

class TextRenderer {
public:
    /// With a window, each picture replaces the last one and fits in; without, pictures follow each other.
    std::optional<Window> window;
    /// Names the rules. It goes below the board in a window, and otherwise after the scores.
    std::string caption;
    /// Goes last, after any news of a win or an end.
    std::string note;
    /// The cells that stand out, in reverse video.
    std::vector<lib2048::Cell> marked;

    void render(const lib2048::View& view) const {
        std::string text = window ? "\x1b[H" : "";
        const Lines lines = window ? fitted(view, *window) : picture(view, plain, 0);
        for (const std::string& line : lines) {
            if (window) text += "\x1b[K";
            text += line;
            if (!window || &line != &lines.back()) text += '\n'; // A line end in the last row would scroll.
        }
        // Erasing at the end of a full line would take its last character, so the last line is a short one.
        if (window) text += "\x1b[J";
        std::cout << text << std::flush;
    }

private:
    using Lines = std::vector<std::string>;

    /// In characters, around a tile's number and between tiles.
    struct Layout {
        int padX, padY, gapX, gapY;
    };

    static constexpr Layout plain{1, 0, 0, 0};
    static constexpr Layout layouts[]{{2, 1, 2, 1}, {1, 0, 2, 1}, {1, 0, 1, 0}, {0, 0, 1, 0}};
    static constexpr int linesAround = 6; // The scores, the caption, a blank line by each, and two for the note.

    static int length(const std::string& text) { return static_cast<int>(text.size()); }
    static std::string blanks(int count) { return std::string{}.append(static_cast<std::size_t>(count), ' '); }

    static int cellWidth(const lib2048::View& view, Layout layout) {
        return std::max(4, length(toText(view.maxTile()))) + 2 * layout.padX;
    }

    static std::string scores(const lib2048::View& view) {
        return "Score " + std::to_string(view.score()) + "   Best " + std::to_string(view.bestScore()) + "   Moves " +
               std::to_string(view.moveCount()) +
               (view.movesLeft() ? ", " + std::to_string(*view.movesLeft()) + " left" : "");
    }

    static std::string news(const lib2048::View& view) {
        if (view.canRevive()) return "No move is left, but a remove or a swap can save the game.";
        if (view.isOver()) return view.hasWon() ? "You win! Game over." : "Game over.";
        return view.isPausedAtWin() ? "You win!" : "";
    }

    Window needed(const lib2048::View& view, Layout layout, int width) const {
        Lines captionLines;
        appendWrapped(captionLines, caption, width);
        const int moreLines = std::max(static_cast<int>(captionLines.size()) - 1, 0);
        return {std::max(view.columns() * (cellWidth(view, layout) + layout.gapX) - layout.gapX, length(scores(view))),
                view.rows() * (1 + 2 * layout.padY + layout.gapY) - layout.gapY + linesAround + moreLines};
    }

    static void appendWrapped(Lines& lines, std::string text, int width) {
        const auto limit = static_cast<std::size_t>(width);
        while (width > 0 && text.size() > limit) {
            const std::size_t space = text.rfind(' ', limit);
            lines.push_back(text.substr(0, std::min(space, limit)));
            text.erase(0, space == std::string::npos ? limit : text.find_first_not_of(' ', space));
        }
        if (!text.empty()) lines.push_back(text);
    }

    /// The roomiest picture that fits.
    Lines fitted(const lib2048::View& view, Window room) const {
        Lines lines;
        Window size;
        for (const Layout layout : layouts) {
            size = needed(view, layout, room.width - 1);
            if (lines.empty() && size.width <= room.width && size.height <= room.height)
                lines = picture(view, layout, room.width - 1);
        }
        if (lines.empty())
            appendWrapped(lines,
                          "The window is too small: this board needs " + std::to_string(size.width) + "x" +
                              std::to_string(size.height) + ".",
                          room.width - 1);
        lines.resize(std::min(lines.size(), static_cast<std::size_t>(room.height)));
        return lines;
    }

    Lines picture(const lib2048::View& view, Layout layout, int textWidth) const {
        Lines lines{scores(view) + (window || caption.empty() ? "" : "   " + caption), ""};
        for (int row = 0; row < view.rows(); ++row) {
            if (row > 0 && layout.gapY > 0) lines.emplace_back();
            for (int y = -layout.padY; y <= layout.padY; ++y) {
                std::string& line = lines.emplace_back();
                for (int column = 0; column < view.columns(); ++column)
                    line += blanks(column > 0 ? layout.gapX : 0) +
                            cellLine(view, {row, column}, cellWidth(view, layout), y == 0);
            }
        }
        lines.emplace_back();
        if (window) appendWrapped(lines, caption, textWidth);
        const std::string told = news(view) + (window ? ' ' : '\n') + note;
        appendWrapped(lines, news(view).empty() || note.empty() ? news(view) + note : told, textWidth);
        return lines;
    }

    std::string cellLine(const lib2048::View& view, lib2048::Cell cell, int width, bool hasText) const {
        const lib2048::Tile tile = view.at(cell);
        // The dots and the walls let `--load` read a board that was copied from the screen.
        std::string text = tile.empty() ? "." : toText(tile);
        if (view.isWall(cell)) text = "####";
        if (!hasText) text.clear();
        const int spare = width - length(text);
        text = blanks(spare - spare / 2) + text + blanks(spare / 2);
        if (std::count(marked.begin(), marked.end(), cell) > 0) return "\x1b[7m" + text + "\x1b[0m";
        return painted(text, view.isWall(cell) ? wallColour : colourOf(tile));
    }
};

static_assert(lib2048::Renderer<TextRenderer>);
