// Where a game keeps its save and its best scores.
#pragma once

#include <lib2048/result.hpp>

#include <concepts>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lib2048::inline v2 {

/// Strings by key. `read` gives no string for a key that was never written; `write` replaces the whole value or
/// fails. Both report a failure as an `Error`. What a game writes is one line of printable ASCII.
///
/// A store that programs share can also have `lock()`, which gives a `Result` of a guard. A game holds the guard
/// from reading a value until it has replaced it. A store whose `read` can give `tooLarge` can have
/// `renameKey(key, newKey)`, which gives a `Result<void>`. A game then moves such a value aside and saves again.
template <class T>
concept Store = std::movable<T> && requires(T& store, std::string_view key, std::string_view value) {
    { store.read(key) } -> std::same_as<Result<std::optional<std::string>>>;
    { store.write(key, value) } -> std::same_as<Result<void>>;
};

/// Keeps nothing.
struct NoStore {
    static Result<std::optional<std::string>> read(std::string_view) { return std::optional<std::string>{}; }
    static Result<void> write(std::string_view, std::string_view) { return {}; }
};

/// Keeps values in memory. Copies share them, as file stores share a folder. For one thread at a time.
class MemoryStore {
public:
    // These are templates so that only a program that uses them pays for compiling the map.

    template <class = void>
    MemoryStore() : values_{std::make_shared<Values>()} {}

    template <class = void>
    Result<std::optional<std::string>> read(std::string_view key) const {
        const auto found = values_->find(std::string{key});
        return found == values_->end() ? std::optional<std::string>{} : found->second;
    }

    template <class = void>
    Result<void> write(std::string_view key, std::string_view value) {
        (*values_)[std::string{key}] = value;
        return {};
    }

private:
    using Values = std::map<std::string, std::string>;

    std::shared_ptr<Values> values_;
};

}
