add_program_test(orders.compare compare.sh)
add_program_test(orders.optimise optimise.sh)

add_executable(orders_plain_tests plain.c)
target_link_libraries(orders_plain_tests PRIVATE test_support gradoku_program)
add_test(NAME orders.plain COMMAND orders_plain_tests)
