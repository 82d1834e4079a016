#pragma once

#include <lib2048/detail/bytes/digits.hpp>
#include <lib2048/store.hpp>

#include <vector>

namespace lib2048::inline v2::detail {

using StoredValue = Result<std::optional<std::string>>;

inline bool isTooLarge(const StoredValue& value) { return !value && value.error().code() == ErrorCode::tooLarge; }
/// Nothing is known of the value, so it must be left alone.
inline bool isUnreadable(const StoredValue& value) { return !value && !isTooLarge(value); }

/// A store with its lock, the errors that no call has returned, and the values that were set aside. Those of KEY are
/// under KEY.kept-1 to KEY.kept-100, where an empty value is a free place.
template <class StoreType>
class CarefulStore {
public:
    explicit CarefulStore(StoreType given) : store{std::move(given)} {}

    template <class Work>
    Result<void> locked(Work work) {
        if constexpr (requires { store.lock(); }) {
            const auto guard = store.lock();
            return guard ? work() : guard.error();
        } else {
            return work();
        }
    }

    LIB2048_COLD void report(const Result<void>& result) {
        if (result || errors_.size() == maxErrors) return;
        for (const Error& error : errors_)
            if (error.message() == result.error().message()) return;
        errors_.push_back(result.error());
    }

    std::optional<Error> takeError() {
        if (errors_.empty()) return std::nullopt;
        const Error error = errors_.front();
        errors_.erase(errors_.begin());
        return error;
    }

    /// Succeeds if `value`, which has just been read from `key` under the lock, may now be written over. The reason,
    /// with what came of it, goes to `told`. Without that, it is reported if the copy is a new one.
    LIB2048_COLD Result<void> keepAside(const std::string& key, const StoredValue& value, const Error& why,
                                        Error* told = nullptr) {
        std::string copyKey;
        const Result<bool> isNew = keep(key, value, copyKey);
        const Error outcome =
            isNew ? Error{why.code(), why.message(), "; it is kept as ", copyKey}
                  : Error{why.code(), why.message(), "; it is left in place, as ", isNew.error().message()};
        if (told) *told = outcome;
        if (!told && isNew && *isNew) report(outcome);
        return isNew ? Result<void>{} : outcome;
    }

    /// The keys of the values that were set aside or, if a text is given, of those that equal it.
    LIB2048_COLD Result<std::vector<std::string>> keptKeys(const std::string& key, const std::string* text = nullptr) {
        std::vector<std::string> keys;
        for (int number = 1; number <= maxCopies; ++number) {
            const StoredValue value = store.read(keyOfCopy(key, number));
            if (isUnreadable(value)) return value.error();
            const bool isKept = !value || (*value && !(*value)->empty());
            if (text ? value && *value == *text : isKept) keys.push_back(keyOfCopy(key, number));
        }
        return keys;
    }

    StoreType store;

private:
    static constexpr int maxCopies = 100;
    static constexpr std::size_t maxErrors = 16;

    LIB2048_COLD static std::string keyOfCopy(const std::string& key, int number) {
        return joined({key, ".kept-", digitsOf(toSize(number))});
    }

    /// Gives false if there is a copy already. A value that was too large to read is moved, not copied.
    LIB2048_COLD Result<bool> keep(const std::string& key, const StoredValue& value, std::string& copyKey) {
        for (int number = 1; number <= maxCopies; ++number) {
            const StoredValue there = store.read(keyOfCopy(key, number));
            if (isTooLarge(there)) continue;
            if (!there) return there.error();
            const bool isSame = value && *there == *value;
            if (isSame || (copyKey.empty() && (!*there || (*there)->empty()))) copyKey = keyOfCopy(key, number);
            if (isSame) return false;
            if (!*there) break;
        }
        if (copyKey.empty())
            return Error{ErrorCode::storeFailed, "there are ", maxCopies, " copies already: discard one"};
        Result<void> kept =
            value ? store.write(copyKey, **value) : Error{ErrorCode::storeFailed, "the store has no renameKey"};
        if constexpr (requires { store.renameKey(key, key); })
            if (!value) kept = store.renameKey(key, copyKey);
        return kept ? Result<bool>{true} : kept.error();
    }

    std::vector<Error> errors_;
};

}
