target_sources(gradoku_program PRIVATE
  columns.c engines.c figures.c format.c groups.c order_text.c rated_files.c rated_row.c required.c
  rows.c se.c seen.c statistics.c table.c verdict.c verified.c where.c where_parse.c)
