# How the headers behave in other people's builds. The target `manners` builds these tests, and they have that label.
option(LIB2048_TEST_MANNERS "Test the headers in awkward builds (needs Linux, X11, curses, Python and qemu-user)" OFF)
if(NOT LIB2048_TEST_MANNERS)
  return()
endif()

set(CMAKE_UNITY_BUILD OFF) # Separate units are what these tests are about.
link_libraries(lib2048::lib2048)
add_custom_target(manners)
set_property(DIRECTORY PROPERTY LABELS manners)

function(add_program name)
  add_executable(${name} ${ARGN})
  add_dependencies(manners ${name})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*)
foreach(source IN LISTS sources)
  file(READ ${source} text)
  string(REGEX MATCHALL "__builtin_[a-z0-9_]+" used "${text}")
  list(APPEND builtins ${used})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
list(REMOVE_DUPLICATES builtins)
list(JOIN builtins " " builtins)
configure_file(before/no_extensions.hpp.in no_extensions.hpp @ONLY)

# These restrictions do not hide each other, so one build of the tour takes them all.
set(before ${CMAKE_CURRENT_SOURCE_DIR}/before)
set(awkward -fno-exceptions -fno-rtti "SHELL:-include '${before}/windows.hpp'" "SHELL:-include '${before}/x11_and_curses.hpp'")
add_program(awkward_tour tour.cpp)
target_compile_options(awkward_tour PRIVATE ${awkward} "SHELL:-include '${CMAKE_CURRENT_BINARY_DIR}/no_extensions.hpp'")

# Each public header is alone in one unit. The compiler reads it as ASCII, so that no code page can change it.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include/lib2048 ${PROJECT_SOURCE_DIR}/include/lib2048/*.hpp)
foreach(header IN LISTS headers)
  set(line "#include <lib2048/${header}>\n")
  file(GENERATE OUTPUT alone/${header}.cpp CONTENT "${line}")
  list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
  string(PREPEND all_headers "${line}")
endforeach()
add_library(alone OBJECT ${units})
target_compile_options(alone PRIVATE $<$<CXX_COMPILER_ID:GNU>:-finput-charset=ascii>)

# It is in a second unit with all the others. That one also shows the awkward macros to the code that uses extensions.
file(GENERATE OUTPUT all_headers.hpp CONTENT "${all_headers}")
file(GENERATE OUTPUT together.cpp CONTENT "#include \"all_headers.hpp\"\nint main() {}\n")
add_program(headers_alone_and_twice $<TARGET_OBJECTS:alone> ${CMAKE_CURRENT_BINARY_DIR}/together.cpp)
target_compile_options(headers_alone_and_twice PRIVATE ${awkward})

add_test(NAME after_engine_macros
         COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}/include
                 -I${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/after_engine_macros.cpp)
# Clang reads on in silence after that error, which takes long, so it gets one header.
set(pattern game.hpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(pattern *.hpp)
endif()
add_test(NAME misuse_old_standard COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DHEADERS=${pattern}
                                          -P ${CMAKE_CURRENT_SOURCE_DIR}/old_standard.cmake)

foreach(header position board)
  add_test(NAME includes_of_${header} COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DHEADER=${header}.hpp
                                              -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS misuse.cpp)
file(STRINGS misuse.cpp cases REGEX "^#(el)?if ")
foreach(case IN LISTS cases)
  string(REGEX MATCH "\\((.*)\\) +// \"(.*)\"" case "${case}")
  string(TOLOWER ${CMAKE_MATCH_1} name)
  add_test(NAME misuse_${name} COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DCASE=${CMAKE_MATCH_1}
                                       -DWORDS=${CMAKE_MATCH_2} -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cmake)
endforeach()

if(lib2048_has_x86_flags)
  include(mixed_flags.cmake)
endif()
