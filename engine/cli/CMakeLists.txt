target_sources(gradoku_program PRIVATE
  closing.c commands.c excluded.c help.c options.c progress.c scan.c settings.c
  side_files.c tabulate.c)

# One file for each command.
target_sources(gradoku_program PRIVATE board.c)
target_sources(gradoku_program PRIVATE explain.c)
target_sources(gradoku_program PRIVATE generate.c collection.c generate_options.c harvest.c)
target_sources(gradoku_program PRIVATE orders.c)
target_sources(gradoku_program PRIVATE passes.c)
target_sources(gradoku_program PRIVATE rate.c)
target_sources(gradoku_program PRIVATE solve.c)
target_sources(gradoku_program PRIVATE split.c)
target_sources(gradoku_program PRIVATE stats.c)
target_sources(gradoku_program PRIVATE verify.c)

add_executable(gradoku main.c)
target_link_libraries(gradoku PRIVATE gradoku_program)
