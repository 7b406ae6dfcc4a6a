add_compile_options(${GRADOKU_WARNINGS})

# The library. Each folder adds its own sources.
add_library(gradoku_static STATIC)
target_include_directories(gradoku_static PRIVATE .)

add_subdirectory(core)
add_subdirectory(rating)
add_subdirectory(generate)
add_subdirectory(api)
add_subdirectory(steps)

include(libraries.cmake)

if(NOT GRADOKU_PROGRAM)
  return()
endif()

# The program but for main(), so that tests, fuzzers and benchmarks can link it too.
add_library(gradoku_program STATIC)
target_compile_definitions(gradoku_program PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_include_directories(gradoku_program PUBLIC .)
target_link_libraries(gradoku_program PUBLIC gradoku_static m)

add_subdirectory(batch)
add_subdirectory(io)
add_subdirectory(table)
add_subdirectory(orders)
add_subdirectory(report)
add_subdirectory(explain)
add_subdirectory(board)
add_subdirectory(cli)
