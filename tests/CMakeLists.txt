find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Runs the test_ functions of a script, which sources support/harness.sh, as the ctest NAME. Any
# further arguments are VARIABLE=VALUE for it.
function(add_script_test name script)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set(environment GRADOKU=$<TARGET_FILE:gradoku> SANITIZED=$<BOOL:${GRADOKU_SANITIZE}> ${ARGN})
  set_tests_properties(${name} PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 300 ENVIRONMENT "${environment}")
endfunction()

# The same for a script about the program: harness/stand_ins.sh runs it with ones that do nothing.
set(program_tests ${CMAKE_CURRENT_BINARY_DIR}/program_tests.tsv)
file(WRITE ${program_tests} "")
function(add_program_test name script)
  add_script_test(${ARGV})
  string(JOIN "\t" row ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  file(APPEND ${program_tests} "${row}\n")
endfunction()

# Every folder here with a CMakeLists.txt is a suite.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(REMOVE_ITEM suites ${CMAKE_CURRENT_SOURCE_DIR}/library/CMakeLists.txt)
add_subdirectory(library) # Others use its function.
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
