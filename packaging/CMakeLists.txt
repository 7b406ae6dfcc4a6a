# What `cmake --install` puts in place, and the packages that CPack makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS gradoku_library gradoku_shared gradoku_static EXPORT gradoku
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ../engine/include/gradoku.h TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gradoku)
install(EXPORT gradoku NAMESPACE gradoku:: FILE gradoku-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(gradoku-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gradoku-config-version.cmake DESTINATION ${package_folder})

# Its paths are relative to itself, since the prefix can be chosen as late as the installation.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(gradoku.pc.in gradoku.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gradoku.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ../LICENSE TYPE DOC RENAME copyright)

if(GRADOKU_PROGRAM)
  install(TARGETS gradoku)
  install(PROGRAMS ../scripts/rate-cluster TYPE BIN RENAME gradoku-rate-cluster)
  install(FILES ../README.md ../CHANGELOG.md ../RESULTS.md TYPE DOC)
  install(DIRECTORY ../docs ../engine/common/levels TYPE DOC)
  add_subdirectory(manual)
endif()

if(GRADOKU_IS_TOP_LEVEL)
  include(cpack.cmake)
endif()
