include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/lib2048)

install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lib2048)
install(TARGETS lib2048 EXPORT lib2048 INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT lib2048 FILE lib2048Targets.cmake NAMESPACE lib2048:: DESTINATION ${package_dir})

# Most programs of an earlier release build unchanged, and the compiler names what the others must change.
write_basic_package_version_file(lib2048ConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/lib2048Config.cmake ${PROJECT_BINARY_DIR}/lib2048ConfigVersion.cmake
        DESTINATION ${package_dir})

# The pkg-config file finds the headers from where it lies, so an install can be moved.
file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/lib2048.pc.in lib2048.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lib2048.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(is_top_level)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
  set(CPACK_PACKAGE_FILE_NAME lib2048-${PROJECT_VERSION})
  # A source package would take in every build folder, and `git archive` makes a clean one. Under any name but the
  # usual one, this file adds no package_source target.
  set(CPACK_SOURCE_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CMakeFiles/unused_source_package.cmake)
  include(CPack)
endif()
