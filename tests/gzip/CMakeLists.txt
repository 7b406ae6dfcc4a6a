# Once with the codec that the build chose, and once with zlib's, whose object then takes the place
# of the library's.
add_executable(gzip_tests gzip.c)
add_executable(gzip_zlib_tests gzip.c ${PROJECT_SOURCE_DIR}/engine/program/gzip/codec_zlib.c)
foreach(name gzip gzip_zlib)
  target_link_libraries(${name}_tests PRIVATE test_support gradoku_program)
  add_test(NAME ${name} COMMAND ${name}_tests)
endforeach()
