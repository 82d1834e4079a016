add_executable(grade main.cpp)
target_link_libraries(grade PRIVATE lib2048::lib2048)
