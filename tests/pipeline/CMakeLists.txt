add_executable(pipeline_tests pipeline.c)
target_link_libraries(pipeline_tests PRIVATE test_support gradoku_program)
add_test(NAME pipeline COMMAND pipeline_tests)
set_tests_properties(pipeline PROPERTIES TIMEOUT 120)
