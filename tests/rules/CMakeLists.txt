option(LIB2048_TEST_EVERY_KERNEL "Test the kernels of other compiler flags too, and more sizes" ON)

lib2048_add_test(rules kind.cpp counts_test.cpp faults_test.cpp geometry_test.cpp recorded_test.cpp slide_test.cpp
                 turn_test.cpp)
target_compile_definitions(rules_test PRIVATE LIB2048_RECORDED_MOVES="${CMAKE_CURRENT_SOURCE_DIR}/data/moves.txt")

# Called from the plainest flags up: the linker keeps the first copy of each standard function that it meets.
function(add_kinds name)
  add_library(${name}_kinds OBJECT kinds.cpp)
  target_link_libraries(${name}_kinds PRIVATE lib2048_test_support)
  target_compile_definitions(${name}_kinds PRIVATE LIB2048_TEST_KINDS=${name}Kinds)
  target_compile_options(${name}_kinds PRIVATE ${ARGN})
  target_link_libraries(rules_test PRIVATE ${name}_kinds)
endfunction()

add_kinds(default -DLIB2048_TEST_GEOMETRY $<$<BOOL:${LIB2048_TEST_EVERY_KERNEL}>:-DLIB2048_TEST_MORE_KINDS>)
if(LIB2048_TEST_EVERY_KERNEL)
  add_kinds(scalar -DLIB2048_NO_SIMD ${optimise_less})
  target_compile_definitions(rules_test PRIVATE LIB2048_TEST_SCALAR)
  if(lib2048_has_x86_flags)
    add_kinds(ssse3 -mssse3 ${optimise_less})
    add_kinds(avx2 -mavx2 -mbmi2 ${optimise_less})
    add_kinds(avx512 -mavx512bw -mavx512vl -mbmi2 ${optimise_less})
    target_compile_definitions(rules_test PRIVATE LIB2048_TEST_X86)
  endif()
endif()
