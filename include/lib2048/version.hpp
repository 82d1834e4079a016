#pragma once

// CMake reads the project's version from these three lines.
#define LIB2048_VERSION_MAJOR 2
#define LIB2048_VERSION_MINOR 0
#define LIB2048_VERSION_PATCH 0

/// The version as one number for `#if`: 1.2.3 is 10203.
#define LIB2048_VERSION (LIB2048_VERSION_MAJOR * 10000 + LIB2048_VERSION_MINOR * 100 + LIB2048_VERSION_PATCH)
