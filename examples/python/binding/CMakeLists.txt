# pip runs this file. It stands one folder down so that the library's own build, which needs no Python, passes it by.
cmake_minimum_required(VERSION 3.18...3.31)
project(lib2048_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# A source distribution has its own copy of the library.
if(EXISTS ${PROJECT_SOURCE_DIR}/../include)
  set(library ${PROJECT_SOURCE_DIR}/..)
else()
  set(library ${PROJECT_SOURCE_DIR}/../../..)
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Without NOMINSIZE, nanobind would compile the kernels for size.
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS advice.cpp arrays.cpp batch.cpp board.cpp module.cpp
                    network.cpp rules.cpp)
target_compile_features(_native PRIVATE cxx_std_20)
target_compile_options(_native PRIVATE ${LIB2048_WARNINGS}) # Not for nanobind's own sources.
target_include_directories(_native PRIVATE ${library}/include)
target_link_libraries(_native PRIVATE Python::NumPy Threads::Threads)

install(TARGETS _native LIBRARY DESTINATION lib2048)
install(FILES ${library}/LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
