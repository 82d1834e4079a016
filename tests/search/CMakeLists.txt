lib2048_add_test(search evaluator_test.cpp exact_test.cpp limits_test.cpp table_test.cpp ../support/allocations.cpp)
target_include_directories(search_test PRIVATE ${PROJECT_SOURCE_DIR}/examples/solver)
# One unit instantiates each kind of search once.
set_target_properties(search_test PROPERTIES UNITY_BUILD ON)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT TARGET solver OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(add_solver_test name argument status output errors)
  add_test(NAME solver_${name}
           COMMAND ${CMAKE_COMMAND} -DSOLVER=$<TARGET_FILE:solver> "-DARGUMENT=${argument}" -DSTATUS=${status}
                   "-DOUTPUT=${output}" "-DERRORS=${errors}" -P ${CMAKE_CURRENT_SOURCE_DIR}/run_solver.cmake)
endfunction()

function(solver_finds size states afterstates dead score)
  set(solution "^states +${states}.afterstates +${afterstates}.dead states +${dead}.optimal score +${score}.$")
  add_solver_test(${size} ${size} 0 "${solution}" "${states} states found, 100% valued")
endfunction()

function(solver_refuses name argument cause)
  add_solver_test(refuses_${name} "${argument}" 2 "^$" "${cause}")
endfunction()

# These figures come from a separate plain-loop program.
solver_finds(2x2 110 67 36 66.964149)
solver_finds(2x3 21752 14883 4484 480.258272)
solver_finds(3x2 21752 14883 4484 480.258272)
solver_finds(2x4 4980767 3406686 892648 2641.873036)
set_tests_properties(solver_2x4 PROPERTIES LABELS slow)

solver_refuses(2x5 2x5 "2x5 is too large to solve")
solver_refuses(4x4 4 "4x4 is too large to solve")
solver_refuses(one_row 1x9 "each side is 2 to 16 cells")
solver_refuses(words 3by3 "a size is like")
solver_refuses(nothing "" "give one size")
