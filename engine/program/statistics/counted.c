#include "statistics/counted.h"

// clang-format off
const counted_column counted_columns[GRADOKU_COLUMN_COUNT] = {
    [GRADOKU_COLUMN_STATUS] = {.table = "status"},
    [GRADOKU_COLUMN_GRADE] = {"grade", .chart = {CHART_BARS, "Grade", "Grades", "What a solver must know."}},
    [GRADOKU_COLUMN_HARDEST] = {"hardest", .chart = {CHART_BARS, "Pass", "Hardest passes",
        "The pass that set each grade. Puzzles that the order did not finish are under search."}},
    [GRADOKU_COLUMN_TALLIES] = {"used", .chart = {CHART_BARS, "Pass", "Passes used",
        "Puzzles in which the pass fired."}},
    [GRADOKU_COLUMN_ROUNDS] = {"rounds", .chart = {CHART_WITHIN_GRADES, "Rounds", "Rounds within each grade",
        "How long the work is. Each grade is drawn to its own scale."}},
    [GRADOKU_COLUMN_EFFORT] = {"effort", .chart = {CHART_WITHIN_GRADES, "Effort", "Effort within each grade",
        "In bands, each about a quarter above the last. A quartile is given as the band that holds it."}, .is_banded = true},
    [GRADOKU_COLUMN_CLUES] = {"clues", .chart = {CHART_GRADE_SHARES, "Clues", "Clues against grade",
        "The share of each grade among the puzzles with that many clues."}},
    [GRADOKU_COLUMN_MINIMAL] = {"minimal", .chart = {CHART_BARS, "Minimal", "Minimal puzzles",
        "1 stands for a puzzle from which no single clue can go."}},
    [GRADOKU_COLUMN_REQUIRED] = {"required", .chart = {CHART_BARS, "Pass", "Passes required",
        "Puzzles that cannot do without the pass, unless by a harder one than they use."}},
    [GRADOKU_COLUMN_DEPTH] = {"depth", .chart = {CHART_BARS, "Depth", "Trial depth",
        "How deep trials must be nested, with nothing but singles inside them."}},
    [GRADOKU_COLUMN_BRAID] = {"braid", .chart = {CHART_BARS, "Braid", "Braid ratings",
        "The longest braid needed: B up to depth 1, BxB at depth 2, and BxBB at depth 3."}},
    [GRADOKU_COLUMN_SE] = {"se", .chart = {CHART_HISTOGRAM, "Rating", "Sudoku Explainer ratings",
        "The hardest step. Any lower bounds are marked +, and drawn apart to their own scale."}},
    [GRADOKU_COLUMN_SE_EP] = {"se_ep", .chart = {CHART_HISTOGRAM, "EP", "Sudoku Explainer's first placement",
        "The hardest step up to the first that places a digit."}},
    [GRADOKU_COLUMN_SE_ED] = {"se_ed", .chart = {CHART_HISTOGRAM, "ED", "Sudoku Explainer's first step",
        "The rating of the first step of any kind."}},
    [GRADOKU_COLUMN_SE_SUKAKU] = {"se_sukaku", .chart = {CHART_HISTOGRAM, "Rating", "Sukaku Explainer ratings",
        "The hardest step, with the techniques that this later program adds."}},
};
// clang-format on
