// Chooses the kernel for a shape and storage.
#pragma once

#include <lib2048/detail/kernel/scalar.hpp>

#include <type_traits>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

template <class Shape, class Storage>
using FastKernel = ScalarKernel<Shape, Storage>;

/// Calls `use` with the fastest kernel that can run here, which in a constant expression is the scalar one.
template <class Shape, class Storage, class Use>
LIB2048_INLINE constexpr auto withKernel(Use use) {
    if (std::is_constant_evaluated()) return use(ScalarKernel<Shape, Storage>{});
    return use(FastKernel<Shape, Storage>{});
}

}
