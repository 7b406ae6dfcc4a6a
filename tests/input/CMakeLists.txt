foreach(script accounting faults forms keep real_files)
  add_program_test(input.${script} ${script}.sh)
endforeach()

add_executable(planted_tests planted.c)
target_link_libraries(planted_tests PRIVATE test_support gradoku_program)
add_test(NAME input.planted COMMAND planted_tests)
