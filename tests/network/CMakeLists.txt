find_package(Threads REQUIRED)

lib2048_add_test(network evaluation_test.cpp file_test.cpp training_test.cpp ../support/allocations.cpp)
target_link_libraries(network_test PRIVATE Threads::Threads)

if(TARGET train AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME train COMMAND ${CMAKE_COMMAND} -DTRAIN=$<TARGET_FILE:train> -P ${CMAKE_CURRENT_SOURCE_DIR}/train.cmake)
endif()
