lib2048_add_test(coach chance_test.cpp hint_test.cpp review_test.cpp)
target_compile_definitions(coach_test PRIVATE LEVELS_FOLDER="${PROJECT_SOURCE_DIR}/tests/level/data/")
