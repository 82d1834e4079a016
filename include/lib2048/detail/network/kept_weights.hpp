// Where a compact network has the weights that it kept, and those that stand in for the rest.
//
// The weights of the whole network form groups of 64, and the groups form pages of 64. Those of one group are for
// nearly the same tiles, so all that a group dropped share one weight, and so do all the groups that a page dropped.
#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/detail/network/shared_floats.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::network {

/// The pages, or the groups. The children of each lie together: the stand-in, and then those that were kept.
class Branches {
public:
    static constexpr std::uint32_t width = 64;
    static constexpr std::size_t bytesEach = 12;

    explicit Branches(std::uint64_t firstChild = 0) : end_{firstChild} {}

    /// Bit i of `kept` is for child i.
    void add(std::uint64_t kept) {
        const auto half = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
        branches_.push_back({half(kept), half(kept >> 32), half(end_)});
        end_ += toSize(1 + countBits(kept));
    }
    void reserve(std::size_t count) { branches_.reserve(count); }

    std::size_t size() const { return branches_.size(); }
    /// One past the last child.
    std::uint64_t end() const { return end_; }
    std::uint64_t keptBy(std::size_t branch) const {
        return branches_[branch].keptLow | std::uint64_t{branches_[branch].keptHigh} << 32;
    }

    std::uint32_t childOf(std::uint32_t branch, std::uint32_t child) const {
        const std::uint64_t upToChild = keptBy(branch) << (width - 1 - child);
        const auto isKept = static_cast<std::uint32_t>(upToChild >> 63);
        return branches_[branch].standIn + isKept * static_cast<std::uint32_t>(countBits(upToChild));
    }

    LIB2048_INLINE void prefetch(std::uint32_t branch) const { network::prefetch(&branches_[branch]); }

private:
    struct Branch {
        std::uint32_t keptLow; // In halves, or padding would take a quarter of the memory.
        std::uint32_t keptHigh;
        std::uint32_t standIn;
    };

    LargeTable<Branch> branches_;
    std::uint64_t end_;
};

struct KeptWeights {
    static constexpr std::uint32_t width = Branches::width;

    static constexpr std::size_t pagesFor(std::uint64_t weights) {
        return static_cast<std::size_t>((weights / width + width) / width);
    }

    /// Where the weight is that the whole network has at `index`.
    std::uint32_t placeOf(std::uint32_t index) const { return groups.childOf(groupOf(index), index % width); }

    /// The same for many, whose groups are fetched from memory side by side.
    template <std::size_t Count>
    void place(std::uint32_t (&indices)[Count]) const {
        std::uint32_t group[Count]{};
        for (std::size_t at = 0; at < Count; ++at) groups.prefetch(group[at] = groupOf(indices[at]));
        for (std::size_t at = 0; at < Count; ++at) indices[at] = groups.childOf(group[at], indices[at] % width);
    }

    std::uint32_t groupOf(std::uint32_t index) const {
        return pages.childOf(index / width / width, index / width % width);
    }

    std::uint64_t bytes() const { return std::uint64_t{pages.size() + groups.size()} * Branches::bytesEach; }

    Branches pages;
    Branches groups;
};

}
