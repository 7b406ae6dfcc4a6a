# Parts of the kernels that the API reaches only rarely, in their portable build.
add_executable(lanes_tests lanes.c ../library/engines.c ../library/samples.c)
target_compile_definitions(lanes_tests PRIVATE ISA=portable VECTOR_BITS=128)
target_link_libraries(lanes_tests PRIVATE test_support gradoku_static)
add_test(NAME simd.lanes COMMAND lanes_tests)
