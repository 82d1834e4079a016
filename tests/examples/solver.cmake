include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

function(solver_finds size positions score)
  run(0 ${SOLVER} ${size})
  expect_in(stderr "${positions} positions found, 100% valued")
  expect_in(stdout "^optimal score +${score}\n$")
endfunction()

function(solver_refuses argument cause)
  run(2 ${SOLVER} ${argument})
  expect_in(stdout "^$")
  expect_in(stderr "solver: [^\n]*${cause}")
endfunction()

# These figures come from a separate plain-loop program. The positions are those after a move, and the empty board with
# its first tiles.
solver_finds(2x2 70 66.964149)
solver_finds(2x3 14888 480.258272)

solver_refuses(4 "too many positions")
solver_refuses(1x9 "each side is 2 to 16 cells")
solver_refuses(3by3 "a size is like")
solver_refuses("" "give one size")

expect_lost_output_reported(${SOLVER} 2x2)
expect_lost_output_reported(${SOLVER} --help)
