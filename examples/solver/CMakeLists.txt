add_executable(solver main.cpp)
target_link_libraries(solver PRIVATE lib2048::lib2048)
