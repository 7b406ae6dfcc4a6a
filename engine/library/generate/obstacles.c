// Checks requests against what the definitions rule out, and what experience shows to be very rare.
#include "columns/info.h"
#include "generate/plan.h"
#include "scales/se/ratings.h"

// With fewer, a classic puzzle has several solutions (McGuire, Tugemann and Civario, 2012). Any
// puzzle has if two digits are missing, since they can be swapped.
enum { FEWEST_CLASSIC_CLUES = 17, FEWEST_DIAGONAL_CLUES = 8 };

// Two lines of a band or stack that have no clue could be swapped.
static bool has_twin_empty_lines(const gk_plan *plan) {
    for (int first = FIRST_ROW; first < FIRST_BOX; first += 3) {
        int empty = 0;
        for (int line = first; line < first + 3; line++)
            empty += !(plan->pattern & plan->geometry.unit_sets[line]);
        if (empty > 1)
            return true;
    }
    return false;
}

static const char *obstacle_in_pattern(const gk_plan *plan, const gradoku_request *request) {
    if (outside(plan->clues.least, (gk_span){request->clues.least, request->clues.most}))
        return "the pattern has another number of clues";
    FOR_EACH_CELL(cell, plan->pattern)
        if (plan->orbits[cell] & ~plan->pattern)
            return "the pattern lacks that symmetry";
    if (!plan->geometry.diagonal && has_twin_empty_lines(plan))
        return "the pattern leaves empty two rows of a band, or two columns of a stack, and those "
               "could be swapped";
    return NULL;
}

// The least number of clues, from `least` up, that whole orbits add up to. It may exceed CELLS.
static int fewest_in_orbits(const gk_plan *plan, int least) {
    cell_set totals = 1; // Bit n: some orbits have n cells together.
    FOR_EACH_CELL(leader, plan->leaders)
        totals |= totals << plan->orbit_sizes[leader];
    while (least <= CELLS && !has_cell(totals, least))
        least++;
    return least;
}

static const char *obstacle_in_counts(const gk_plan *plan) {
    if (plan->clues.least > CELLS)
        return "a grid has 81 cells";
    int fewest = plan->geometry.diagonal ? FEWEST_DIAGONAL_CLUES : FEWEST_CLASSIC_CLUES;
    if (plan->clues.most < fewest)
        return plan->geometry.diagonal ? "a puzzle with one solution has 8 clues or more"
                                       : "a classic puzzle with one solution has 17 clues or more";
    fewest = fewest_in_orbits(plan, plan->clues.least > fewest ? plan->clues.least : fewest);
    if (fewest > plan->clues.most)
        return "no pattern with that symmetry has that number of clues";
    if (plan->hardest.least == RANK_SEARCH)
        return fewest == CELLS ? "a full grid needs no pass" : NULL;

    if (fewest == CELLS && (plan->hardest.least != RANK_NONE || plan->minimal))
        return plan->minimal ? "a full grid is not minimal" : "a full grid needs no pass";
    if (gradoku_order_position(&plan->order, GRADOKU_HIDDEN_SINGLE) < 0 &&
        gradoku_order_position(&plan->order, GRADOKU_NAKED_SINGLE) < 0)
        return "only singles fill cells, and the order has none in time";
    bool only_singles = plan->hardest.most <= RANK_NAKED_SINGLE;
    if ((only_singles || fewest == CELLS) && plan->rounds.least > CELLS - fewest)
        return "a round of singles fills a cell at least, and there are too few blanks";
    if (plan->rounds.least > CANDIDATES)
        return "a round removes a candidate at least, and there are only 729";
    int fewest_rounds =
        plan->hardest.least > RANK_NAKED_SINGLE ? 2 : plan->clues.most < CELLS || plan->minimal;
    return plan->rounds.most < fewest_rounds ? "no such puzzle is done in so few rounds" : NULL;
}

// The passes that cannot finish any wanted puzzle between them: its hardest pass fired where all
// that the order tries earlier were stuck.
static pass_set insufficient_passes(const gk_plan *plan) {
    int step = 0;
    while (step < plan->order.length &&
           outside(gradoku_pass_rank(plan->order.passes[step]), plan->hardest))
        step++;
    return plan->hardest.least == RANK_NONE ? 0 : passes_before(&plan->order, step);
}

