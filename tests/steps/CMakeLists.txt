add_executable(steps_tests plain.c)
target_link_libraries(steps_tests PRIVATE test_support gradoku_static)
add_test(NAME steps COMMAND steps_tests)
