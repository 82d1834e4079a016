#pragma once

#include <lib2048/store.hpp>

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

/// A `lib2048::Store` on `localStorage`. It goes through page/storage.js, since only JavaScript can catch what
/// `localStorage` throws.
class BrowserStore {
public:
    explicit BrowserStore(emscripten::val storage) : storage_{std::move(storage)} {}

    lib2048::Result<std::optional<std::string>> read(std::string_view key) const {
        const auto value = storage_.call<emscripten::val>("read", std::string{key});
        if (value.isUndefined()) return failure();
        if (value.isNull()) return std::optional<std::string>{};
        return std::optional{value.as<std::string>()};
    }

    lib2048::Result<void> write(std::string_view key, std::string_view value) const {
        if (!storage_.call<bool>("write", std::string{key}, std::string{value})) return failure();
        return {};
    }

private:
    static lib2048::Error failure() {
        return lib2048::Error{lib2048::ErrorCode::storeFailed, "the browser's storage is blocked or full"};
    }

    emscripten::val storage_;
};

static_assert(lib2048::Store<BrowserStore>);
