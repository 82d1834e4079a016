#pragma once

#include <lib2048/store.hpp>

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

/// A `lib2048::Store` on page/storage.js, which holds what `localStorage` refuses in memory, and so never fails.
class BrowserStore {
public:
    explicit BrowserStore(emscripten::val storage) : storage_{std::move(storage)} {}

    lib2048::Result<std::optional<std::string>> read(std::string_view key) const {
        const auto value = storage_.call<emscripten::val>("read", std::string{key});
        return value.isNull() ? std::optional<std::string>{} : value.as<std::string>();
    }

    lib2048::Result<void> write(std::string_view key, std::string_view value) const {
        storage_.call<void>("write", std::string{key}, std::string{value});
        return {};
    }

private:
    emscripten::val storage_;
};

static_assert(lib2048::Store<BrowserStore>);
