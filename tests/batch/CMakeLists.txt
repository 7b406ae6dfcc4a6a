add_executable(batch_tests pipeline.c)
target_link_libraries(batch_tests PRIVATE test_support gradoku_program)
add_test(NAME batch.pipeline COMMAND batch_tests)
set_tests_properties(batch.pipeline PROPERTIES TIMEOUT 120)
