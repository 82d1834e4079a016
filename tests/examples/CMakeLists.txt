if(NOT TARGET simulate OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(add_example_test name)
  add_test(NAME example_${name} COMMAND ${CMAKE_COMMAND} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake)
endfunction()

add_example_test(minimal -DMINIMAL=$<TARGET_FILE:minimal>)
add_example_test(simulate -DSIMULATE=$<TARGET_FILE:simulate> "-DFLAGS=${CMAKE_CXX_FLAGS}")
add_example_test(solver -DSOLVER=$<TARGET_FILE:solver>)
add_example_test(grade -DGRADE=$<TARGET_FILE:grade>)
set_tests_properties(example_solver PROPERTIES LABELS slow)

if(TARGET simulate_mpi AND MPIEXEC_EXECUTABLE)
  add_example_test(simulate_mpi -DSIMULATE=$<TARGET_FILE:simulate> -DSIMULATE_MPI=$<TARGET_FILE:simulate_mpi>
                   -DMPIEXEC=${MPIEXEC_EXECUTABLE})
endif()
