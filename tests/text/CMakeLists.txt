lib2048_add_test(text forms_test.cpp print_test.cpp refusals_test.cpp round_trip_test.cpp samples_test.cpp size_test.cpp)
target_compile_definitions(text_test PRIVATE BOARDS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/boards/")
