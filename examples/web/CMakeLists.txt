# Only a build with Emscripten has the page; see ./build. It lands in web/ in the build folder.
if(NOT EMSCRIPTEN)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/web)
file(MAKE_DIRECTORY ${site})
find_program(node NAMES node nodejs HINTS $ENV{EMSDK_NODE}/.. NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_target(web ALL)
link_libraries(lib2048::lib2048)
add_compile_options(-fno-exceptions) # Emscripten catches none unless it is asked to.
# The top-level CMakeLists.txt adds a stack of 1 MB for deep searches. A copy of this folder must do the same.
add_link_options(--bind --no-entry -sMODULARIZE=1 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                 -sALLOW_MEMORY_GROWTH=1 -sMALLOC=emmalloc)

# Makes `name`.js, which defines the function `loader`.
function(add_module name loader)
  add_executable(${name} ${ARGN})
  add_dependencies(web ${name})
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${node} ${CMAKE_CURRENT_SOURCE_DIR}/pack.mjs $<TARGET_FILE:${name}> ${loader} ${site}/${name}.js)
  # Debian's Emscripten finds its own Node.js packages only through this variable.
  if(EXISTS /usr/share/nodejs)
    set_target_properties(${name} PROPERTIES RULE_LAUNCH_LINK "env NODE_PATH=/usr/share/nodejs")
  endif()
endfunction()

# The page loads the game at once, so it is built for size. It loads a coach only when the player asks for advice.
add_module(lib2048-game loadGame bindings.cpp)
target_compile_options(lib2048-game PRIVATE -Oz -flto)
target_link_options(lib2048-game PRIVATE -Oz -flto)
add_library(web_coach OBJECT coach.cpp)
target_compile_options(web_coach PUBLIC -O2 -msimd128) # Without these, a search is many times slower.
target_link_options(web_coach INTERFACE -O1) # More would cost build time, and only make it a little smaller.
add_module(lib2048-coach loadCoach)
add_module(lib2048-strong-coach loadStrongCoach strong_coach.cpp)
target_link_libraries(lib2048-coach PRIVATE web_coach)
target_link_libraries(lib2048-strong-coach PRIVATE web_coach)

file(GLOB files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
foreach(file IN LISTS files)
  configure_file(${file} ${site}/ COPYONLY)
endforeach()

# The level files, in the order of their names, become one script.
file(GLOB levels CONFIGURE_DEPENDS levels/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
file(WRITE ${site}/levels.js "const levelTexts = [\n")
foreach(level IN LISTS levels)
  file(READ ${level} text)
  string(REGEX REPLACE "[\\`$]" "\\\\\\0" text "${text}")
  file(APPEND ${site}/levels.js "`${text}`,\n")
endforeach()
file(APPEND ${site}/levels.js "];\n")
