#pragma once

#include <lib2048/detail/format/best_format.hpp>
#include <lib2048/store.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace lib2048::inline v2::detail {

/// Reads and writes a game's save and best scores. It never lowers a best score, and keeps aside what it cannot read
/// before it writes over it.
template <class StoreType>
class Persistence {
public:
    Persistence(StoreType store, std::string saveKey) : store_{std::move(store)}, saveKey_{std::move(saveKey)} {}

    StoreType& store() { return store_; }
    std::uint64_t bestScore() const { return bests_.at(bestKey_); }

    /// Turns to the best score under another key.
    void selectBest(std::string key) {
        bestKey_ = std::move(key);
        std::uint64_t& best = bests_[bestKey_];
        // Most often this only reads, which takes no lock and so works in a folder that cannot be written.
        const Value text = store_.read(bestKey_);
        if (!text && !isTooLarge(text)) return report(text.error());
        if (text && !*text) return;
        if (const Result<std::uint64_t> stored = text ? readBest(**text) : text.error())
            best = (std::max)(best, *stored);
        else
            unwritten_.insert(bestKey_);
    }

    /// Best scores that could not be written are tried again at each call.
    void offerScore(std::uint64_t score) {
        if (score > bestScore()) {
            bests_[bestKey_] = score;
            if constexpr (!std::same_as<StoreType, NoStore>) unwritten_.insert(bestKey_);
        }
        for (auto key = unwritten_.begin(); key != unwritten_.end();)
            key = reportIfFailed(locked([&] { return raiseBest(*key); })) ? unwritten_.erase(key) : std::next(key);
    }

    /// Gives the save, if there is one, to `load`, which returns a `Result<void>`.
    template <class Load>
    Result<bool> resume(Load load) {
        const Value text = store_.read(saveKey_);
        missedSave_ = !text && !isTooLarge(text);
        if (isTooLarge(text)) return withOutcome(text.error(), locked([&] { return moveAside(saveKey_); }));
        if (!text) return text.error();
        if (!*text) return false;
        const Result<void> loaded = load(**text);
        if (loaded) {
            knownSave_ = *text;
            return true;
        }
        const Result<std::string> copy = locked([&] { return copyAside(saveKey_, **text); });
        if (copy) knownSave_ = *text;
        return withOutcome(loaded.error(), copy);
    }

    /// `validate` says whether a save that this game has not seen can be read.
    template <class Validate>
    Result<void> save(std::string text, Validate validate) {
        return locked([&]() -> Result<void> {
            const Value old = readBeforeWrite(saveKey_);
            if (!old) return old.error();
            if (*old && *old != knownSave_) {
                const Result<void> usable =
                    missedSave_ ? Error{ErrorCode::storeFailed, "the save could not be read earlier"} : validate(**old);
                if (const Result<void> kept = usable ? usable : keepAside(saveKey_, **old, usable.error()); !kept)
                    return kept;
            }
            const Result<void> written = store_.write(saveKey_, text);
            if (written)
                knownSave_ = std::move(text);
            else
                knownSave_ = *old;
            missedSave_ = false;
            return written;
        });
    }

    bool reportIfFailed(const Result<void>& result) {
        if (!result) report(result.error());
        return static_cast<bool>(result);
    }

    std::optional<Error> takeError() {
        if (errors_.empty()) return std::nullopt;
        const Error error = errors_.front();
        errors_.pop_front();
        return error;
    }

private:
    using Value = Result<std::optional<std::string>>;

    static constexpr int maxCopies = 100;
    static constexpr std::size_t maxErrors = 16;

    void report(const Error& error) {
        const auto isSame = [&](const Error& other) { return other.message() == error.message(); };
        if (errors_.size() < maxErrors && std::none_of(errors_.begin(), errors_.end(), isSame))
            errors_.push_back(error);
    }

    template <class Work>
    std::invoke_result_t<Work&> locked(Work work) {
        if constexpr (requires { store_.lock(); }) {
            const auto guard = store_.lock();
            return guard ? work() : guard.error();
        } else {
            return work();
        }
    }

    Result<void> raiseBest(const std::string& key) {
        std::uint64_t& best = bests_[key];
        const Value text = readBeforeWrite(key);
        if (!text) return text.error();
        if (*text) {
            const Result<std::uint64_t> stored = readBest(**text);
            if (stored && *stored >= best) {
                best = *stored;
                return {};
            }
            if (const Result<void> kept = stored ? Result<void>{} : keepAside(key, **text, stored.error()); !kept)
                return kept;
        }
        return store_.write(key, writeBest(best));
    }

    static bool isTooLarge(const Value& value) { return !value && value.error().code() == ErrorCode::tooLarge; }

    /// A value that is too large to read is moved out of the way.
    Value readBeforeWrite(const std::string& key) {
        Value value = store_.read(key);
        if (!isTooLarge(value)) return value;
        const Result<std::string> newKey = moveAside(key);
        if (!newKey) return withOutcome(value.error(), newKey);
        report(withOutcome(value.error(), newKey));
        return std::optional<std::string>{};
    }

    /// The first of KEY.kept-1, KEY.kept-2... that is free or already holds `text`.
    Result<std::string> keyForCopy(const std::string& key, std::optional<std::string_view> text) {
        for (int number = 1; number <= maxCopies; ++number) {
            const std::string copyKey = key + ".kept-" + std::to_string(number);
            const Value old = store_.read(copyKey);
            if (isTooLarge(old)) continue;
            if (!old) return old.error();
            if (!*old || *old == text) return copyKey;
        }
        return Error{ErrorCode::storeFailed, "there are ", maxCopies, " copies already"};
    }

    /// Gives the key of the copy.
    Result<std::string> copyAside(const std::string& key, const std::string& text) {
        const Result<std::string> copyKey = keyForCopy(key, text);
        const Result<void> written = copyKey ? store_.write(*copyKey, text) : copyKey.error();
        return written ? copyKey : written.error();
    }

    /// Gives the new key of a value that is too large to copy.
    Result<std::string> moveAside([[maybe_unused]] const std::string& key) {
        if constexpr (requires { store_.renameKey(key, key); }) {
            if (!isTooLarge(store_.read(key))) return Error{ErrorCode::storeFailed, "another game has replaced it"};
            const Result<std::string> newKey = keyForCopy(key, std::nullopt);
            const Result<void> moved = newKey ? store_.renameKey(key, *newKey) : newKey.error();
            return moved ? newKey : moved.error();
        } else {
            return Error{ErrorCode::storeFailed, "the store has no renameKey"};
        }
    }

    static Error withOutcome(const Error& why, const Result<std::string>& copy) {
        if (copy) return Error{why.code(), why.message(), "; it is kept as ", *copy};
        return Error{why.code(), why.message(), "; it is left in place, as ", copy.error().message()};
    }

    /// Succeeds if `text` may now be written over.
    Result<void> keepAside(const std::string& key, const std::string& text, const Error& why) {
        const Result<std::string> copy = copyAside(key, text);
        if (!copy) return withOutcome(why, copy);
        report(withOutcome(why, copy));
        return {};
    }

    StoreType store_;
    std::string saveKey_;
    std::optional<std::string> knownSave_; // What may be written over without a look.
    bool missedSave_ = false;
    std::string bestKey_;
    std::map<std::string, std::uint64_t> bests_;
    std::set<std::string> unwritten_; // The keys of best scores that the store lacks.
    std::deque<Error> errors_;
};

}
