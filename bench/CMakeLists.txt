include(${PROJECT_SOURCE_DIR}/.cmake/dependencies.cmake)
set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
lib2048_require(benchmark URL https://github.com/google/benchmark/archive/refs/tags/v1.9.1.tar.gz)

# lib2048_add_benchmark(<name> <sources...>) makes the program <name>_bench.
function(lib2048_add_benchmark name)
  add_executable(${name}_bench ${ARGN})
  target_link_libraries(${name}_bench PRIVATE lib2048::lib2048 benchmark::benchmark_main)
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
  get_filename_component(folder ${group} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
