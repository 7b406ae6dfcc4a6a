target_sources(gradoku_program PRIVATE
  choice.c grid_rows.c grids.c json.c json_syntax.c json_values.c lines.c parser.c reading.c
  survey.c tables.c xml.c)
