include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/lib2048)

install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/lib2048)
install(TARGETS lib2048 EXPORT lib2048 INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT lib2048 FILE lib2048Config.cmake NAMESPACE lib2048:: DESTINATION ${package_dir})

# Every release keeps the programs of all earlier ones working.
write_basic_package_version_file(lib2048ConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/lib2048ConfigVersion.cmake DESTINATION ${package_dir})
