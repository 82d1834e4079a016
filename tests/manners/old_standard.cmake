# As C++17, each public header must give one error, which says what to do. Only version.hpp works there.
# cmake -DCOMPILER=<program> -DHEADERS=<pattern> -P old_standard.cmake
get_filename_component(include "${CMAKE_CURRENT_LIST_DIR}/../../include" ABSOLUTE)
file(GLOB headers ${include}/lib2048/${HEADERS})
list(REMOVE_ITEM headers ${include}/lib2048/version.hpp)
if(NOT headers)
  message(FATAL_ERROR "No header matches ${HEADERS}")
endif()

foreach(header IN LISTS headers)
  execute_process(COMMAND ${COMPILER} -std=c++17 -fsyntax-only -I${include} -include ${header} -x c++ /dev/null
                  ERROR_VARIABLE output)
  string(REGEX MATCHALL "(error|warning): [^:\n]*" messages "${output}")
  if(NOT messages MATCHES "^error: '?lib2048 needs C\\+\\+20 or later$")
    message(SEND_ERROR "${header} gives:\n${output}")
  endif()
endforeach()
