if(TARGET lib2048::lib2048)
  return()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/lib2048Targets.cmake)

# Boards need no threads, so a platform without them is no error.
if(CMAKE_CXX_COMPILER_LOADED)
  find_package(Threads QUIET)
endif()
if(TARGET Threads::Threads)
  set_property(TARGET lib2048::lib2048 APPEND PROPERTY INTERFACE_LINK_LIBRARIES Threads::Threads)
endif()
