add_library(library_test_objects OBJECT
  agreement.c api.c bad_puzzles.c braids.c columns.c corpora.c engines.c grids.c main.c passes.c
  samples.c se.c)
target_link_libraries(library_test_objects PUBLIC test_support)

# Runs the groups of main.c against one build of the library, as the tests NAME.GROUP.
function(add_library_tests name library)
  add_executable(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE library_test_objects ${library})
  foreach(group IN LISTS ARGN)
    add_test(NAME ${name}.${group} COMMAND ${name}_tests ${group})
    set_tests_properties(${name}.${group} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endfunction()

add_library_tests(library gradoku_static agreement api bad_puzzles braids columns corpora grids passes se)
if(GRADOKU_SANITIZE) # The other groups take them through every instruction set.
  set_tests_properties(library.columns library.passes PROPERTIES ENVIRONMENT GRADOKU_TEST_ISA=portable)
endif()
