// What the examples' command lines have in common.
#pragma once

#include <lib2048/shape.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

template <class... Parts>
lib2048::Error refusal(const Parts&... parts) {
    return lib2048::Error{lib2048::ErrorCode::invalidArgument, parts...};
}

struct Option {
    std::string name;
    std::optional<std::string> value;
};

/// Takes `--name`, `--name value` and `--name=value`.
inline std::vector<Option> splitOptions(const std::vector<std::string>& words) {
    std::vector<Option> options;
    for (auto word = words.begin(); word != words.end(); ++word) {
        Option option{word->substr(0, word->find('=')), std::nullopt};
        if (option.name != *word)
            option.value = word->substr(option.name.size() + 1);
        else if (word + 1 != words.end() && !word[1].starts_with("--"))
            option.value = *++word;
        options.push_back(option);
    }
    return options;
}

template <class Integer>
std::optional<Integer> parseInteger(std::string_view text) {
    Integer number{};
    const char* const last = text.data() + text.size();
    const auto [end, failure] = std::from_chars(text.data(), last, number); // NOLINT(*-stringview-data-usage)
    if (failure != std::errc{} || end != last) return std::nullopt;
    return number;
}

/// `name` is what an error calls the number.
inline lib2048::Result<std::uint64_t> parseWholeNumber(std::string_view name, std::string_view text) {
    if (const auto number = parseInteger<std::uint64_t>(text)) return *number;
    return refusal(name, " is a whole number from 0 to 2^64 - 1, not \"", text, "\"");
}

inline lib2048::Result<lib2048::DynamicShape> parseSize(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto rows = parseInteger<int>(text.substr(0, cross));
    const auto columns = cross == std::string_view::npos ? rows : parseInteger<int>(text.substr(cross + 1));
    if (!rows || !columns) return refusal("a size is like 5 or 3x5, not \"", text, "\"");
    return lib2048::DynamicShape::create(*rows, *columns);
}
