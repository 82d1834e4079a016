// A strong player of the classic 4x4 game that needs no file and no training. docs/network.md tells how it was made.
#pragma once

#include <lib2048/detail/bytes/base64_buffer.hpp>
#include <lib2048/network.hpp>

#include <istream>

namespace lib2048::inline v2 {

namespace detail {

/// The file of a compact network. MSVC takes no literal of more than 16,380 characters.
inline constexpr const char* pretrainedFile[] = {
#include <lib2048/detail/weights/pretrained.inc>
};

}

/// The first call unpacks it, and it lasts until the program ends. Any thread may call this.
inline const TupleNetwork& pretrainedNetwork() {
    static const TupleNetwork network = [] {
        detail::Base64Buffer buffer{detail::pretrainedFile};
        std::istream stream{&buffer};
        return TupleNetwork::load(stream).value();
    }();
    return network;
}

}
