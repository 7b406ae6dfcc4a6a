target_sources(gradoku_static PRIVATE attempt.c grids.c pit.c plan.c)
