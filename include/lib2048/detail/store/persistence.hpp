// A game writes only over a save that it has itself read or written. It sets anything else aside first.
#pragma once

#include <lib2048/detail/store/best_scores.hpp>

namespace lib2048::inline v2::detail {

/// A store with best scores, and one game's save in it.
template <class StoreType>
class Persistence : public BestScores<StoreType> {
public:
    Persistence(StoreType given, std::string saveKey)
        : BestScores<StoreType>{std::move(given)}, saveKey_{std::move(saveKey)} {}

    /// Gives the save under `key`, if there is one, to `load`, which returns a `Result<void>`.
    template <class Load>
    Result<bool> resume(const std::string& key, Load load) {
        StoredValue text = this->store.read(key);
        if (isUnreadable(text)) return text.error();
        if (text && (!*text || (key != saveKey_ && (*text)->empty()))) return false;
        const Result<void> loaded = text ? load(**text) : text.error();
        if (loaded) {
            knownClaim_ = claimOf(unsealed(saveFormat, **text));
            known_ = *std::move(text);
            return true;
        }
        // A sound save may belong to a game that is running, so it stays until this one writes.
        if (key != saveKey_ || loaded.error().code() == ErrorCode::incompatible) return loaded.error();
        Error told = loaded.error();
        this->report(this->locked([&] {
            const bool isThere = text || isTooLarge(this->store.read(key)); // Or another game has moved it.
            if (isThere) told = this->keepAsideAndTell(key, text, told);
            return Result<void>{};
        }));
        return told;
    }

    /// The game is no longer the one in the store, so that one must be kept.
    void forgetSave() { known_.reset(); }

    Result<void> save(Result<std::string> written, const Claim& claim) {
        if (!written) return written.error();
        std::string& text = *written;
        return this->locked([&]() -> Result<void> {
            const StoredValue old = this->store.read(saveKey_);
            if (isUnreadable(old)) return old.error();
            const bool isKnown = old && *old == known_;
            if (!old || (*old && *old != text))
                if (const Result<void> room = makeRoom(old, isKnown, claim); !room) return room;
            if (const Result<void> stored = this->store.write(saveKey_, text); !stored) return stored;
            if (known_ && !isKnown) this->report(dropCopiesOf(*known_));
            known_ = std::move(text);
            knownClaim_ = claim;
            this->noteClaim(claim, saveKey_);
            return {};
        });
    }

private:
    /// Succeeds if the old save may now be written over by one with the claim `next`.
    Result<void> makeRoom(const StoredValue& old, bool isKnown, const Claim& next) {
        if (!old) return this->keepAside(saveKey_, old, old.error());
        Claim claim = knownClaim_;
        if (!isKnown) {
            const FieldReader fields = unsealed(saveFormat, **old);
            const Error why = fields.error().value_or(Error{ErrorCode::incompatible, "the store held another game"});
            if (const Result<void> kept = this->keepAside(saveKey_, old, why); !kept) return kept;
            claim = claimOf(fields);
        }
        return claim.score > (claim.key == next.key ? next.score : 0) ? this->takeOverClaim(claim, saveKey_)
                                                                      : Result<void>{};
    }

    /// Another game has set this one's last save aside. Freeing that copy keeps games that take turns from piling up.
    Result<void> dropCopiesOf(const std::string& outdated) {
        const Result<std::vector<std::string>> keys = this->keptKeys(saveKey_, &outdated);
        if (!keys) return keys.error();
        for (const std::string& key : *keys)
            if (const Result<void> freed = this->store.write(key, ""); !freed) return freed;
        return {};
    }

    std::string saveKey_;
    std::optional<std::string> known_; // This game, as it was last read or written.
    Claim knownClaim_;
};

}
