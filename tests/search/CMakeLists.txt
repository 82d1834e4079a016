lib2048_add_test(search evaluator_test.cpp exact_test.cpp limits_test.cpp table_test.cpp variant_search_test.cpp
                 ../support/allocations.cpp)
