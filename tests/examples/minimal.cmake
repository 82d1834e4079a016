include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

string(REPEAT "wasd x\n" 5000 keys)
file(WRITE keys.txt "${keys}")
run(0 ${MINIMAL} INPUT_FILE keys.txt)
expect("^( +[024])+\n")
expect("Score [1-9][0-9]*\\. Game over\\.\n$")

expect_lost_output_reported(${MINIMAL})
