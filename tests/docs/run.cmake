# Runs a program in an empty folder with empty input: cmake -DPROGRAM=<path> -P run.cmake
set(folder ${PROGRAM}.folder)
file(REMOVE_RECURSE ${folder})
file(MAKE_DIRECTORY ${folder})
file(WRITE ${PROGRAM}.input "")

# A program that saves in the user's own folders must not touch real saves.
foreach(variable HOME XDG_DATA_HOME XDG_STATE_HOME APPDATA LOCALAPPDATA)
  set(ENV{${variable}} ${folder})
endforeach()

execute_process(COMMAND ${PROGRAM} WORKING_DIRECTORY ${folder} INPUT_FILE ${PROGRAM}.input RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${PROGRAM} ended with: ${status}")
endif()
