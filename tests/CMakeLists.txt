# Assertions stay on in every kind of build.
add_compile_options(-UNDEBUG)

# For units that would take twice as long to compile at the level of a release, and run hardly faster.
if(NOT MSVC)
  set(optimise_less $<$<CONFIG:Release>:-O1> $<$<CONFIG:Release>:-fstrict-aliasing>)
endif()

# A unit of many tests has more sections than an ordinary object file of Windows can hold.
if(MSVC)
  add_compile_options(/bigobj)
elseif(MINGW)
  add_compile_options(-Wa,-mbig-obj)
endif()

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

include(catch.cmake)

set(LIB2048_TEST_FILTER "" CACHE STRING "Which Catch2 cases ctest runs, such as ~[long]")
set(LIB2048_TEST_FILES "." CACHE STRING "A regular expression for the files of library_test, such as rules/|game/save")
option(LIB2048_TEST_ONE_UNIT "Compile library_test as one unit, which is less work than two, but uses one core" OFF)
option(LIB2048_TEST_BRIEFLY "Make a sixth of the random rounds, for builds that are unoptimised or emulated" OFF)
target_compile_definitions(lib2048_test_support INTERFACE $<$<BOOL:${LIB2048_TEST_BRIEFLY}>:LIB2048_TEST_BRIEFLY>)
set(filter "${LIB2048_TEST_FILTER}~[.]") # Under some filters, Catch2 would run the hidden cases too.

# These suites instantiate much the same code, so they are built as one program, library_test. Their files therefore
# need names and namespaces of their own. To work on one suite, build its own target, such as game_test.
set(first_unit core rules variant text level game files)
set(second_unit search solver coach batch network)
set(library_suites ${first_unit} ${second_unit})

function(compile_as_cases target)
  target_link_libraries(${target} PRIVATE lib2048_test_support lib2048_catch)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "#include <support/throwing_assert.hpp> // NOLINT")
  set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# lib2048_add_test(<name> <sources...>) makes the program <name>_test. ctest runs its cases as the test <name>.
function(lib2048_add_test name)
  add_executable(${name}_test ${ARGN})
  compile_as_cases(${name}_test)
  if(name IN_LIST library_suites)
    set_target_properties(${name}_test PROPERTIES EXCLUDE_FROM_ALL ON)
  else()
    add_test(NAME ${name} COMMAND ${name}_test ${filter})
  endif()
endfunction()

function(join_library_test suite)
  get_target_property(sources ${suite}_test SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(path ${suite}/${source} ABSOLUTE)
    get_filename_component(stem ${source} NAME_WE)
    if(NOT stem MATCHES "_test$")
      list(APPEND chosen ${path})
    elseif("${suite}/${stem}" MATCHES "${LIB2048_TEST_FILES}")
      list(APPEND chosen ${path})
      list(APPEND cases "[#${stem}]${filter}")
    endif()
  endforeach()
  if(NOT cases)
    return()
  endif()

  if(suite IN_LIST first_unit OR LIB2048_TEST_ONE_UNIT)
    set_source_files_properties(${chosen} PROPERTIES UNITY_GROUP first)
  else()
    set_source_files_properties(${chosen} PROPERTIES UNITY_GROUP second)
  endif()

  get_target_property(libraries ${suite}_test LINK_LIBRARIES)
  target_link_libraries(library_test PRIVATE ${libraries})
  target_sources(library_cases PRIVATE ${chosen})
  target_compile_definitions(library_cases PRIVATE $<TARGET_PROPERTY:${suite}_test,COMPILE_DEFINITIONS>)
  list(JOIN cases , cases)
  add_test(NAME ${suite} COMMAND library_test --filenames-as-tags ${cases})
  set_tests_properties(${suite} PROPERTIES LABELS library FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

# A target of their own, or Make would not start on them until all that the program links is built.
add_library(library_cases OBJECT)
compile_as_cases(library_cases)
set_target_properties(library_cases PROPERTIES UNITY_BUILD_MODE GROUP)
target_compile_options(library_cases PRIVATE ${optimise_less})
add_executable(library_test $<TARGET_OBJECTS:library_cases>)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
foreach(suite IN LISTS library_suites)
  join_library_test(${suite})
endforeach()
