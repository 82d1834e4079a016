include(${PROJECT_SOURCE_DIR}/.cmake/dependencies.cmake)
lib2048_require(Catch2 URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz)
if(NOT Catch2_FOUND)
  # Built as C++14, which some compilers default to, it would lack the code that prints a std::string_view.
  target_compile_features(Catch2 PUBLIC cxx_std_20)
endif()

# Assertions stay on in every kind of build.
add_compile_options(-UNDEBUG)

# Under Node.js, tests read real files, and Catch2 ends a failed case with an exception.
if(EMSCRIPTEN)
  add_compile_options(-fexceptions)
  add_link_options(-fexceptions -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1 -sWASM_ASYNC_COMPILATION=0 -sEXIT_RUNTIME=1)
endif()

# GCC and Clang on x86-64 can build the kernels of other processors.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)\nint main() {}\n#else\n#error\n#endif"
                          lib2048_has_x86_flags)

add_library(lib2048_test_support INTERFACE)
target_include_directories(lib2048_test_support INTERFACE .)
target_link_libraries(lib2048_test_support INTERFACE lib2048::lib2048)

# Catch2 v2 is one header. Compiling its main here suits any compiler and standard library.
if(Catch2_VERSION AND Catch2_VERSION VERSION_LESS 3)
  add_library(lib2048_catch OBJECT support/catch_main.cpp)
  target_link_libraries(lib2048_catch PUBLIC lib2048::lib2048)
  # A copy, because the folder it lies in may also hold this machine's C library, which a cross compiler must not see.
  get_target_property(catch_folder Catch2::Catch2 INTERFACE_INCLUDE_DIRECTORIES)
  configure_file(${catch_folder}/catch2/catch.hpp catch/catch2/catch.hpp COPYONLY)
  target_include_directories(lib2048_catch SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/catch)
  target_compile_definitions(lib2048_catch PUBLIC LIB2048_CATCH_V2 CATCH_CONFIG_FAST_COMPILE)
  if(MINGW)
    target_compile_options(lib2048_catch PRIVATE -Og -g0) # At -O0, its many sections make each link ten times slower.
  elseif(NOT MSVC)
    target_compile_options(lib2048_catch PRIVATE -O0 -g0 -fno-sanitize=all)
  endif()
else()
  add_library(lib2048_catch INTERFACE)
  target_link_libraries(lib2048_catch INTERFACE Catch2::Catch2WithMain)
endif()

set(LIB2048_TEST_FILTER "" CACHE STRING "Which Catch2 cases ctest runs, such as ~[long]")
if(LIB2048_TEST_FILTER)
  set(filter "${LIB2048_TEST_FILTER}~[.]") # Under some filters, Catch2 would run the hidden cases too.
endif()

# lib2048_add_test(<name> <sources...>) makes the program <name>_test and runs it as the test <name>.
function(lib2048_add_test name)
  add_executable(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE lib2048_test_support lib2048_catch)
  # As one unit, a suite reads Catch2 once, and instantiates each kernel and each kind of game once.
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_test(NAME ${name} COMMAND ${name}_test ${filter})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
