# Only a build with Emscripten has the page; see ./build. It lands in web/ in the build folder.
if(NOT EMSCRIPTEN)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/web)
file(MAKE_DIRECTORY ${site})
# The top-level CMakeLists.txt gives it a stack of 1 MB for deep searches. A copy of this folder must do the same.
add_executable(web bindings.cpp)
target_link_libraries(web PRIVATE lib2048::lib2048)
target_compile_options(web PRIVATE -fno-exceptions) # Emscripten catches none unless it is asked to.
set_target_properties(web PROPERTIES OUTPUT_NAME lib2048 RUNTIME_OUTPUT_DIRECTORY $<1:${site}>)

# A file:// page can neither fetch a file nor start a worker from one. So the WebAssembly goes inside the script, and
# the script inside one function, whose source the page can hand to a worker.
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/before.js CONTENT "function loadLib2048() {\n")
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/after.js CONTENT "\nreturn Module();\n}\n")
target_link_options(web PRIVATE --bind --no-entry -sSINGLE_FILE=1 -sMODULARIZE=1 -sENVIRONMENT=web,worker
                    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH=1 -sMALLOC=emmalloc
                    --extern-pre-js=${CMAKE_CURRENT_BINARY_DIR}/before.js
                    --extern-post-js=${CMAKE_CURRENT_BINARY_DIR}/after.js)

# Debian's Emscripten finds its own Node.js packages only through this variable.
if(EXISTS /usr/share/nodejs)
  set_target_properties(web PROPERTIES RULE_LAUNCH_LINK "env NODE_PATH=/usr/share/nodejs")
endif()

file(GLOB files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
foreach(file IN LISTS files)
  configure_file(${file} ${site}/ COPYONLY)
endforeach()
