lib2048_add_test(search evaluator_test.cpp exact_test.cpp limits_test.cpp table_test.cpp variant_search_test.cpp
                 ../support/allocations.cpp)
target_include_directories(search_test PRIVATE ${PROJECT_SOURCE_DIR}/examples/solver)
# One unit instantiates each kind of search once.
set_target_properties(search_test PROPERTIES UNITY_BUILD ON)
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
