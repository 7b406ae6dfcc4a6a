find_package(OpenMP REQUIRED COMPONENTS C)
find_package(Threads REQUIRED)

target_sources(gradoku_program PRIVATE cpus.c pace.c pipeline.c)
target_link_libraries(gradoku_program PUBLIC OpenMP::OpenMP_C Threads::Threads)
