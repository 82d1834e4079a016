if(TARGET terminal AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  lib2048_add_test(terminal level_test.cpp load_test.cpp modes_test.cpp pipe_test.cpp saves_test.cpp terminal_test.cpp)
  target_compile_definitions(terminal_test PRIVATE TERMINAL_GAME="$<TARGET_FILE:terminal>"
                                                   TERMINAL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  target_compile_options(terminal_test PRIVATE -O0) # It only drives the game, and compiles sooner so.
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_definitions(terminal_test PRIVATE TERMINAL_HAS_SANITIZER)
  endif()
  add_dependencies(terminal_test terminal)
endif()
