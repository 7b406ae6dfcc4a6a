enable_language(CXX)
find_package(benchmark REQUIRED)

add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${GRADOKU_WERROR}>:-Werror>)

add_executable(gradoku_bench engine.c harness.cc main.c text.c)
target_link_libraries(gradoku_bench PRIVATE gradoku_program benchmark::benchmark)
target_compile_definitions(gradoku_bench PRIVATE
  DEFAULT_CORPUS="${PROJECT_SOURCE_DIR}/datasets/starter-40k.txt.gz")

# lanes.c is compiled as the kernels are, once for each instruction set.
foreach(isa IN LISTS GRADOKU_ISAS)
  add_library(bench_lanes_${isa} OBJECT lanes.c)
  target_link_libraries(bench_lanes_${isa} PRIVATE kernels_${isa})
  target_include_directories(bench_lanes_${isa} PRIVATE
    ${PROJECT_SOURCE_DIR}/engine/program ${PROJECT_SOURCE_DIR}/engine/common)
  target_sources(gradoku_bench PRIVATE $<TARGET_OBJECTS:bench_lanes_${isa}>)
endforeach()

# The program itself, with a stopwatch around each stage of its pipeline.
add_executable(gradoku_stages stages.c ${PROJECT_SOURCE_DIR}/engine/program/commands/main.c)
target_link_libraries(gradoku_stages PRIVATE gradoku_program)
target_link_options(gradoku_stages PRIVATE LINKER:--wrap=pipeline_run,--wrap=pipeline_share)
