target_sources(gradoku_program PRIVATE
  closing.c commands.c filters.c help.c options.c progress.c scan.c settings.c
  side_files.c tabulate.c)

# The commands.
target_sources(gradoku_program PRIVATE
  board.c explain.c orders.c passes.c rate.c solve.c split.c stats.c verify.c
  generate.c collection.c generate_options.c harvest.c requests.c)

add_executable(gradoku main.c)
target_link_libraries(gradoku PRIVATE gradoku_program)