static bool needs_more_than_singles(const gk_plan *plan) {
    pass_set insufficient = insufficient_passes(plan);
    return has_pass(insufficient, GRADOKU_HIDDEN_SINGLE) &&
           has_pass(insufficient, GRADOKU_NAKED_SINGLE);
}

// One trial does all that locked candidates do.
static gk_span possible_depths(const gk_plan *plan) {
    pass_set insufficient = insufficient_passes(plan);
    int least = !needs_more_than_singles(plan)                 ? 0
                : has_pass(insufficient, GRADOKU_NESTED_TRIAL) ? 3
                : has_pass(insufficient, GRADOKU_TRIAL)        ? 2
                                                               : 1;
    int rank = plan->hardest.most;
    return (gk_span){least, rank <= RANK_NAKED_SINGLE ? 0 : rank <= RANK_CLAIMING ? 1 : UINT16_MAX};
}

static gk_span possible_se_ratings(const gk_plan *plan, bool is_sukaku) {
    // The easiest rating that Sudoku Explainer gives to the work of each pass.
    static const struct {
        gradoku_pass pass;
        int tenths;
    } ladder[] = {{GRADOKU_POINTING, SE_DIRECT_POINTING},
                  {GRADOKU_CLAIMING, SE_DIRECT_POINTING},
                  {GRADOKU_HIDDEN_PAIR, SE_DIRECT_PAIR},
                  {GRADOKU_HIDDEN_TRIPLE, SE_DIRECT_TRIPLET},
                  {GRADOKU_NAKED_PAIR, SE_NAKED_PAIR},
                  {GRADOKU_X_WING, SE_X_WING},
                  {GRADOKU_NAKED_TRIPLE, SE_NAKED_TRIPLET},
                  {GRADOKU_SWORDFISH, SE_SWORDFISH},
                  {GRADOKU_XY_WING, SE_XY_WING},
                  {GRADOKU_XYZ_WING, SE_XYZ_WING}};
    size_t rung = 0;
    while (rung < COUNT_OF(ladder) && has_pass(insufficient_passes(plan), ladder[rung].pass))
        rung++;
    int least = rung < COUNT_OF(ladder) ? ladder[rung].tenths : SE_UNIQUE_RECTANGLE;
    if (is_sukaku && least > SUKAKU_TWO_LINKS)
        least = SUKAKU_TWO_LINKS;
    int rank = plan->hardest.most;
    return (gk_span){needs_more_than_singles(plan) ? least : 0,
                     rank <= RANK_NAKED_SINGLE ? SE_NAKED_SINGLE
                     : rank <= RANK_CLAIMING   ? SE_CLAIMING
                                               : SE_UNSOLVED};
}

static const char *obstacle_in_se(const gk_plan *plan, gradoku_column column, gk_span wanted) {
    int least = wanted.least;
    bool is_sukaku = column == GRADOKU_COLUMN_SE_SUKAKU;
    while (!is_se_rating(least, is_sukaku))
        least++;
    bool wants_full_grids = wanted.least == 0 && plan->clues.least == CELLS; // They rate zero.
    if (least > wanted.most && !wants_full_grids)
        return "no puzzle has such a Sudoku Explainer rating";
    gk_span possible = possible_se_ratings(plan, is_sukaku);
    if (least > possible.most)
        return "that grade has lower Sudoku Explainer ratings";
    if ((column == GRADOKU_COLUMN_SE || is_sukaku) && wanted.most < possible.least)
        return "that grade has higher Sudoku Explainer ratings";
    return NULL;
}

