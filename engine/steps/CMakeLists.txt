target_sources(gradoku_static PRIVATE
  branching.c chains.c line.c locked.c marks.c rounds.c singles.c solver.c step.c subsets.c trials.c
  wings.c wording.c)
