# Each test builds and runs a project outside the checkout. None depends on this build's flags.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(routes moved_install archive subdirectory)
if(NOT MSVC)
  list(APPEND routes single_header)
endif()
find_package(Git QUIET)
if(GIT_FOUND)
  list(APPEND routes git)
else()
  message(STATUS "Skipping the test of FetchContent: it needs git")
endif()
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT MSVC)
  list(APPEND routes pkg_config)
else()
  message(STATUS "Skipping the test of the pkg-config file: it needs pkg-config")
endif()

foreach(route IN LISTS routes)
  add_test(NAME package_${route}
           COMMAND ${CMAKE_COMMAND} -DROUTE=${route} -DVERSION=${PROJECT_VERSION} -DCOMPILER=${CMAKE_CXX_COMPILER}
                   -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/routes.cmake)
  set_tests_properties(package_${route} PROPERTIES LABELS package)
endforeach()
