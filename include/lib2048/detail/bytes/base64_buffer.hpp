// Reads bytes that the library's own source holds as base64.
#pragma once

#include <cstdint>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>

namespace lib2048::inline v2::detail {

/// Each line has whole groups of four digits, and at least one.
class Base64Buffer : public std::streambuf {
public:
    explicit Base64Buffer(std::span<const char* const> lines) : lines_{lines} {}

protected:
    int_type underflow() override {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        if (lines_.empty()) return traits_type::eof();
        bytes_.clear();
        std::uint32_t bits = 0;
        int count = 0;
        for (const char* digit = lines_.front(); *digit != '\0' && *digit != '='; ++digit) {
            bits = bits << 6 | static_cast<std::uint32_t>(digits.find(*digit));
            count += 6;
            if (count < 8) continue;
            count -= 8;
            bytes_ += static_cast<char>(bits >> count);
        }
        lines_ = lines_.subspan(1);
        setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
        return traits_type::to_int_type(bytes_.front());
    }

private:
    std::span<const char* const> lines_;
    std::string bytes_;
};

}
