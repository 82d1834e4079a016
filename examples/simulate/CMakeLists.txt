if(EMSCRIPTEN)
  return()
endif()

add_executable(simulate main.cpp)
target_link_libraries(simulate PRIVATE lib2048::lib2048)

if(NOT CMAKE_CROSSCOMPILING)
  set(MPI_CXX_SKIP_MPICXX ON) # The C interface is enough.
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(MPI_CXX_FOUND)
  add_executable(simulate_mpi mpi.cpp)
  target_link_libraries(simulate_mpi PRIVATE lib2048::lib2048 MPI::MPI_CXX)
endif()
