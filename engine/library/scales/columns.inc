// The columns: one row for each. A file that needs a table of them defines COLUMN to pick its fields,
// and includes this file.
//
//   number   Its gradoku_column, less the prefix. Statistics are written in that sequence.
//   name     As users spell it.
//   type     Its gradoku_type, less the prefix, which also says how it is filtered and written.
//   scale    It is filled by gk_fill_SCALE, in this folder,
//   work     which is this gradoku_work, less the prefix,
//   needs    and reads these columns.
//   meaning  In a line.
//
// The rest are members of gradoku_column_info. A `cost` changes only the sequence in which filters
// run, and the size of blocks. OF and the sets of columns are defined in columns/info.c.

// clang-format off
COLUMN(STATUS, status, NAME, solutions, SEARCH, 0,
       "Whether the puzzle has exactly one solution",
       .names = gk_status_names, .cost = 3000, .yields = SEARCHED)
COLUMN(SOLUTION, solution, GRID, solutions, SEARCH, 0,
       "The solution",
       .only_ok = true, .cost = 3000, .yields = SEARCHED)
COLUMN(SOLUTIONS, solutions, NUMBER, solutions, SEARCH, 0,
       "How many solutions there are, up to a limit",
       .cost = 3000, .yields = SEARCHED, .most = INT64_MAX)

COLUMN(GRADE, grade, NAME, rating, RATING, 0,
       "What a solver must know",
       .only_ok = true, .names = gk_grade_names, .cost = 5000, .yields = RATED)
COLUMN(HARDEST, hardest, PASS, rating, RATING, 0,
       "The hardest pass that fired",
       .only_ok = true, .names = gk_pass_names, .cost = 5000, .yields = RATED)
COLUMN(TALLIES, tallies, TALLIES, rating, RATING, 0,
       "The rounds in which each pass fired",
       .only_ok = true, .cost = 5000, .yields = RATED, .most = CANDIDATES)
COLUMN(ROUNDS, rounds, NUMBER, rating, RATING, 0,
       "The sum of the tallies",
       .only_ok = true, .cost = 5000, .yields = RATED, .most = CANDIDATES)
COLUMN(EFFORT, effort, NUMBER, rating, RATING, 0,
       "A score that orders puzzles by how long people take",
       .only_ok = true, .cost = 5000, .yields = RATED, .most = MOST_EFFORT)
COLUMN(LEFT, left, NUMBER, rating, RATING, 0,
       "The open cells when the order ended",
       .only_ok = true, .cost = 5000, .yields = RATED, .most = CELLS)
COLUMN(STALLED, stalled, GRID, rating, RATING, OF(SOLUTION),
       "The grid when the order ended",
       .only_ok = true, .cost = 5000, .yields = RATED)
COLUMN(CELL_ROUND, cell_round, CELL_WORDS, rating, RATING, 0,
       "For each cell, the round that filled it",
       .only_ok = true, .cost = 6000, .yields = RATED, .most = CANDIDATES)
COLUMN(CELL_PASS, cell_pass, CELL_BYTES, rating, RATING, 0,
       "For each cell, the code of the pass that unlocked it",
       .only_ok = true, .cost = 6000, .yields = RATED, .most = GRADOKU_NEVER_FILLED)
COLUMN(CELL_GRADE, cell_grade, CELL_BYTES, rating, RATING, 0,
       "For each cell, the code of the highest grade needed to get to it",
       .only_ok = true, .cost = 6000, .yields = RATED, .most = GRADOKU_BEYOND + 1)

COLUMN(CLUES, clues, NUMBER, clues, READING, 0,
       "The number of given cells",
       .cost = 20, .most = CELLS)
COLUMN(LEAST_IN_UNIT, least_in_unit, NUMBER, least_in_unit, READING, 0,
       "The fewest clues in any row, column or box",
       .cost = 50, .most = DIGITS)
COLUMN(CANONICAL, canonical, GRID, canonical, READING, 0,
       "The least equivalent form, which serves as an id",
       .only_grids = true, .cost = 400)
COLUMN(FINGERPRINT, fingerprint, LETTERS, fingerprint, READING, OF(CANONICAL),
       "A short id that is the same for equivalent puzzles",
       .only_grids = true, .cost = 500, .yields = OF(CANONICAL))

COLUMN(MINIMAL, minimal, NUMBER, minimal, FURTHER, 0,
       "1 if no single clue can go, and otherwise 0",
       .only_ok = true, .only_grids = true, .cost = 6000, .most = 1)
COLUMN(REQUIRED, required, PASSES, required, FURTHER, OF(SOLUTION) | OF(HARDEST) | OF(TALLIES),
       "The passes that the puzzle cannot do without",
       .only_ok = true, .may_be_empty = true, .cost = 15000)

COLUMN(GUARDIANS, guardians, NUMBER, guardians, FURTHER, OF(SOLUTION),
       "The fewest guardians of any tridagon, where the basics stall",
       .only_ok = true, .may_be_empty = true, .cost = 4000, .most = 12 * (DIGITS - 3))

// The scales that others have defined, for classic puzzles.
#define FOREIGN_SCALE .only_ok = true, .only_classic = true, .only_grids = true

COLUMN(DEPTH, depth, NUMBER, braids, FURTHER, OF(SOLUTION),
       "How deep trials must be nested to solve it with singles",
       FOREIGN_SCALE, .cost = 7000, .takes_limit = true, .most = 4)
COLUMN(BRAID, braid, NUMBER, braids, FURTHER, OF(SOLUTION),
       "The B, BxB or BxBB rating that goes with the depth",
       FOREIGN_SCALE, .cost = 25000, .yields = OF(DEPTH), .takes_limit = true, .most = CELLS,
       .within = GRADOKU_COLUMN_DEPTH)

COLUMN(SE, se, NUMBER, se, FURTHER, OF(SOLUTION),
       "The Sudoku Explainer rating",
       FOREIGN_SCALE, .decimals = 1, .cost = 40000, .yields = OF(SE_BOUND) | FIRST_STEPS,
       .takes_limit = true, .bound = GRADOKU_COLUMN_SE_BOUND, .most = SE_UNSOLVED)
COLUMN(SE_BOUND, se_bound, NAME, se, FURTHER, OF(SOLUTION),
       "Whether that rating is exact, or only a lower bound",
       FOREIGN_SCALE, .names = gk_bound_names, .cost = 40000, .yields = OF(SE) | FIRST_STEPS,
       .takes_limit = true)
COLUMN(SE_EP, se_ep, NUMBER, se, FURTHER, OF(SOLUTION),
       "The Sudoku Explainer rating up to the first placement",
       FOREIGN_SCALE, .decimals = 1, .cost = 20000, .yields = FIRST_STEPS, .most = SE_UNSOLVED)
COLUMN(SE_ED, se_ed, NUMBER, se, FURTHER, OF(SOLUTION),
       "The Sudoku Explainer rating of the first step",
       FOREIGN_SCALE, .decimals = 1, .cost = 20000, .yields = FIRST_STEPS, .most = SE_UNSOLVED)
COLUMN(SE_SUKAKU, se_sukaku, NUMBER, sukaku, FURTHER, OF(SOLUTION),
       "The Sukaku Explainer rating",
       FOREIGN_SCALE, .decimals = 1, .cost = 60000, .takes_limit = true, .most = SE_UNSOLVED)
// clang-format on

#undef FOREIGN_SCALE
#undef COLUMN
