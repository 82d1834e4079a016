lib2048_add_test(solver known_values_test.cpp memory_test.cpp plain_solver_test.cpp solution_test.cpp
                 ../support/allocations.cpp)
target_compile_definitions(solver_test PRIVATE LEVELS_FOLDER="${PROJECT_SOURCE_DIR}/tests/level/data/")
