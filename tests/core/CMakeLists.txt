lib2048_add_test(core allocation_test.cpp board_test.cpp errors_test.cpp fairness_test.cpp golden_test.cpp
                 ../support/allocations.cpp)

lib2048_add_test(assert assert_test.cpp)

add_executable(value_of_error value_of_error.cpp)
target_link_libraries(value_of_error PRIVATE lib2048::lib2048)
add_test(NAME value_of_error COMMAND value_of_error)
