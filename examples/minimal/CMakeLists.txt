add_executable(minimal main.cpp)
target_link_libraries(minimal PRIVATE lib2048::lib2048)
