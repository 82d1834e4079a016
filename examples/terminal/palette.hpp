// The colours of tiles, as a terminal's escape codes.
#pragma once

#include <lib2048/tile.hpp>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <string>
#include <string_view>

#include <unistd.h>

struct Colour {
    const char* rgb;
    int of256; ///< A likeness among the 256 colours that nearly every terminal has.
    bool isLight;
};

inline constexpr Colour wallColour{"150;150;150", 246, true};

inline Colour colourOf(lib2048::Tile tile) {
    // By rank: empty, then 2 to 131072, or in Fibonacci 1 to 2584. Larger tiles share the last.
    static constexpr Colour palette[]{
        {"56;64;129", 60, false},  {"135;200;116", 114, true}, {"95;149;212", 68, true},   {"139;89;177", 97, false},
        {"229;195;81", 179, true}, {"202;77;64", 160, false},  {"108;129;112", 65, false}, {"207;126;63", 172, true},
        {"82;125;124", 30, false}, {"191;76;134", 162, false}, {"119;41;92", 89, false},   {"118;179;194", 110, true},
        {"52;63;79", 238, false},  {"67;77;155", 25, false},   {"30;105;60", 22, false},   {"240;160;190", 218, true},
        {"125;75;30", 94, false},  {"250;240;200", 230, true}};
    return palette[std::min(tile.rank(), static_cast<int>(std::size(palette)) - 1)];
}

inline std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// Uses as many colours as the terminal says that it has.
inline std::string painted(const std::string& text, Colour colour) {
    static const bool isPlain =
        isatty(STDOUT_FILENO) == 0 || !variable("NO_COLOR").empty() || variable("TERM") == "dumb";
    static const bool hasRgb = variable("COLORTERM") == "truecolor" || variable("COLORTERM") == "24bit";
    if (isPlain) return text;
    const std::string ink = colour.isLight ? "38;5;16" : "38;5;231"; // Black or white, under any theme.
    const std::string paper = hasRgb ? "48;2;" + std::string{colour.rgb} : "48;5;" + std::to_string(colour.of256);
    return "\x1b[1;" + ink + ';' + paper + 'm' + text + "\x1b[0m";
}
