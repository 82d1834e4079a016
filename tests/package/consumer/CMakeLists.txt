# Somebody else's project. It takes lib2048 in one of three ways, and checks that nothing else came with it.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11) # The library's target must raise it.
set(build_type_before "${CMAKE_BUILD_TYPE}")

if(SUBDIRECTORY)
  add_subdirectory(${SUBDIRECTORY} lib2048)
elseif(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(lib2048 GIT_REPOSITORY ${GIT_URL} GIT_TAG release)
  FetchContent_MakeAvailable(lib2048)
else()
  set(CMAKE_SIZEOF_VOID_P 2) # The package suits any processor.
  find_package(lib2048 ${VERSION} EXACT CONFIG REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE lib2048::lib2048)
set_target_properties(consumer PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

function(expect what value expected)
  if(NOT value STREQUAL expected AND (value OR expected))
    message(SEND_ERROR "lib2048 made ${what} '${value}', not '${expected}'")
  endif()
endfunction()

foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS LINK_LIBRARIES LINK_OPTIONS PRECOMPILE_HEADERS SOURCES)
  get_target_property(inherited lib2048::lib2048 INTERFACE_${property})
  expect(${property} "${inherited}" "")
endforeach()
get_target_property(features lib2048::lib2048 INTERFACE_COMPILE_FEATURES)
expect(COMPILE_FEATURES "${features}" cxx_std_20)
expect("the build type" "${CMAKE_BUILD_TYPE}" "${build_type_before}")
expect("the project's version" "${CMAKE_PROJECT_VERSION}" "")

get_directory_property(folder SUBDIRECTORIES)
if(folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM targets lib2048)
  expect("the other targets" "${targets}" "")
  get_directory_property(parts DIRECTORY ${folder} SUBDIRECTORIES)
  expect("the added folders" "${parts}" "")
endif()
