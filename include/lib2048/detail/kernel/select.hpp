// Chooses the kernel for a shape and storage.
#pragma once

#include <lib2048/detail/kernel/row_table.hpp>
#include <lib2048/detail/kernel/scalar.hpp>

#ifdef LIB2048_SIMD
#include <lib2048/detail/kernel/vector.hpp>
#endif

#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

#ifdef LIB2048_SIMD
template <class Shape, class Storage>
using GeneralKernel = VectorKernel<Shape, Storage>;
#else
template <class Shape, class Storage>
using GeneralKernel = ScalarKernel<Shape, Storage>;
#endif

template <class Shape, class Storage>
inline constexpr bool usesRowTable = std::is_same_v<Shape, FixedShape<4, 4>> &&
                                     std::is_same_v<Storage, PackedStorage> && hasOperatingSystem && sizeof(void*) == 8;

template <class Shape, class Storage>
using FastKernel = std::conditional_t<usesRowTable<Shape, Storage>, RowTableKernel<GeneralKernel<Shape, Storage>>,
                                      GeneralKernel<Shape, Storage>>;

/// Calls `use` with the fastest kernel that can run here, which in a constant expression is the scalar one.
template <class Shape, class Storage, class Use>
LIB2048_INLINE constexpr auto withKernel(Use use) {
    if (LIB2048_IS_CONSTANT_EVALUATED()) return use(ScalarKernel<Shape, Storage>{});
    return use(FastKernel<Shape, Storage>{});
}

}
