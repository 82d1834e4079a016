lib2048_add_test(game best_score_test.cpp charges_test.cpp edit_test.cpp every_board_test.cpp formats_test.cpp
                 own_types_test.cpp random_play_test.cpp replay_test.cpp save_test.cpp session_test.cpp
                 shared_store_test.cpp store_test.cpp)
target_compile_definitions(game_test PRIVATE LIB2048_GAME_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
