include(${PROJECT_SOURCE_DIR}/.cmake/dependencies.cmake)
set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_WERROR OFF) # A newer compiler may warn about its code.
lib2048_require(benchmark URL https://github.com/google/benchmark/archive/refs/tags/v1.9.5.tar.gz)

# lib2048_add_benchmark(<name> <sources...>) makes the program <name>_bench.
function(lib2048_add_benchmark name)
  add_executable(${name}_bench ${ARGN})
  target_link_libraries(${name}_bench PRIVATE lib2048::lib2048 benchmark::benchmark_main)
  # With a generator expression, a multi-config generator adds no folder of its own.
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bench>)
endfunction()

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
  get_filename_component(folder ${group} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
