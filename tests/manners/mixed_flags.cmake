# The tour is linked behind copies of itself that were built for newer processors, so the linker prefers their inline
# functions. It must still run on a processor that has only SSE2.
find_program(LIB2048_QEMU qemu-x86_64 REQUIRED)
find_program(LIB2048_PYTHON python3 REQUIRED)
add_custom_target(mixed_flags)
add_dependencies(manners mixed_flags)

# The stricter check reads the instructions, and so finds faults on paths that the tour does not take.
function(add_symbol_test name unit)
  add_test(NAME mixed_flags_${name} COMMAND ${LIB2048_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/shared_symbols.py
                                            ${CMAKE_CXX_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/${unit}.cpp ${ARGN})
endfunction()

foreach(unit shared_symbols shared_batch_symbols)
  add_symbol_test(${unit}_O0 ${unit} -O0)
  add_symbol_test(${unit}_O2 ${unit} -O2)
  add_symbol_test(${unit}_one_by_one ${unit} -O2 -fno-inline)
endforeach()
add_symbol_test(faults_are_found shared_symbols -O0 -DWITH_FAULTS)
set_tests_properties(mixed_flags_faults_are_found PROPERTIES PASS_REGULAR_EXPRESSION
                     "holdsNewerInstructions[^\n]*\n +holds v.*callsKernel[^\n]*\n +calls [^\n]*legalMoves")

# Sessions and search lean on the standard library's inline functions, which the library cannot rename.
function(add_unit name)
  add_library(${name} OBJECT tour.cpp)
  target_compile_options(${name} PRIVATE -DWITHOUT_SESSIONS ${ARGN})
endfunction()

function(add_mixed_program arch level)
  # So does simulate, when GCC does not inline the constructors of std::function and std::mutex.
  set(left_out $<$<AND:$<STREQUAL:${level},O0>,$<CXX_COMPILER_ID:GNU>>:-DWITHOUT_SIMULATIONS>)
  add_unit(plain_${level} -${level} -march=x86-64)
  add_unit(${arch}_${level} -${level} -march=${arch} -Dmain=unusedMain ${left_out})
  set(name mixed_flags_${arch}_${level})
  add_executable(${name} $<TARGET_OBJECTS:${arch}_${level}> $<TARGET_OBJECTS:plain_${level}>)
  add_dependencies(mixed_flags ${name})
  add_test(NAME ${name} COMMAND ${LIB2048_QEMU} -cpu qemu64 $<TARGET_FILE:${name}>)
endfunction()

# Between them, the two compilers try each processor at each level.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_mixed_program(x86-64-v3 O0)
  add_mixed_program(x86-64-v4 O2)
else()
  add_mixed_program(x86-64-v4 O0)
  add_mixed_program(x86-64-v3 O2)
endif()
