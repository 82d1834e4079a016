if(EMSCRIPTEN)
  return() # It has no shared libraries by default.
endif()

# It is built only when it is asked for, or when another target links it.
add_library(lib2048_c SHARED EXCLUDE_FROM_ALL lib2048.cpp)
target_link_libraries(lib2048_c PRIVATE lib2048::lib2048)
target_include_directories(lib2048_c PUBLIC .)
target_compile_definitions(lib2048_c PRIVATE LIB2048_C_EXPORTS)
set_target_properties(lib2048_c PROPERTIES PREFIX "" IMPORT_PREFIX "" CXX_VISIBILITY_PRESET hidden)

if(MINGW)
  target_link_options(lib2048_c PRIVATE -static) # The DLL then needs none of MinGW's beside it.
elseif(APPLE)
  target_link_options(lib2048_c PRIVATE "LINKER:-exported_symbol,_lib2048_*")
elseif(NOT WIN32)
  # The standard library's templates are exported even with hidden visibility.
  target_link_options(lib2048_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
