target_sources(gradoku_program PRIVATE compare.c corpus.c lineup.c optimise.c results.c)
