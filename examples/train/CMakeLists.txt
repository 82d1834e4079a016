if(EMSCRIPTEN)
  return()
endif()

add_executable(train main.cpp)
target_link_libraries(train PRIVATE lib2048::lib2048)
