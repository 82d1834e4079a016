// A game never lowers a best score. To keep a turn at one write, a rising best score stays in the save, as its claim.
// The best score's record names that save as its holder, and takes the claim over before the save gives it up.
#pragma once

#include <lib2048/detail/format/best_format.hpp>
#include <lib2048/detail/format/save_format.hpp>
#include <lib2048/detail/store/careful_store.hpp>

#include <algorithm>

namespace lib2048::inline v2::detail {

/// A store, and the best scores that a game has met.
template <class StoreType>
class BestScores : public CarefulStore<StoreType> {
public:
    using CarefulStore<StoreType>::CarefulStore;
    BestScores(const BestScores&) = default;
    BestScores(BestScores&&) = default;
    BestScores& operator=(const BestScores&) = default;
    BestScores& operator=(BestScores&&) = default;
    /// After a clean exit, no best score depends on a save.
    ~BestScores() { writeBests(Place::save); }

    std::uint64_t bestScore() const { return bests_[current_].score; }

    /// Turns to another best score. It only reads, which takes no lock and so works in a folder that cannot be written.
    void selectBest(const BestKeys& keys) {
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
    void writeBests() { writeBests(Place::memory); }

protected:
    /// Under the lock, after a save with this claim has been written.
    void noteClaim(const Claim& claim, const std::string& saveKey) {
        Best& best = bestUnder(claim.key);
        if (best.place == Place::memory && best.score == claim.score) this->report(write(best, saveKey));
    }

    /// Under the lock, before the save with this claim is replaced. It fails only if that would lower a best score.
    Result<void> takeOverClaim(const Claim& claim, const std::string& saveKey) {
        offer(claim);
        const Result<void> written = write(bestUnder(claim.key), "");
        if (written) return {};
        bestUnder(claim.key).place = Place::memory;
        const Result<BestRecord> record = recordIn(this->store.read(claim.key));
        return record && record->holder == saveKey ? written : Result<void>{};
    }

private:
    static constexpr bool isKept = !std::same_as<StoreType, NoStore>;

    /// Where a best score is, at the least.
    enum class Place : std::uint8_t { memory, save, record };

    struct Best {
        std::string key;
        std::string olderKey{};
        std::uint64_t score = 0;
        Place place = Place::record;
    };

    Best& bestUnder(const std::string& key) {
        for (Best& best : bests_)
            if (best.key == key) return best;
        bests_.push_back({key});
        return bests_.back();
    }

    static Result<BestRecord> recordIn(const StoredValue& text) {
        if (!text) return text.error();
        return *text ? readBest(**text) : BestRecord{};
    }

    /// Takes the score of the record and of its holder or, while there is no record, that of release 1.0 or 1.1.
    Result<void> takeHigher(Best& best, const BestRecord& record) {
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

    void writeBests([[maybe_unused]] Place upTo) {
        if constexpr (isKept)
            for (Best& best : bests_)
                if (best.place <= upTo) this->report(this->locked([&] { return write(best, ""); }));
    }

    /// Under the lock. `holder`, unless it is empty, is the key of a save that claims this score.
    Result<void> write(Best& best, const std::string& holder) {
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

    std::vector<Best> bests_;
    std::size_t current_ = 0;
};

}
