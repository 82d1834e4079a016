include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

function(solver_finds size states afterstates dead score)
  run(0 ${SOLVER} ${size})
  expect_in(stderr "${states} states found, 100% valued")
  expect_in(stdout "^states +${states}\nafterstates +${afterstates}\ndead states +${dead}\noptimal score +${score}\n$")
endfunction()

function(solver_refuses argument cause)
  run(2 ${SOLVER} ${argument})
  expect_in(stdout "^$")
  expect_in(stderr "^solver: [^\n]*${cause}")
endfunction()

# These figures come from a separate plain-loop program.
solver_finds(2x2 110 67 36 66.964149)
solver_finds(2x3 21752 14883 4484 480.258272)
solver_finds(3x2 21752 14883 4484 480.258272)
solver_finds(2x4 4980767 3406686 892648 2641.873036)

solver_refuses(2x5 "2x5 is too large to solve")
solver_refuses(4 "4x4 is too large to solve")
solver_refuses(1x9 "each side is 2 to 16 cells")
solver_refuses(3by3 "a size is like")
solver_refuses("" "give one size")

expect_lost_output_reported(${SOLVER} 2x2)
expect_lost_output_reported(${SOLVER} --help)
