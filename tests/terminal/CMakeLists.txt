if(TARGET terminal AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  find_package(Threads REQUIRED)
  lib2048_add_test(terminal modes_test.cpp pipe_test.cpp terminal_test.cpp)
  target_link_libraries(terminal_test PRIVATE Threads::Threads)
  target_compile_definitions(terminal_test PRIVATE TERMINAL_GAME="$<TARGET_FILE:terminal>")
  target_compile_options(terminal_test PRIVATE -O0) # It only drives the game, and compiles sooner so.
  add_dependencies(terminal_test terminal)
endif()
