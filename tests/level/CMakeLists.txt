lib2048_add_test(level level_test.cpp)
target_compile_definitions(level_test PRIVATE LEVELS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data/")
