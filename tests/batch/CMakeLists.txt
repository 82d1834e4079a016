lib2048_add_test(batch batch_test.cpp cancel_test.cpp checkpoint_test.cpp observe_test.cpp simulate_test.cpp
                 statistics_test.cpp variant_batch_test.cpp ../support/allocations.cpp)
