find_package(Threads REQUIRED)

lib2048_add_test(batch batch_test.cpp checkpoint_test.cpp observe_test.cpp simulate_test.cpp statistics_test.cpp
                 ../support/allocations.cpp)
target_link_libraries(batch_test PRIVATE Threads::Threads)
