lib2048_add_test(core board_test.cpp)
