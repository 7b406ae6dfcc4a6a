// The catalogue: one row for each pass, easiest first. A row's place here is the pass's rank.
//
// A file that needs a table of passes defines PASS to pick its fields, and includes this file.
//
//   number    Its gradoku_pass, less the prefix. That is fixed once it has been released.
//   name      As users spell it. Its fast kernel is gk_NAME.
//   grade     Its gradoku_grade, less the prefix.
//   form      Of that kernel: `sliced` across many puzzles, `digitwise` across their digits, or
//             `solo`, for one puzzle at a time.
//   tier      Which other passes it may share a batch with; see passes/kernels.h.
//   packed    Its form for a board in registers is gk_packed_PACKED; see passes/packed/board.h.
//             It may be `none`.
//   plain     Its finder in the plain implementation is gk_plain_PLAIN. A family may share one.
//   size      Those two forms are told this.
//   unique    Whether it assumes that the puzzle has only one solution.
//   pattern   What it looks for, in a line.

// clang-format off
//   number            name              grade    form       tier     packed           plain             size unique
//   pattern
PASS(HIDDEN_SINGLE,    hidden_single,    EASY,    sliced,    CHEAP,   basics,          hidden_single,    0,   false,
     "A digit fits in only one cell of a unit")
PASS(NAKED_SINGLE,     naked_single,     EASY,    sliced,    CHEAP,   basics,          naked_single,     0,   false,
     "A cell has only one candidate")
PASS(POINTING,         pointing,         MEDIUM,  sliced,    CHEAP,   basics,          locked,           0,   false,
     "A digit's places in a box all lie in one line")
PASS(CLAIMING,         claiming,         MEDIUM,  sliced,    CHEAP,   basics,          locked,           0,   false,
     "A digit's places in a line all lie in one box")
PASS(NAKED_PAIR,       naked_pair,       HARD,    sliced,    SUBSETS, naked_subset,    naked_subset,     2,   false,
     "Two cells of a unit hold only two digits")
PASS(HIDDEN_PAIR,      hidden_pair,      HARD,    sliced,    SUBSETS, hidden_subset,   hidden_subset,    2,   false,
     "Two digits fit in only two cells of a unit")
PASS(NAKED_TRIPLE,     naked_triple,     HARD,    sliced,    SUBSETS, naked_subset,    naked_subset,     3,   false,
     "Three cells of a unit hold only three digits")
PASS(HIDDEN_TRIPLE,    hidden_triple,    HARD,    sliced,    SUBSETS, hidden_subset,   hidden_subset,    3,   false,
     "Three digits fit in only three cells of a unit")
PASS(NAKED_QUAD,       naked_quad,       HARD,    sliced,    SUBSETS, naked_subset,    naked_subset,     4,   false,
     "Four cells of a unit hold only four digits")
PASS(HIDDEN_QUAD,      hidden_quad,      HARD,    sliced,    SUBSETS, hidden_subset,   hidden_subset,    4,   false,
     "Four digits fit in only four cells of a unit")
PASS(X_WING,           x_wing,           EXPERT,  digitwise, SOLO,    fish,            fish,             2,   false,
     "Two rows confine a digit to two columns, or vice versa")
PASS(SWORDFISH,        swordfish,        EXPERT,  digitwise, SOLO,    fish,            fish,             3,   false,
     "An x_wing with three rows or columns")
PASS(REMOTE_PAIR,      remote_pair,      EXPERT,  solo,      SOLO,    remote_pair,     remote_pair,      0,   false,
     "A cell sees both x and y of a chain of cells {x,y}")
PASS(BUG,              bug,              EXPERT,  solo,      SOLO,    bug,             bug,              0,   true,
     "But for one candidate, every cell and every digit would have two choices")
PASS(SKYSCRAPER,       skyscraper,       EXPERT,  digitwise, SOLO,    skyscraper,      two_links,        0,   false,
     "Two parallel lines have two places for a digit, and one of each line up")
PASS(TWO_STRING_KITE,  two_string_kite,  EXPERT,  digitwise, SOLO,    kite,            two_links,        0,   false,
     "A row and a column have two places for a digit, and meet in a box")
PASS(TURBOT_FISH,      turbot_fish,      EXPERT,  digitwise, SOLO,    turbot_fish,     chain,            2,   false,
     "A chain on one digit with at most two strong links")
