find_package(Threads REQUIRED)

lib2048_add_benchmark(speed batches.cpp four_moves.cpp games.cpp)
target_link_libraries(speed_bench PRIVATE Threads::Threads)
