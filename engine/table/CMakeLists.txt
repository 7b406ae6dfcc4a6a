target_sources(gradoku_program PRIVATE
  columns.c engines.c format.c rows.c seen.c statistics.c table.c where.c where_parse.c)
target_sources(gradoku_program PRIVATE figures.c required.c se.c)
target_sources(gradoku_program PRIVATE groups.c order_text.c rated_files.c rated_row.c)
