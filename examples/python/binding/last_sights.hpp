// The last sight of the games that a step ends and at once restarts, as `final_obs` and `final_info`.
#pragma once

#include "episodes.hpp"
#include "observer.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace binding {

/// It is taken without the interpreter's lock.
struct LastSights {
    struct Sight {
        Ending ending;
        DirectionSet legal;
        bool moved;
    };

    void take(const Episodes& episodes, const bool* moved) {
        const DynamicBatch& batch = episodes.batch;
        sights.reserve(episodes.endings.size());
        ranks.resize(episodes.endings.size() * cellsOf(batch.rules()));
        std::uint8_t* next = ranks.data();
        for (const Ending& ending : episodes.endings) {
            const std::size_t game = ending.place();
            const std::span last = batch.finalTiles(game).ranks();
            next = ending.isStuck != 0 ? writeRanks(batch.position(game), next)
                                       : std::copy(last.begin(), last.end(), next);
            sights.push_back({ending, batch.legalMoves()[game], moved[game]});
        }
    }

    std::vector<Sight> sights;
    std::vector<std::uint8_t> ranks; ///< Game after game.
};

class SightWriter {
public:
    /// Even in random play, fewer than one game in 64 ends in a step, and the arrays of three steps may be in use.
    explicit SightWriter(std::size_t games) : games_{games}, observations_{games / 16 + 2} {}

    /// Which games they are, their observations and their infos, in Gymnasium's form. None if there are none.
    nb::object write(const LastSights& last, const Observer& observer) {
        if (last.sights.empty()) return nb::none();
        const auto ended = ended_.take({games_});
        const auto objects = objects_.take({games_});
        const Infos infos = infos_.take(games_);
        setToZero(ended, infos.masks, infos.scores, infos.maxTiles, infos.moved);
        setToNone(objects.items());
        const std::size_t cells = last.ranks.size() / last.sights.size();
        for (std::span ranks{last.ranks}; const auto& [ending, legal, moved] : last.sights) {
            const std::size_t game = places_.emplace_back(ending.place());
            auto observation = observer.take(observations_);
            observer.write(ranks.first(cells), observation.items());
            ranks = ranks.subspan(cells);
            replace(objects[game], std::move(observation));
            ended[game] = true;
            writeMask(legal, &infos.masks[4 * game]);
            infos.scores[game] = ending.score;
            infos.maxTiles[game] = ending.maxTile;
            infos.moved[game] = moved;
        }
        return nb::make_tuple(ended, objects, infos.toTuple());
    }

private:
    static void replace(PyObject*& item, nb::object with) {
        nb::handle{std::exchange(item, with.release().ptr())}.dec_ref();
    }

    /// A spare array has observations where one of the last two steps put them, unless the user has changed it.
    void setToNone(std::span<PyObject*> items) {
        std::swap(places_, earlierPlaces_);
        for (const std::vector<std::size_t>* places : {&places_, &earlierPlaces_})
            // NOLINTNEXTLINE(modernize-loop-convert): freeing an object may run code that takes a step.
            for (std::size_t k = 0; k < places->size(); ++k) replace(items[(*places)[k]], nb::none());
        places_.clear();
        if (items.front() == Py_None && std::equal(items.begin() + 1, items.end(), items.begin())) return;
        for (PyObject*& item : items) replace(item, nb::none());
    }

    std::size_t games_;
    Spares<std::uint8_t> observations_;
    Spares<PyObject*> objects_;
    Spares<bool> ended_;
    SpareInfos infos_;
    std::vector<std::size_t> places_;
    std::vector<std::size_t> earlierPlaces_;
};

}
