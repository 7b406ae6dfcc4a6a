find_package(Threads REQUIRED)

# It sees the library as its users do.
add_executable(shared_library_tests library.c)
target_link_libraries(shared_library_tests PRIVATE gradoku::shared PkgConfig::CMOCKA Threads::Threads)
target_compile_definitions(shared_library_tests PRIVATE SANITIZED=$<BOOL:${GRADOKU_SANITIZE}>)
add_test(NAME package.shared COMMAND shared_library_tests)

# other_systems.sh, which `scripts/check fresh` runs, builds this for Windows. Here it is only checked.
add_executable(library_rate rate.c)
target_link_libraries(library_rate PRIVATE gradoku::static)

# Users' programs cannot link a sanitized library, and qemu cannot run one.
if(GRADOKU_INSTALL AND NOT GRADOKU_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  set(variables BUILD=${PROJECT_BINARY_DIR} CC=${CMAKE_C_COMPILER})
  foreach(script install loading old_cpu)
    add_program_test(package.${script} ${script}.sh ${variables})
  endforeach()
  add_script_test(package.packages packages.sh ${variables})
  # Each writes install_manifest.txt in the build folder.
  set_tests_properties(package.install package.packages PROPERTIES RESOURCE_LOCK installation)
endif()
