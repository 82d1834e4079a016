// A game writes only over a save that it has itself read or written. It sets anything else aside first.
//
// It never lowers a best score. To keep a turn at one write, a rising best score stays in the save, as its claim.
// The best score's record names that save as its holder, and takes the claim over before the save gives it up.
#pragma once

#include <lib2048/detail/format/best_format.hpp>
#include <lib2048/detail/format/save_format.hpp>
#include <lib2048/detail/store/careful_store.hpp>

namespace lib2048::inline v2::detail {

/// A store, one game's save in it, and the best scores that the game has met.
template <class StoreType>
class Persistence : public CarefulStore<StoreType> {
    /// Where a best score is, at the least.
    enum class Place : std::uint8_t { memory, save, record };

public:
    LIB2048_COLD Persistence(StoreType given, std::string saveKey)
        : CarefulStore<StoreType>{std::move(given)}, saveKey_{std::move(saveKey)} {}
    Persistence(const Persistence&) = default;
    Persistence(Persistence&&) = default;
    Persistence& operator=(const Persistence&) = default;
    Persistence& operator=(Persistence&&) = default;
    /// After a clean exit, no best score depends on a save.
    ~Persistence() { writeBests(Place::save); }

    std::uint64_t bestScore() const { return bests_[current_].score; }

    /// Turns to another best score. It only reads, which takes no lock and so works in a folder that cannot be written.
    LIB2048_COLD void selectBest(const BestKeys& keys) {
        Best& best = bestUnder(keys.key);
        best.olderKey = keys.older;
        current_ = static_cast<std::size_t>(&best - bests_.data());
        if constexpr (isKept) {
            const StoredValue text = this->store.read(best.key);
            const Result<BestRecord> record = recordIn(text);
            if (record || isUnreadable(text))
                this->report(record ? takeHigher(best, *record) : text.error());
            else
                best.place = Place::memory; // Writing it sets the damaged record aside.
            // The record may have taken the claim over since it was read.
            if (const Result<BestRecord> later = recordIn(this->store.read(best.key)))
                best.score = (std::max)(best.score, later->score);
        }
    }

    void offer(const Claim& claim) {
        Best& best = bestUnder(claim.key);
        if (claim.score > best.score) best.place = Place::memory;
        best.score = (std::max)(best.score, claim.score);
    }

    /// Writes the best scores that the store lacks. Those that fail are tried again at the next call.
    LIB2048_APART void writeBests([[maybe_unused]] Place upTo = Place::memory) {
        if constexpr (isKept)
            for (Best& best : bests_)
                if (best.place <= upTo) this->report(this->locked([&] { return write(best, ""); }));
    }

    /// Gives the save under `key`, if there is one, to `load`, which returns a `Result<void>`.
    template <class Load>
    LIB2048_COLD Result<bool> resume(const std::string& key, Load load) {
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
        static_cast<void>(this->locked([&] {
            const bool isThere = text || isTooLarge(this->store.read(key)); // Or another game has moved it.
            return isThere ? this->keepAside(key, text, loaded.error(), &told) : Result<void>{};
        }));
        return told;
    }

    /// The game is no longer the one in the store, so that one must be kept.
    void forgetSave() { known_.reset(); }

    LIB2048_APART Result<void> save(Result<std::string> written, const Claim& claim) {
        if (!written) return written.error();
        return this->locked([&] { return replaceSave(*written, claim); });
    }

private:
    static constexpr bool isKept = !std::same_as<StoreType, NoStore>;

    struct Best {
        std::string key;
        std::string olderKey{};
        std::uint64_t score = 0;
        Place place = Place::record;
    };

    LIB2048_APART Best& bestUnder(const std::string& key) {
        for (Best& best : bests_)
            if (best.key == key) return best;
        bests_.push_back({key});
        return bests_.back();
    }

    LIB2048_COLD static Result<BestRecord> recordIn(const StoredValue& text) {
        if (!text) return text.error();
        return *text ? readBest(**text) : BestRecord{};
    }

