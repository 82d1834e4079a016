add_compile_definitions(LIB2048_GAME_FIXTURES="${PROJECT_SOURCE_DIR}/tests/game/fixtures")

set(sources bytes_test.cpp file_store_test.cpp thread_team_test.cpp)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND sources posix_test.cpp process_test.cpp)
endif()
lib2048_add_test(files ${sources})
