add_executable(policies main.cpp)
target_link_libraries(policies PRIVATE lib2048::lib2048)
