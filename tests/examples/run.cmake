# run(<exit code> <command...>) sets `output` to all that the command printed.
function(run expected)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE code OUTPUT_VARIABLE printed ERROR_VARIABLE printed TIMEOUT 120)
  if(NOT code STREQUAL expected)
    message(FATAL_ERROR "${ARGN} ended with ${code}, not ${expected}:\n${printed}")
  endif()
  set(output "${printed}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "Expected ${pattern} in:\n${output}")
  endif()
endfunction()
