#pragma once

#include <lib2048/detail/kernel/any_size.hpp>
#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/kernel/small.hpp>

#include <concepts>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Runs the vector kernels, which work on bytes, on any storage. Other storages are copied to bytes and back.
template <class Shape, class Storage>
struct VectorKernel {
    using Cells = CellsOf<Shape, Storage>;

    LIB2048_INLINE static Outcome slide(Cells& cells, Shape shape, Direction direction) {
        if constexpr (isBytes) {
            return slideBytes(cells, shape, direction);
        } else {
            Bytes bytes = toBytes(cells, shape);
            const Outcome outcome = slideBytes(bytes, shape, direction);
            cells = fromBytes(bytes, shape);
            return outcome;
        }
    }

    template <class Make>
    LIB2048_INLINE static auto slideAll(const Cells& cells, Shape shape, Make make) {
        if constexpr (isSmall) {
            return Kernel::slideAll(Access::units(toBytes(cells, shape)), [&](base::Vector after, Outcome outcome) {
                Bytes bytes;
                store(Access::units(bytes), after);
                return make(fromBytes(bytes, shape), outcome);
            });
        } else {
            return slideEachWay<VectorKernel>(cells, shape, make);
        }
    }

    LIB2048_INLINE static DirectionSet legalMoves(const Cells& cells, Shape shape) {
        if constexpr (!Shape::isFixed)
            if (is4x4(shape)) return Kernel4x4::legalMoves(Access::units(toBytes(cells, shape)), {});
        return Kernel::legalMoves(Access::units(toBytes(cells, shape)), shape);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const Cells& cells, Shape shape) {
        return Kernel::emptyCells(Access::units(toBytes(cells, shape)), shape);
    }

    LIB2048_INLINE static int largestExponent(const Cells& cells, Shape shape) {
        return Kernel::largestExponent(Access::units(toBytes(cells, shape)), shape);
    }

    LIB2048_INLINE static Placed spawn(Cells& cells, Shape shape, Draw draw) {
        if constexpr (isBytes) {
            if constexpr (!Shape::isFixed)
                if (is4x4(shape)) return Kernel4x4::spawn(Access::units(cells), {}, draw);
            return Kernel::spawn(Access::units(cells), shape, draw);
        } else {
            const Placed placed = chooseAmong(emptyCells(cells, shape), draw);
            setExponent(cells, placed.index, placed.exponent);
            return placed;
        }
    }

    LIB2048_INLINE static void transform(const Cells& cells, Cells& image, Shape shape, Symmetry symmetry) {
        if constexpr (isBytes) {
            transformBytes(cells, image, shape, symmetry);
        } else {
            Bytes bytes;
            transformBytes(toBytes(cells, shape), bytes, shape, symmetry);
            image = fromBytes(bytes, shape);
        }
    }

private:
    static constexpr bool isBytes = std::same_as<Storage, ByteStorage>;
    static constexpr bool isPacked = std::same_as<Storage, PackedStorage>;
    static constexpr bool isSmall = Shape::maxRows <= 4 && Shape::maxColumns <= 4;

    using Bytes = CellsOf<Shape, ByteStorage>;
    using Kernel =
        std::conditional_t<isSmall, base::SmallKernel<Shape::maxRows, Shape::maxColumns, Storage::maxExponent>,
                           base::AnySizeKernel<Shape, Storage::maxExponent>>;

    /// The usual game gets the kernel of its fixed size, even where the size is chosen at run time.
    using Kernel4x4 = base::SmallKernel<4, 4, Storage::maxExponent>;
    LIB2048_INLINE static bool is4x4(Shape shape) { return shape.rows() == 4 && shape.columns() == 4; }

    LIB2048_INLINE static Outcome slideBytes(Bytes& bytes, Shape shape, Direction direction) {
        if constexpr (!Shape::isFixed)
            if (is4x4(shape)) return Kernel4x4::slide(Access::units(bytes), {}, direction);
        return Kernel::slide(Access::units(bytes), shape, direction);
    }

    LIB2048_INLINE static void transformBytes(const Bytes& bytes, Bytes& image, Shape shape, Symmetry symmetry) {
        if constexpr (!Shape::isFixed)
            if (is4x4(shape)) return Kernel4x4::transform(Access::units(bytes), Access::units(image), {}, symmetry);
        Kernel::transform(Access::units(bytes), Access::units(image), shape, symmetry);
    }

    LIB2048_INLINE static std::conditional_t<isBytes, const Bytes&, Bytes> toBytes(const Cells& cells, Shape shape) {
        if constexpr (isBytes) {
            return cells; // NOLINT(bugprone-return-const-ref-from-parameter): no caller keeps it.
        } else {
            Bytes bytes;
            if constexpr (isPacked) {
                for (int first = 0; first < cellCount(shape); first += nibblesPerWord)
                    store(Access::units(bytes) + first,
                          base::unpackNibbles(Access::units(cells)[first / nibblesPerWord]));
            } else {
                for (int index = 0; index < cellCount(shape); ++index)
                    setExponent(bytes, index, getExponent(cells, index));
            }
            return bytes;
        }
    }

    LIB2048_INLINE static Cells fromBytes(const Bytes& bytes, Shape shape) {
        Cells cells{};
        if constexpr (isBytes) {
            cells = bytes;
        } else if constexpr (isPacked) {
            for (int first = 0; first < cellCount(shape); first += nibblesPerWord)
                Access::units(cells)[first / nibblesPerWord] = packNibbles(base::load(Access::units(bytes) + first));
        } else {
            for (int index = 0; index < cellCount(shape); ++index) setExponent(cells, index, getExponent(bytes, index));
        }
        return cells;
    }
};

}
