target_sources(gradoku_static PRIVATE
  chains.c line.c locked.c marks.c rounds.c singles.c solver.c subsets.c trials.c wings.c)