PASS(EMPTY_RECTANGLE,  empty_rectangle,  EXPERT,  digitwise, SOLO,    empty_rectangle, empty_rectangle,  0,   false,
     "A digit's places in a box form a cross, and a line outside has two")
PASS(XY_WING,          xy_wing,          EXPERT,  solo,      SOLO,    xy_wing,         pivot_wing,       2,   false,
     "A cell {x,y} sees cells {x,z} and {y,z}")
PASS(XYZ_WING,         xyz_wing,         EXPERT,  solo,      SOLO,    xyz_wing,        pivot_wing,       3,   false,
     "A cell {x,y,z} sees cells {x,z} and {y,z}")
PASS(W_WING,           w_wing,           EXPERT,  solo,      SOLO,    w_wing,          w_wing,           0,   false,
     "Two cells {x,y} are joined by a strong link on x")
PASS(UNIQUE_RECTANGLE, unique_rectangle, EXPERT,  solo,      SOLO,    rectangle,       unique_rectangle, 0,   true,
     "Four corners with the same two digits would give two solutions")
PASS(SIMPLE_COLOURING, simple_colouring, EXPERT,  digitwise, SOLO,    colouring,       simple_colouring, 0,   false,
     "A digit's strong links split its places into two colours")
PASS(MULTI_COLOURING,  multi_colouring,  EXPERT,  digitwise, SOLO,    multi_colouring, multi_colouring,  0,   false,
     "A colour of one group of a digit sees a colour of another")
PASS(FINNED_X_WING,    finned_x_wing,    EXPERT,  digitwise, FINNED,  finned_fish,     finned_fish,      2,   false,
     "An x_wing but for a few places, the fins")
PASS(FINNED_SWORDFISH, finned_swordfish, EXPERT,  digitwise, FINNED,  finned_fish,     finned_fish,      3,   false,
     "A swordfish but for a few places, the fins")
PASS(JELLYFISH,        jellyfish,        EXPERT,  digitwise, SOLO,    fish,            fish,             4,   false,
     "An x_wing with four rows or columns")
PASS(FINNED_JELLYFISH, finned_jellyfish, EXPERT,  digitwise, FINNED,  finned_four,     finned_fish,      4,   false,
     "A jellyfish but for a few places, the fins")
PASS(WXYZ_WING,        wxyz_wing,        MASTER,  solo,      SOLO,    none,            als_xz,           4,   false,
     "Three cells with four digits, and a cell with two of them")
PASS(SUE_DE_COQ,       sue_de_coq,       MASTER,  solo,      SOLO,    none,            sue_de_coq,       0,   false,
     "Cells where a box meets a line, with others in each, use up their digits")
PASS(X_CHAIN,          x_chain,          MASTER,  digitwise, SOLO,    x_chain,         chain,            ANY, false,
     "A chain on one digit")
PASS(XY_CHAIN,         xy_chain,         MASTER,  solo,      SOLO,    xy_chain,        chain,            ANY, false,
     "A chain of cells with two candidates")
PASS(ALS_XZ,           als_xz,           MASTER,  solo,      SOLO,    none,            als_xz,           0,   false,
     "Two sets of cells, each with a digit to spare, cannot both have x")
PASS(AIC,              aic,              MASTER,  solo,      SOLO,    aic,             chain,            ANY, false,
     "A chain with links of every kind")
PASS(GROUPED_AIC,      grouped_aic,      MASTER,  solo,      SOLO,    none,            chain,            ANY, false,
     "An aic that may pass through a digit's places where a box meets a line")
PASS(ALS_XY_WING,      als_xy_wing,      MASTER,  solo,      SOLO,    none,            als_chain,        3,   false,
     "An als_chain of at most three sets")
PASS(ALS_CHAIN,        als_chain,        MASTER,  solo,      SOLO,    none,            als_chain,        ANY, false,
     "A chain of sets of cells, each with a digit to spare")
PASS(TRIDAGON,         tridagon,         MASTER,  solo,      SOLO,    none,            tridagon,         0,   false,
     "Twelve cells in four boxes cannot be filled with just three digits")
PASS(TRIAL,            trial,            EXTREME, solo,      SOLO,    trial,           trial,            1,   false,
     "A candidate leads to a contradiction by singles")
PASS(NESTED_TRIAL,     nested_trial,     MONSTER, solo,      SLOW,    nested_trial,    trial,            2,   false,
     "A candidate leads to a contradiction by trials")
// clang-format on

#undef PASS
