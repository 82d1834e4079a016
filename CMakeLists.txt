cmake_minimum_required(VERSION 3.16...3.31)

# No VERSION here: as a subproject, that would also become the version of a parent that has none.
project(lib2048 DESCRIPTION "The game logic of 2048, header-only" LANGUAGES CXX)

file(STRINGS include/lib2048/version.hpp version_lines REGEX "^#define LIB2048_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX REPLACE "#define [A-Z0-9_]+ " "" version_parts "${version_lines}")
list(JOIN version_parts . PROJECT_VERSION)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/lib2048/version.hpp)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(LIB2048_INSTALL "Install the headers and the package files" ${is_top_level})
option(LIB2048_BUILD_EXAMPLES "Build the examples" ${is_top_level})
option(LIB2048_BUILD_TESTS "Build the tests (gets Catch2 if it is missing)" OFF)
option(LIB2048_BUILD_BENCHMARKS "Build the benchmarks (gets Google Benchmark if it is missing)" OFF)

add_library(lib2048 INTERFACE)
add_library(lib2048::lib2048 ALIAS lib2048)
target_compile_features(lib2048 INTERFACE cxx_std_20)

# Boards need no threads, so a platform without them is no error. An installed package looks for them where it is used.
find_package(Threads QUIET)
if(TARGET Threads::Threads)
  target_link_libraries(lib2048 INTERFACE $<BUILD_INTERFACE:Threads::Threads>)
endif()

if(is_top_level)
  target_include_directories(lib2048 INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  # No code here uses modules, and scanning for them needs a tool that not every compiler comes with.
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  add_custom_target(single_header VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/lib2048.hpp -P ${PROJECT_SOURCE_DIR}/.cmake/single_header.cmake)
else()
  # As with an installed package, the parent's warning flags do not apply to these headers.
  target_include_directories(lib2048 SYSTEM INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()

# For this project's own programs. Emscripten's default, 64 KB since 3.1.27, is too little for a deep search.
if(EMSCRIPTEN AND EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
  add_link_options(-sTOTAL_STACK=1MB) # The setting's older name.
elseif(EMSCRIPTEN)
  add_link_options(-sSTACK_SIZE=1MB)
endif()

if(LIB2048_INSTALL)
  include(.cmake/install.cmake)
endif()
if(LIB2048_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(LIB2048_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LIB2048_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
