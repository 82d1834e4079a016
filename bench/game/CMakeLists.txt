lib2048_add_benchmark(game game_bench.cpp)
