add_compile_definitions(LIB2048_GAME_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

lib2048_add_test(game best_score_test.cpp edit_test.cpp formats_test.cpp level_test.cpp own_types_test.cpp
                 random_play_test.cpp replay_test.cpp round_trip_test.cpp save_test.cpp session_test.cpp
                 shared_store_test.cpp store_test.cpp)
if(EMSCRIPTEN)
  target_link_options(game_test PRIVATE -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1)
endif()
