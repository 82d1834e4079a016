// The solver's memory: positions that wait for a spawn, and their values.
#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// What the positions of a layer share. Every spawn raises the sum, so a stage leads only to later ones.
struct Stage {
    std::uint64_t tileSum;
    int movesLeft;
    int spawnsLeft;
    bool isOpening = false;

    bool operator<(const Stage& other) const {
        return std::tie(tileSum, movesLeft, spawnsLeft, isOpening) <
               std::tie(other.tileSum, other.movesLeft, other.spawnsLeft, other.isOpening);
    }
};

/// A hash table with linear probing. A slot is a key's words and then the inverted bits of its value, or 0 if vacant.
struct Layer {
    /// Where the search for a key begins.
    template <class Key>
    LIB2048_INLINE std::size_t homeOf(const Key& key) const {
        std::uint64_t hash = 0;
        for (std::size_t index = 0; index < key.size(); ++index)
            hash = (hash ^ hash >> 32 ^ key[index]) * 0x9e3779b97f4a7c15;
        return static_cast<std::size_t>((hash >> 32) * capacity >> 32) * (key.size() + 1);
    }

    template <class Key>
    LIB2048_INLINE void prefetch([[maybe_unused]] const Key& key) const {
#ifdef __GNUC__
        __builtin_prefetch(words.data() + homeOf(key));
#endif
    }

    /// Where the key's slot begins, or the vacant one where it belongs. There must be slots.
    template <class Key>
    LIB2048_INLINE std::size_t slotOf(const Key& key) const {
        const std::size_t stride = key.size() + 1;
        for (std::size_t slot = homeOf(key);;) {
            bool isSame = true;
            for (std::size_t index = 0; index < key.size(); ++index) isSame &= words[slot + index] == key[index];
            if (isSame || words[slot + key.size()] == 0) return slot;
            slot = slot + stride == words.size() ? 0 : slot + stride;
        }
    }

    /// There must be room.
    template <class Key>
    LIB2048_INLINE void add(const Key& key, std::uint64_t storedValue) {
        std::uint64_t* slot = &words[slotOf(key)];
        size += slot[key.size()] == 0 ? 1U : 0U;
        for (std::size_t index = 0; index < key.size(); ++index) slot[index] = key[index];
        slot[key.size()] = storedValue;
    }

    template <class Key>
    LIB2048_INLINE std::optional<double> find(const Key& key) const {
        const std::uint64_t bits = ~(capacity == 0 ? 0 : words[slotOf(key) + key.size()]);
        if (~bits == 0) return std::nullopt;
        double value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }

    static std::uint64_t stored(double value) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return ~bits;
    }

    std::vector<std::uint64_t> words;
    std::size_t capacity = 0;
    /// The size at which it grows.
    std::size_t limit = 0;
    std::size_t size = 0;
};

/// All the layers, within a limit on memory. Once that is met they take no more, and are of no use.
class Layers {
public:
    Layers(std::size_t keyWords, std::uint64_t maxBytes) : keyWords_{keyWords}, bytesLeft_{maxBytes} {}

    Layer& operator[](const Stage& stage) {
        if (const auto found = byStage.find(stage); found != byStage.end()) return found->second;
        return take(bytesPerLayer) ? byStage[stage] : overflow_;
    }

    template <class Key>
    LIB2048_INLINE void add(Layer& layer, const Key& key) {
        if (layer.size < layer.limit || grow(layer)) layer.add(key, Layer::stored(0));
    }

    // Look-ups are several times faster in a table that is mostly vacant. So a layer is loose while it is in use, if
    // there is memory to spare, and tight otherwise.

    /// Makes room for that many keys.
    void loosen(Layer& layer, std::size_t size) {
        if (looseness * size > layer.capacity && hasSpare(looseness * size)) resize(layer, looseness * size);
    }

    void tighten(Layer& layer) {
        const std::size_t tight = layer.size + layer.size / 8 + 1;
        if (tight < layer.capacity && bytesFor(tight) <= bytesLeft_) resize(layer, tight);
    }

    bool isFull() const { return isFull_; }
    std::uint64_t bytesLeft() const { return bytesLeft_; }
    std::uint64_t bytesFor(std::uint64_t slots) const { return slots * (keyWords_ + 1) * sizeof(std::uint64_t); }

    std::map<Stage, Layer> byStage;

private:
    static constexpr std::size_t looseness = 3;
    static constexpr std::size_t bytesPerLayer = sizeof(std::pair<Stage, Layer>) + 6 * sizeof(void*);
    static constexpr std::uint64_t mostBytesInLayer = PTRDIFF_MAX < 0xffffffffff ? PTRDIFF_MAX : 0xffffffff0;

    bool take(std::uint64_t bytes) {
        isFull_ = isFull_ || bytes > bytesLeft_ || bytes > mostBytesInLayer;
        bytesLeft_ -= isFull_ ? 0 : bytes;
        return !isFull_;
    }

    bool hasSpare(std::size_t slots) const { return bytesFor(slots) < bytesLeft_ / 16; }

    LIB2048_COLD bool grow(Layer& layer) {
        const std::size_t size = layer.size + 2;
        return resize(layer, hasSpare(4 * size) ? 4 * size : 2 * size);
    }

    /// A known `Extent` spares the loops over each key's words.
    template <std::size_t Extent>
    void copyKeys(const Layer& from, Layer& to) const {
        const std::size_t words = keyWords_;
        for (std::size_t slot = 0; slot < from.words.size(); slot += words + 1)
            if (const std::uint64_t value = from.words[slot + words])
                to.add(std::span<const std::uint64_t, Extent>{&from.words[slot], words}, value);
    }

    bool resize(Layer& layer, std::size_t capacity) {
        if (!take(bytesFor(capacity))) return false;
        const std::size_t limit = capacity > 2 * layer.size + 4 ? capacity / 2 : capacity - capacity / 4;
        Layer resized{std::vector<std::uint64_t>(capacity * (keyWords_ + 1)), capacity, limit};
        if (keyWords_ == 1)
            copyKeys<1>(layer, resized);
        else
            copyKeys<std::dynamic_extent>(layer, resized);
        bytesLeft_ += bytesFor(layer.capacity);
        layer = std::move(resized);
        return true;
    }

    std::size_t keyWords_;
    std::uint64_t bytesLeft_;
    bool isFull_ = false;
    Layer overflow_;
};

}
