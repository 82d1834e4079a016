lib2048_add_benchmark(speed batches.cpp four_moves.cpp games.cpp)
