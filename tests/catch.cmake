# Makes the target lib2048_catch: Catch2 v2 or v3, with its main function.
include(${PROJECT_SOURCE_DIR}/.cmake/dependencies.cmake)
lib2048_require(Catch2 URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz)
if(NOT Catch2_FOUND)
  # Built as C++14, which some compilers default to, it would lack the code that prints a std::string_view.
  target_compile_features(Catch2 PUBLIC cxx_std_20)
endif()

# The compiled main function of v2, if there is one, links only with the standard library that it was built for.
function(probe_catch_main)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_REQUIRED_LIBRARIES Catch2::Catch2WithMain)
  check_cxx_source_compiles("#include <catch2/catch.hpp>\nTEST_CASE() { CHECK(std::string_view{} == std::string{}); }"
                            lib2048_catch_main_links)
endfunction()

if(Catch2_VERSION AND Catch2_VERSION VERSION_LESS 3)
  set(is_v2 ON)
  target_compile_definitions(lib2048_test_support INTERFACE LIB2048_CATCH_V2 CATCH_CONFIG_FAST_COMPILE)
  if(TARGET Catch2::Catch2WithMain AND NOT CMAKE_CROSSCOMPILING)
    probe_catch_main()
  endif()
endif()

if(NOT is_v2 OR lib2048_catch_main_links)
  add_library(lib2048_catch INTERFACE)
  target_link_libraries(lib2048_catch INTERFACE Catch2::Catch2WithMain)
  return()
endif()

add_library(lib2048_catch OBJECT support/catch_main.cpp)
target_link_libraries(lib2048_catch PUBLIC lib2048_test_support)
# A copy, because the folder it lies in may also hold this machine's C library, which a cross compiler must not see.
get_target_property(catch_folder Catch2::Catch2 INTERFACE_INCLUDE_DIRECTORIES)
configure_file(${catch_folder}/catch2/catch.hpp catch/catch2/catch.hpp COPYONLY)
target_include_directories(lib2048_catch SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/catch)
if(MINGW)
  target_compile_options(lib2048_catch PRIVATE -Og -g0) # At -O0, its many sections make each link ten times slower.
elseif(NOT MSVC)
  target_compile_options(lib2048_catch PRIVATE -O0 -g0 -fno-sanitize=all)
endif()
