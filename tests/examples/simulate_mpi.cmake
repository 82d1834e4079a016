include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

# Unasked, Open MPI refuses root, as in a container, and more ranks than cores. The ranks talk through shared memory.
set(ENV{OMPI_ALLOW_RUN_AS_ROOT} 1)
set(ENV{OMPI_ALLOW_RUN_AS_ROOT_CONFIRM} 1)
set(ENV{OMPI_MCA_rmaps_base_oversubscribe} 1)
set(ENV{PRTE_MCA_rmaps_default_mapping_policy} :oversubscribe)
set(ENV{OMPI_MCA_btl} ^tcp,openib)

run(0 ${SIMULATE} --games 10001 --seed 7 --threads 1 --json)
expect([["games": 10001,]])
set(alone "${output}")

run(0 ${MPIEXEC} -n 3 ${SIMULATE_MPI} 10001 7)
string(FIND "${output}" "${alone}" place)
if(place LESS 0)
  message(FATAL_ERROR "Three ranks gave\n${output}but one process gave\n${alone}")
endif()

expect_lost_output_reported(${SIMULATE_MPI} 10 7)
