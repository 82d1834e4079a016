lib2048_add_test(core allocation_test.cpp assert_test.cpp board_test.cpp errors_test.cpp fairness_test.cpp
                 golden_test.cpp ../support/allocations.cpp)

add_executable(mistakes mistakes.cpp)
target_link_libraries(mistakes PRIVATE lib2048::lib2048)
function(expect_stop mistake words)
  add_test(NAME mistake_${mistake} COMMAND mistakes ${mistake})
  set_tests_properties(mistake_${mistake} PROPERTIES PASS_REGULAR_EXPRESSION "lib2048: ${words}"
                                                     FAIL_REGULAR_EXPRESSION "went on")
endfunction()
expect_stop(value "value.. of a Result that holds an error: 12 is not a tile")
expect_stop(wall "a wall holds no tile")
expect_stop(cell "the cell is off the board")
expect_stop(tile "the position cannot hold that tile")
expect_stop(symmetry "the symmetry moves a wall")
expect_stop(allowance "more is left than the variant allows")

if(TARGET policies)
  add_test(NAME policies COMMAND policies)
endif()
