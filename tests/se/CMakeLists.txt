# The ratings themselves are tested in engine/, on every instruction set.
add_executable(se_tests techniques.c)
target_compile_definitions(se_tests PRIVATE ISA=portable VECTOR_BITS=128)
target_link_libraries(se_tests PRIVATE test_support gradoku_static)
add_test(NAME se.techniques COMMAND se_tests)

add_program_test(se.command command.sh)
