lib2048_add_benchmark(text text_bench.cpp)
