# Runs SOLVER with ARGUMENT, and checks its exit STATUS and that its OUTPUT and ERRORS match those patterns.
execute_process(COMMAND ${SOLVER} ${ARGUMENT} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
if(NOT status STREQUAL STATUS OR NOT output MATCHES "${OUTPUT}" OR NOT errors MATCHES "${ERRORS}")
  message(FATAL_ERROR "Expected status ${STATUS}, output ${OUTPUT} and errors ${ERRORS}\n"
                      "Got status ${status}:\n${output}\n${errors}")
endif()
