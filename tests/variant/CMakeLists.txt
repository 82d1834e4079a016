lib2048_add_test(variant answers_test.cpp bad_options_test.cpp levels_test.cpp numbers_test.cpp random_variants_test.cpp)
