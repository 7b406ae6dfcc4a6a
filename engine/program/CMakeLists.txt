# The program but for main(), so that tests, fuzzers and benchmarks can link it too. Every .c file
# of these folders is built; the folders with a choice of files make it themselves, below.
file(GLOB sources CONFIGURE_DEPENDS
  ../common/*/*.c process/*.c text/*.c output/*.c tables/*.c arranging/*.c statistics/*.c orders/*.c
  pages/*.c explanations/*.c options/*.c jobs/*.c generating/*.c cluster/*.c commands/*.c)
list(FILTER sources EXCLUDE REGEX "/commands/main\\.c$")
add_library(gradoku_program STATIC ${sources})
target_compile_definitions(gradoku_program PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)

# Of the library it sees gradoku.h and gradoku_private.h, and no more.
target_include_directories(gradoku_program PUBLIC . ../common ../private)

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(Threads REQUIRED)
target_link_libraries(gradoku_program PUBLIC gradoku_static m OpenMP::OpenMP_C Threads::Threads)

add_subdirectory(gzip)
add_subdirectory(input)
add_subdirectory(pages)
add_subdirectory(board)

add_executable(gradoku commands/main.c)
target_link_libraries(gradoku PRIVATE gradoku_program)
