add_executable(network_curve curve.cpp)
target_link_libraries(network_curve PRIVATE lib2048::lib2048)
set_target_properties(network_curve PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bench>)
