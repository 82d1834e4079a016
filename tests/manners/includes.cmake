# Keeps the core quick to compile, by what it includes rather than by a clock.
# cmake -DCOMPILER=<program> -DHEADER=<board.hpp> -P includes.cmake
cmake_minimum_required(VERSION 3.19...3.31)
get_filename_component(include "${CMAKE_CURRENT_LIST_DIR}/../../include" ABSOLUTE)
set(allowed array cassert compare concepts cstddef cstdint cstdio cstdlib cstring optional span string_view
            type_traits utility emmintrin.h arm_neon.h)

execute_process(COMMAND ${COMPILER} -std=c++20 -E -dI -I${include} -x c++ ${include}/lib2048/${HEADER}
                OUTPUT_VARIABLE source ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)

# Line markers say which file each #include stands in.
string(REGEX MATCHALL "\n(# [0-9]+ \"[^\"]*\"|#include <[^>]*>)" lines "${source}")
foreach(line IN LISTS lines)
  if(line MATCHES "\"(.*)\"")
    set(file ${CMAKE_MATCH_1})
    string(FIND "${file}" "${include}/lib2048/" place)
  elseif(place EQUAL 0 AND NOT line MATCHES "<lib2048/" AND line MATCHES "<(.*)>")
    list(APPEND found ${CMAKE_MATCH_1})
    if(NOT CMAKE_MATCH_1 IN_LIST allowed)
      message(SEND_ERROR "${file} brings <${CMAKE_MATCH_1}> into ${HEADER}. See bench/compile for what that costs.")
    endif()
  endif()
endforeach()

if(NOT found)
  message(FATAL_ERROR "Found no #include in the preprocessor's output")
endif()
