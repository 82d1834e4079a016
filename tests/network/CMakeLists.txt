lib2048_add_test(network compact_test.cpp control_test.cpp evaluation_test.cpp file_test.cpp pretrained_test.cpp
                 training_test.cpp variant_network_test.cpp ../support/allocations.cpp)

if(TARGET train AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME train COMMAND ${CMAKE_COMMAND} -DTRAIN=$<TARGET_FILE:train> -P ${CMAKE_CURRENT_SOURCE_DIR}/train.cmake)
endif()
