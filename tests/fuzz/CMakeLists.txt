# Each <name>_fuzz.cpp here is one libFuzzer target. Its first inputs are the files in seeds/<name>/ and in the folders
# that its lines "// Seeds: <folder from the project's root>" name. <name>.dict, if there is one, is its dictionary.
option(LIB2048_BUILD_FUZZERS "Build the fuzz targets (needs clang)" OFF)
if(NOT LIB2048_BUILD_FUZZERS)
  return()
endif()
set(LIB2048_FUZZ_SECONDS 8 CACHE STRING "How long ctest runs each fuzz target")

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_custom_target(fuzzers)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
  get_filename_component(target ${source} NAME_WE)
  string(REGEX REPLACE "_fuzz$" "" name ${target})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE lib2048_test_support)
  target_compile_options(${target} PRIVATE ${sanitizers})
  target_link_options(${target} PRIVATE ${sanitizers})
  add_dependencies(fuzzers ${target})

  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(STRINGS ${source} seeds REGEX "^// Seeds: ")
  list(TRANSFORM seeds REPLACE "^// Seeds: " "${PROJECT_SOURCE_DIR}/")
  file(GLOB own_seeds CONFIGURE_DEPENDS seeds/${name})
  file(GLOB dictionary CONFIGURE_DEPENDS ${name}.dict)
  list(TRANSFORM dictionary PREPEND -dict=)

  # libFuzzer writes what it finds into the first folder, so that one is in the build tree.
  set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${corpus})
  add_test(NAME ${target} COMMAND ${target} -seed=2048 -max_total_time=${LIB2048_FUZZ_SECONDS} -timeout=120
                                  -print_final_stats=1 ${dictionary} ${corpus} ${own_seeds} ${seeds})
  set_tests_properties(${target} PROPERTIES LABELS fuzz)
endforeach()
