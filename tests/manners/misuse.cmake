# cmake -DCOMPILER=<program> -DCASE=<macro> -DWORDS=<regular expression> -P misuse.cmake
set(longest 25)
execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only -I../../include -D${CASE} misuse.cpp
                WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} RESULT_VARIABLE status ERROR_VARIABLE errors)
string(REGEX MATCHALL "\n" lines "${errors}")
list(LENGTH lines lines)

if(status EQUAL 0)
  message(FATAL_ERROR "It compiled")
elseif(NOT errors MATCHES "${WORDS}")
  message(FATAL_ERROR "The error does not say '${WORDS}':\n${errors}")
elseif(lines GREATER longest)
  message(FATAL_ERROR "The error has ${lines} lines, and may have ${longest}:\n${errors}")
endif()
message(STATUS "The error has ${lines} lines")
