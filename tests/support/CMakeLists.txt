find_package(ZLIB REQUIRED)

# It takes the library's headers only, so that a test can choose which build of it to link.
add_library(test_support STATIC expected.c lines.c plain.c plain_braids.c testing.c)
target_include_directories(test_support PUBLIC
  ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/engine/library
  ${PROJECT_SOURCE_DIR}/engine/include ${PROJECT_SOURCE_DIR}/engine/idioms)
target_compile_definitions(test_support
  PUBLIC SANITIZED=$<BOOL:${GRADOKU_SANITIZE}>
  PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC PkgConfig::CMOCKA PRIVATE ZLIB::ZLIB)
