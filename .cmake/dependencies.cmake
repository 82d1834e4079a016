# Gets what the tests and benchmarks need into the build folder. Nothing is installed on the machine.
include_guard()

# Unpacks into `folder` the packages that Debian or Ubuntu builds from a source package, or says why it could not.
# apt gets package lists of its own, so this needs neither root nor an earlier `apt-get update`.
function(lib2048_unpack_apt_packages source folder)
  find_program(LIB2048_APT_GET apt-get)
  if(NOT LIB2048_APT_GET OR EXISTS ${folder})
    return()
  endif()
  message(STATUS "${source} is not installed: downloading the system's package into ${folder}")

  # Only a complete result gets the folder's name, so an interrupted run leaves nothing to trip over.
  set(scratch ${folder}-partial)
  file(REMOVE_RECURSE ${scratch})
  file(MAKE_DIRECTORY ${scratch}/lists/partial ${scratch}/cache)
  set(apt ${LIB2048_APT_GET} -qq -o Dir::State::Lists=${scratch}/lists -o Dir::Cache=${scratch}/cache
          -o Acquire::Languages=none -o Acquire::http::Timeout=20)
  # An update that fails for one of several sources can still be enough.
  execute_process(COMMAND ${apt} update TIMEOUT 180 OUTPUT_QUIET ERROR_VARIABLE update_errors)
  execute_process(COMMAND ${apt} download "?source-package(^${source}$)"
                  WORKING_DIRECTORY ${scratch} TIMEOUT 180 RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE errors)
  file(GLOB packages ${scratch}/*.deb)
  foreach(package IN LISTS packages)
    if(status EQUAL 0)
      execute_process(COMMAND dpkg-deb --extract ${package} ${scratch} RESULT_VARIABLE status ERROR_VARIABLE errors)
    endif()
  endforeach()

  if(status EQUAL 0 AND EXISTS ${scratch}/usr)
    file(RENAME ${scratch}/usr ${folder})
  else()
    message(STATUS "apt could not get ${source}\n${update_errors}${errors}")
  endif()
  file(REMOVE_RECURSE ${scratch})
endfunction()

# lib2048_require(<package> URL <source archive>)
# Takes the installed package, else the system's package, else the source archive.
macro(lib2048_require name)
  cmake_parse_arguments(required "" URL "" ${ARGN})
  string(TOLOWER ${name} required_source)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND AND NOT EXISTS ${PROJECT_BINARY_DIR}/_deps/${required_source}-src/CMakeLists.txt)
    set(required_folder ${PROJECT_BINARY_DIR}/_deps/${required_source}-apt)
    lib2048_unpack_apt_packages(${required_source} ${required_folder})
    find_package(${name} CONFIG QUIET PATHS ${required_folder} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  endif()
  if(NOT ${name}_FOUND)
    message(STATUS "${name} is not installed: building it from ${required_URL}")
    include(FetchContent)
    FetchContent_Declare(${name} URL ${required_URL} TLS_VERIFY ON)
    FetchContent_MakeAvailable(${name})
  endif()
endmacro()
