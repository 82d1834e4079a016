#pragma once

#include "support/catch.hpp"

#include <lib2048/detail/batch/dispatch.hpp>

#include <functional>

namespace test {

/// Runs `check` with each lockstep kernel that this processor can run.
inline void forEachWidth(const std::function<void()>& check) {
    for (const int width : {16, 32, 64}) {
        lib2048::detail::lockstepWidthCap = width;
        INFO("vectors of " << width << " bytes");
        if (lib2048::detail::lockstepWidth() == width) check();
    }
}

}
