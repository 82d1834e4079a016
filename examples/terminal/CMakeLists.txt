if(NOT UNIX OR EMSCRIPTEN)
  message(STATUS "Skipping the terminal game: it needs a POSIX terminal (on Windows, build it in WSL)")
  return()
endif()

add_executable(terminal main.cpp)
target_link_libraries(terminal PRIVATE lib2048::lib2048)
set_target_properties(terminal PROPERTIES OUTPUT_NAME 2048)
