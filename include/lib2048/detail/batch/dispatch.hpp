// Builds the lockstep kernel for each vector layer, and picks the widest that the processor has.
#pragma once

#include <lib2048/detail/batch/group.hpp>
#include <lib2048/detail/batch/jobs.hpp>
#include <lib2048/detail/simd/avx2.hpp>
#include <lib2048/detail/simd/avx512.hpp>
#include <lib2048/detail/simd/base.hpp>

#include <atomic>

namespace lib2048::inline v2::detail {

/// For tests and benchmarks: batches and simulations that start from now on use vectors of at most this many bytes.
inline std::atomic<int> lockstepWidthCap{64};

inline namespace LIB2048_ISA {

// NOLINTBEGIN(readability-duplicate-include)
namespace base {
#include <lib2048/detail/batch/lockstep.inl>
}

#ifdef LIB2048_SIMD_DISPATCH
namespace avx2 {
LIB2048_BEGIN_AVX2
#include <lib2048/detail/kernel/lanes.inl>

#include <lib2048/detail/batch/lockstep.inl>
LIB2048_END_TARGET
}

namespace avx512 {
LIB2048_BEGIN_AVX512
#include <lib2048/detail/kernel/lanes.inl>

#include <lib2048/detail/batch/lockstep.inl>
LIB2048_END_TARGET
}
#endif
// NOLINTEND(readability-duplicate-include)

/// The width of the vectors that a batch or simulation starting now would use.
inline int lockstepWidth() {
#ifdef LIB2048_SIMD_DISPATCH
    if (lockstepWidthCap >= avx512::width && avx512::isSupported()) return avx512::width;
    if (lockstepWidthCap >= avx2::width && avx2::isSupported()) return avx2::width;
#endif
    return base::width;
}

/// Does a job to at most a group of games. The spare lanes of their last vector take part too.
template <class Shape, class Job>
auto runLockstep([[maybe_unused]] int width, const Games<Shape>& games, const Job& job) {
#ifdef LIB2048_SIMD_DISPATCH
    if (width == avx512::width) return avx512::run(games, job);
    if (width == avx2::width) return avx2::run(games, job);
#endif
    return base::run(games, job);
}

}
}