static const char *obstacle_in_aim(const gk_plan *plan, gradoku_aim aim) {
    gk_span wanted = {aim.range.least, aim.range.most}, depths = possible_depths(plan);
    bool is_unfinished = plan->hardest.least == RANK_SEARCH;
    if (plan->geometry.diagonal && gk_columns[aim.column].only_classic)
        return "that scale is defined for classic grids";
    if (wanted.least > gk_columns[aim.column].most)
        return "no puzzle has so high a value";
    switch (aim.column) {
    case GRADOKU_COLUMN_SE:
    case GRADOKU_COLUMN_SE_EP:
    case GRADOKU_COLUMN_SE_ED:
    case GRADOKU_COLUMN_SE_SUKAKU:
        return obstacle_in_se(plan, aim.column, wanted);
    case GRADOKU_COLUMN_DEPTH:
        return wanted.least > depths.most   ? "that grade has a lower depth"
               : wanted.most < depths.least ? "that grade has a greater depth"
                                            : NULL;
    case GRADOKU_COLUMN_BRAID: // Singles are B0, and locked candidates B1.
        return wanted.least > depths.most             ? "that grade has lower braid ratings"
               : wanted.most == 0 && depths.least > 0 ? "that grade has higher braid ratings"
                                                      : NULL;
    case GRADOKU_COLUMN_MINIMAL: // A puzzle that is minimal under a symmetry may yet have a clue to
                                 // spare.
        return wanted.most == 0 && plan->minimal && plan->leaders == ALL_CELLS
                   ? "the puzzles of this request are all minimal"
                   : NULL;
    case GRADOKU_COLUMN_LEFT:
        return is_unfinished      ? (wanted.most == 0 ? "that grade leaves cells open" : NULL)
               : wanted.least > 0 ? "only the grade beyond leaves cells open"
                                  : NULL;
    default:
        return NULL;
    }
}

static const char *find_obstacle(const gk_plan *plan, const gradoku_request *request) {
    const char *obstacle = plan->pattern ? obstacle_in_pattern(plan, request) : NULL;
    for (int i = 0; !obstacle && i < plan->aim_count; i++)
        obstacle = obstacle_in_aim(plan, plan->aims[i]);
    return obstacle ? obstacle : obstacle_in_counts(plan);
}

// The limits are roughly where a core finds no more than a few puzzles a second.
static const char *plan_warning(const gk_plan *plan) {
    bool diagonal = plan->geometry.diagonal, symmetric = plan->leaders != ALL_CELLS;
    if (plan->clues.most <= (diagonal ? 14 : 19) + (symmetric ? 2 : 0))
        return "puzzles with so few clues are very rare";
    if (plan->minimal && plan->clues.least >= (diagonal ? 23 : 30) + (symmetric ? 6 : 0))
        return "minimal puzzles with so many clues are very rare";
    if (plan->minimal && plan->rounds.most <= 4)
        return "minimal puzzles that take so few rounds are very rare";
    if (plan->hardest.least > RANK_NAKED_SINGLE && plan->clues.least >= 60)
        return "puzzles with so many clues very seldom need more than singles";
    if (plan->hardest.least == RANK_SEARCH &&
        gradoku_order_position(&plan->order, diagonal ? GRADOKU_NESTED_TRIAL : GRADOKU_TRIAL) >= 0)
        return "puzzles beyond this order are very rare";
    if (plan->hardest.least == RANK_TRIDAGON || least_aimed(plan, GRADOKU_COLUMN_GUARDIANS) > 0)
        return "puzzles with a tridagon are very rare";
    enum { HIGHEST_CLIMBED_SE = 100 };
    if (least_aimed_se(plan) > HIGHEST_CLIMBED_SE)
        return "puzzles with so high a Sudoku Explainer rating are very rare";
    if (least_aimed(plan, GRADOKU_COLUMN_DEPTH) > 2)
        return "puzzles of so great a depth are very rare";
    return NULL;
}

gradoku_request gradoku_default_request(void) {
    return (gradoku_request){.order = gk_standard_order(),
                             .grade = GRADOKU_ANY,
                             .hardest = GRADOKU_ANY,
                             .clues = {0, UINT16_MAX},
                             .rounds = {0, UINT16_MAX}};
}

gradoku_error gradoku_request_check(gradoku_variant variant, const gradoku_request *request,
                                    const char **remark) {
    if (remark)
        *remark = NULL;
    if (!request || !gradoku_variant_name(variant) || !gk_request_is_valid(request))
        return GRADOKU_ERROR_ARGUMENT;
    gk_plan plan;
    const char *obstacle = gk_make_plan(&plan, variant, request);
    obstacle = obstacle ? obstacle : find_obstacle(&plan, request);
    if (remark)
        *remark = obstacle ? obstacle : plan_warning(&plan);
    return obstacle ? GRADOKU_ERROR_IMPOSSIBLE : GRADOKU_SUCCESS;
}

size_t gradoku_request_grain(gradoku_variant variant, const gradoku_request *request) {
    enum { FEWEST_ATTEMPTS = 128 };
    gk_plan plan;
    if (gradoku_request_check(variant, request, NULL) || gk_make_plan(&plan, variant, request))
        return 0;
    return plan.climb_period == 1 ? 1 : FEWEST_ATTEMPTS;
}
