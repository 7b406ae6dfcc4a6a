# The program but for main(), so that tests, fuzzers and benchmarks can link it too. Every .c file
# of these folders is built; the folders with a choice of files make it themselves, below.
file(GLOB sources CONFIGURE_DEPENDS
  process/*.c text/*.c output/*.c tables/*.c arranging/*.c statistics/*.c orders/*.c
  pages/*.c explanations/*.c options/*.c jobs/*.c generating/*.c cluster/*.c commands/*.c)
list(FILTER sources EXCLUDE REGEX "/commands/main\\.c$")
add_library(gradoku_program STATIC ${sources})
target_include_directories(gradoku_program PUBLIC .)

find_package(OpenMP REQUIRED COMPONENTS C)
target_link_libraries(gradoku_program PUBLIC gradoku_common OpenMP::OpenMP_C)

add_subdirectory(gzip)
add_subdirectory(input)
add_subdirectory(pages)
add_subdirectory(board)

add_executable(gradoku commands/main.c)
target_link_libraries(gradoku PRIVATE gradoku_program)
if(SKBUILD)
  install(TARGETS gradoku DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
