# run(<exit code> <command...>) sets `stdout` and `stderr` to what the command printed, and `output` to both.
function(run expected)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE code OUTPUT_VARIABLE out ERROR_VARIABLE err TIMEOUT 120)
  if(NOT code STREQUAL expected)
    message(FATAL_ERROR "${ARGN} ended with ${code}, not ${expected}:\n${err}${out}")
  endif()
  set(stdout "${out}" PARENT_SCOPE)
  set(stderr "${err}" PARENT_SCOPE)
  set(output "${err}${out}" PARENT_SCOPE)
endfunction()

function(expect_in stream pattern)
  if(NOT "${${stream}}" MATCHES "${pattern}")
    message(FATAL_ERROR "Expected ${pattern} in ${stream}:\n${${stream}}")
  endif()
endfunction()

function(expect pattern)
  expect_in(output "${pattern}")
endfunction()

# expect_lost_output_reported(<command...>) runs it with a full disk for its output, where the system has one.
function(expect_lost_output_reported)
  if(EXISTS /dev/full)
    run(1 sh -c [[exec "$@" >/dev/full </dev/null]] sh ${ARGN})
    expect_in(stderr "cannot write the output: No space left")
  endif()
endfunction()
