foreach(program strength tune)
  add_executable(search_${program} ${program}.cpp)
  target_link_libraries(search_${program} PRIVATE lib2048::lib2048)
  set_target_properties(search_${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endforeach()

# Fused multiply-adds round differently, and the learnt weights would then depend on the processor.
if(NOT MSVC)
  target_compile_options(search_tune PRIVATE -ffp-contract=off)
endif()
