# The tour is linked behind copies of itself that were built for newer processors, so the linker prefers their inline
# functions. It must still run on a processor that has only SSE2.
find_program(LIB2048_QEMU qemu-x86_64 REQUIRED)
add_custom_target(mixed_flags)
add_dependencies(manners mixed_flags)

# Sessions and search lean on the standard library's inline functions, which the library cannot rename.
function(add_unit name)
  add_library(${name} OBJECT tour.cpp)
  target_compile_options(${name} PRIVATE -DWITHOUT_SESSIONS ${ARGN})
endfunction()

foreach(level O0 O2)
  # So does simulate, when GCC does not inline the constructors of std::function and std::mutex.
  set(left_out $<$<AND:$<STREQUAL:${level},O0>,$<CXX_COMPILER_ID:GNU>>:-DWITHOUT_SIMULATIONS>)
  add_unit(plain_${level} -${level} -march=x86-64)
  foreach(arch x86-64-v3 x86-64-v4)
    add_unit(${arch}_${level} -${level} -march=${arch} -Dmain=unusedMain ${left_out})
    set(name mixed_flags_${arch}_${level})
    add_executable(${name} $<TARGET_OBJECTS:${arch}_${level}> $<TARGET_OBJECTS:plain_${level}>)
    add_dependencies(mixed_flags ${name})
    add_test(NAME ${name} COMMAND ${LIB2048_QEMU} -cpu qemu64 $<TARGET_FILE:${name}>)
  endforeach()
endforeach()
