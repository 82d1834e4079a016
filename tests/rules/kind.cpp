#include "rules/kind.hpp"

#include <cstdio>

namespace test {

std::span<const Kind> defaultKinds();
std::span<const Kind> scalarKinds();
std::span<const Kind> ssse3Kinds();
std::span<const Kind> avx2Kinds();
std::span<const Kind> avx512Kinds();

bool Kind::holds(const Grid& grid) const {
    return (rows == 0 || (rows == grid.rows && columns == grid.columns)) &&
           reference::largestExponent(grid) <= maxExponent;
}

const std::vector<Kind>& allKinds() {
    static const std::vector<Kind> all = [] {
        std::vector<Kind> kinds;
        const auto add = [&](const char* flags, bool canRun, std::span<const Kind> (*source)()) {
            std::printf("Kernels built with %s: %s\n", flags,
                        canRun ? source()[0].kernel : "skipped on this processor");
            if (canRun) kinds.insert(kinds.end(), source().begin(), source().end());
        };
        add("the default flags", true, defaultKinds);
#ifdef LIB2048_TEST_SCALAR
        add("LIB2048_NO_SIMD", true, scalarKinds);
#endif
#ifdef LIB2048_TEST_X86
        const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
        add("SSSE3", __builtin_cpu_supports("ssse3"), ssse3Kinds);
        add("AVX2", hasAvx2, avx2Kinds);
        add("AVX-512", __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"), avx512Kinds);
#endif
        return kinds;
    }();
    return all;
}

std::string describe(const Kind& kind) {
    const std::string size =
        kind.rows == 0 ? "dynamic" : std::to_string(kind.rows) + "x" + std::to_string(kind.columns);
    return size + ", " + kind.storage + " storage, " + kind.kernel;
}

std::vector<Grid> emptyGrids(const Kind& kind, int stride) {
    if (kind.rows != 0) return {{kind.rows, kind.columns}};
    std::vector<Grid> grids;
    for (int size = 0; size < 15 * 15; size += stride) grids.push_back({2 + size / 15, 2 + size % 15});
    return grids;
}

}