    /// Takes the score of the record and of its holder or, while there is no record, that of release 1.0 or 1.1.
    LIB2048_COLD Result<void> takeHigher(Best& best, const BestRecord& record) {
        best.score = (std::max)(best.score, record.score);
        const std::string& other = record.version == 0 ? best.olderKey : record.holder;
        if (other.empty()) return {};
        const StoredValue text = this->store.read(other);
        if (!text && text.error().code() == ErrorCode::storeFailed) return text.error();
        if (!text || !*text) return {};
        const Claim claim = claimOf(unsealed(saveFormat, **text));
        if (claim.key == best.key) best.score = (std::max)(best.score, claim.score);
        if (const Result<BestRecord> older = readBest(**text); older && older->version == 1)
            best.score = (std::max)(best.score, older->score);
        return {};
    }

    /// Under the lock. `holder`, unless it is empty, is the key of a save that claims this score.
    LIB2048_COLD Result<void> write(Best& best, const std::string& holder) {
        const StoredValue text = this->store.read(best.key);
        if (isUnreadable(text)) return text.error();
        const Result<BestRecord> record = recordIn(text);
        if (record && !holder.empty() && record->holder == holder) {
            best.score = (std::max)(best.score, record->score);
            best.place = Place::save;
            return {};
        }
        Result<void> done = record ? takeHigher(best, *record) : this->keepAside(best.key, text, record.error());
        if (done && (!record || best.score > record->score))
            done = this->store.write(best.key, writeBest(best.score, holder));
        if (done) best.place = Place::record;
        return done;
    }

    /// Under the lock.
    LIB2048_COLD Result<void> replaceSave(std::string& text, const Claim& claim) {
        const StoredValue old = this->store.read(saveKey_);
        if (isUnreadable(old)) return old.error();
        const bool isKnown = old && *old == known_;
        if (!old || (*old && *old != text))
            if (const Result<void> room = makeRoom(old, isKnown, claim); !room) return room;
        if (const Result<void> stored = this->store.write(saveKey_, text); !stored) return stored;
        if (known_ && !isKnown) this->report(dropCopiesOf(*known_));
        known_ = std::move(text);
        knownClaim_ = claim;
        if (Best& best = bestUnder(claim.key); best.place == Place::memory && best.score == claim.score)
            this->report(write(best, saveKey_));
        return {};
    }

    /// Succeeds if the old save may now be written over by one with the claim `next`.
    LIB2048_COLD Result<void> makeRoom(const StoredValue& old, bool isKnown, const Claim& next) {
        if (!old) return this->keepAside(saveKey_, old, old.error());
        Claim claim = knownClaim_;
        if (!isKnown) {
            const FieldReader fields = unsealed(saveFormat, **old);
            const Error why = fields.error().value_or(Error{ErrorCode::incompatible, "the store held another game"});
            if (const Result<void> kept = this->keepAside(saveKey_, old, why); !kept) return kept;
            claim = claimOf(fields);
        }
        if (claim.score <= (claim.key == next.key ? next.score : 0)) return {};
        offer(claim);
        bestUnder(claim.key).place = Place::memory;
        const Result<void> written = write(bestUnder(claim.key), "");
        // A best score that cannot be written holds the save up only if it depends on that save.
        const Result<BestRecord> record = recordIn(this->store.read(claim.key));
        return record && record->holder == saveKey_ ? written : Result<void>{};
    }

    /// Another game has set this one's last save aside. Freeing that copy keeps games that take turns from piling up.
    LIB2048_COLD Result<void> dropCopiesOf(const std::string& outdated) {
        const Result<std::vector<std::string>> keys = this->keptKeys(saveKey_, &outdated);
        if (!keys) return keys.error();
        for (const std::string& key : *keys)
            if (const Result<void> freed = this->store.write(key, ""); !freed) return freed;
        return {};
    }

    std::string saveKey_;
    std::optional<std::string> known_; // This game, as it was last read or written.
    Claim knownClaim_;
    std::vector<Best> bests_;
    std::size_t current_ = 0;
};

}
