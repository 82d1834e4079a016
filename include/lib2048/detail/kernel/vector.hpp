#pragma once

#include <lib2048/detail/kernel/any_size.hpp>
#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/kernel/small.hpp>

#include <concepts>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// The usual game gets the kernel of its fixed size, even where the size is chosen at run time.
template <int MaxExponent>
struct DynamicKernel : base::AnySizeKernel<DynamicShape, MaxExponent> {
    using Any = base::AnySizeKernel<DynamicShape, MaxExponent>;
    using Small = base::SmallKernel<4, 4, MaxExponent>;
    using Bytes = typename Any::Bytes;

    LIB2048_INLINE static Outcome slide(Bytes& cells, DynamicShape shape, Direction direction) {
        return is4x4(shape) ? Small::slide(cells, {}, direction) : Any::slide(cells, shape, direction);
    }

    template <class Make>
    LIB2048_INLINE static auto slideAll(const Bytes& cells, DynamicShape shape, Make make) {
        return slideEachWay<DynamicKernel>(cells, shape, make);
    }

    LIB2048_INLINE static DirectionSet legalMoves(const Bytes& cells, DynamicShape shape) {
        return is4x4(shape) ? Small::legalMoves(cells, {}) : Any::legalMoves(cells, shape);
    }

    LIB2048_INLINE static Placed spawn(Bytes& cells, DynamicShape shape, Draw draw) {
        return is4x4(shape) ? Small::spawn(cells, {}, draw) : Any::spawn(cells, shape, draw);
    }

    LIB2048_INLINE static void transform(const Bytes& cells, Bytes& image, DynamicShape shape, Symmetry symmetry) {
        is4x4(shape) ? Small::transform(cells, image, {}, symmetry) : Any::transform(cells, image, shape, symmetry);
    }

    LIB2048_INLINE static bool is4x4(DynamicShape shape) { return shape.rows() == 4 && shape.columns() == 4; }
};

template <class Shape, int MaxExponent>
using ByteKernel = std::conditional_t<
    Shape::maxRows <= 4 && Shape::maxColumns <= 4, base::SmallKernel<Shape::maxRows, Shape::maxColumns, MaxExponent>,
    std::conditional_t<Shape::isFixed, base::AnySizeKernel<Shape, MaxExponent>, DynamicKernel<MaxExponent>>>;

/// The vector kernels work on bytes, so any other storage is copied to bytes and back.
template <class Shape, class Storage>
struct CopyingKernel {
    using Cells = CellsOf<Shape, Storage>;

    LIB2048_INLINE static Outcome slide(Cells& cells, Shape shape, Direction direction) {
        Bytes bytes = toBytes(cells, shape);
        const Outcome outcome = Kernel::slide(bytes, shape, direction);
        cells = fromBytes(bytes, shape);
        return outcome;
    }

    template <class Make>
    LIB2048_INLINE static auto slideAll(const Cells& cells, Shape shape, Make make) {
        const auto finish = [&](const Bytes& after, Outcome outcome) { return make(fromBytes(after, shape), outcome); };
        return Kernel::slideAll(toBytes(cells, shape), shape, finish);
    }

    LIB2048_INLINE static DirectionSet legalMoves(const Cells& cells, Shape shape) {
        return Kernel::legalMoves(toBytes(cells, shape), shape);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const Cells& cells, Shape shape) {
        return Kernel::emptyCells(toBytes(cells, shape), shape);
    }

    LIB2048_INLINE static int largestExponent(const Cells& cells, Shape shape) {
        return Kernel::largestExponent(toBytes(cells, shape), shape);
    }

    LIB2048_INLINE static Placed spawn(Cells& cells, Shape shape, Draw draw) {
        return spawnAmong(emptyCells(cells, shape), cells, draw);
    }

    LIB2048_INLINE static void transform(const Cells& cells, Cells& image, Shape shape, Symmetry symmetry) {
        Bytes bytes;
        Kernel::transform(toBytes(cells, shape), bytes, shape, symmetry);
        image = fromBytes(bytes, shape);
    }

private:
    using Bytes = CellsOf<Shape, ByteStorage>;
    using Kernel = ByteKernel<Shape, Storage::maxExponent>;

    LIB2048_INLINE static Bytes toBytes(const Cells& cells, Shape shape) {
        Bytes bytes;
        if constexpr (std::same_as<Storage, PackedStorage>) {
            for (int first = 0; first < cellCount(shape); first += nibblesPerWord)
                store(Access::units(bytes) + first, base::unpackNibbles(Access::units(cells)[first / nibblesPerWord]));
        } else {
            copyCells(cells, bytes, cellCount(shape));
        }
        return bytes;
    }

    LIB2048_INLINE static Cells fromBytes(const Bytes& bytes, Shape shape) {
        Cells cells{};
        if constexpr (std::same_as<Storage, PackedStorage>) {
            for (int first = 0; first < cellCount(shape); first += nibblesPerWord)
                Access::units(cells)[first / nibblesPerWord] = packNibbles(base::load(Access::units(bytes) + first));
        } else {
            copyCells(bytes, cells, cellCount(shape));
        }
        return cells;
    }
};

template <class Shape, class Storage>
using GeneralKernel = std::conditional_t<std::same_as<Storage, ByteStorage>,
                                         ByteKernel<Shape, ByteStorage::maxExponent>, CopyingKernel<Shape, Storage>>;

}
