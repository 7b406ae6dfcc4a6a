#include "generate/plan.h"

#include "columns/info.h"

static const gk_span easy_clues = {GRADOKU_EASY_CLUES, 38};

// Few puzzles reach a grade with more clues than this, so rating them sooner would be wasted.
static const uint8_t first_rated_clues[][GRADOKU_BEYOND + 1] = {
    [GRADOKU_CLASSIC] = {0, 32, 30, 30, 27, 24, 24, 30},
    [GRADOKU_DIAGONAL] = {0, 30, 28, 28, 25, 22, 18, 28},
};

static int image_of(gradoku_symmetry symmetry, int cell) {
    int row = row_of(cell), column = column_of(cell);
    const int images[] = {[GRADOKU_SYMMETRY_NONE] = cell,
                          [GRADOKU_SYMMETRY_ROTATE180] = CELLS - 1 - cell,
                          [GRADOKU_SYMMETRY_ROTATE90] = column * 9 + 8 - row,
                          [GRADOKU_SYMMETRY_MIRROR] = row * 9 + 8 - column,
                          [GRADOKU_SYMMETRY_FLIP] = (8 - row) * 9 + column,
                          [GRADOKU_SYMMETRY_TRANSPOSE] = column * 9 + row};
    return images[symmetry];
}

static void fill_tables(gk_plan *plan) {
    memcpy(plan->sights, plan->geometry.peers, sizeof plan->geometry.peers);
    for (int cell = 0; cell < CELLS; cell++)
        plan->cells[cell] = only_cell(cell);
    for (unsigned digits = 1; digits < 1 << DIGITS; digits++) {
        uint8_t *list = plan->digit_lists[digits], *rest = plan->digit_lists[digits & (digits - 1)];
        list[0] = (uint8_t)__builtin_ctz(digits);
        memcpy(list + 1, rest, DIGITS - 1);
        list[DIGITS] = rest[DIGITS] + 1;
    }
}

static void find_orbits(gk_plan *plan, gradoku_symmetry symmetry) {
    for (int cell = 0; cell < CELLS; cell++) {
        for (int next = cell; !has_cell(plan->orbits[cell], next); next = image_of(symmetry, next))
            plan->orbits[cell] |= only_cell(next);
        plan->orbit_sizes[cell] = (uint8_t)count_cells(plan->orbits[cell]);
        plan->leaders |= only_cell(first_cell(plan->orbits[cell]));
    }
}

static cell_set pattern_of(const gradoku_request *request) {
    cell_set pattern = 0;
    memcpy(&pattern, request->pattern, sizeof request->pattern);
    return pattern;
}

static bool are_aims_valid(const gradoku_request *request) {
    column_set aimed = 0;
    for (size_t i = 0; i < COUNT_OF(request->aims); i++) {
        gradoku_aim aim = request->aims[i];
        if (!aim.column)
            continue;
        const gradoku_column_info *info = gradoku_describe_column(aim.column);
        if (!info || info->type != GRADOKU_TYPE_NUMBER || has_column(aimed, aim.column) ||
            aim.range.least > aim.range.most)
            return false;
        aimed |= only_column(aim.column);
    }
    return true;
}

bool gk_request_is_valid(const gradoku_request *request) {
    int hardest = request->hardest;
    return IS_ZEROED(request->reserved) && gk_order_is_valid(&request->order) &&
           request->order.length > 0 && gradoku_symmetry_name(request->symmetry) &&
           (request->grade == GRADOKU_ANY || gradoku_grade_name((gradoku_grade)request->grade)) &&
           (hardest == GRADOKU_ANY || (hardest >= 0 && hardest < GRADOKU_PASS_COUNT)) &&
           request->clues.least <= request->clues.most &&
           request->rounds.least <= request->rounds.most && pattern_of(request) <= ALL_CELLS &&
           are_aims_valid(request);
}

static const char *choose_passes(gk_plan *plan, const gradoku_request *request) {
    const gradoku_order *order = &request->order;
    plan->order = *order;
    if (request->hardest != GRADOKU_ANY) {
        if (gradoku_order_position(order, request->hardest) < 0)
            return "that pass is not in the order";
        if (request->grade != GRADOKU_ANY &&
            request->grade != (int)gradoku_pass_grade(request->hardest))
            return "that pass is of another grade";
        int rank = gradoku_pass_rank(request->hardest);
        plan->hardest = (gk_span){rank, rank};
    } else if (request->grade == GRADOKU_BEYOND) {
        plan->hardest = (gk_span){RANK_SEARCH, RANK_SEARCH};
    } else {
        plan->hardest = (gk_span){RANK_SEARCH, RANK_NONE};
        for (int rank = 0; rank < RANK_SEARCH; rank++) {
            gradoku_pass pass = gradoku_pass_at_rank(rank);
            if (gradoku_order_position(order, pass) < 0 ||
                (request->grade != GRADOKU_ANY && request->grade != (int)gradoku_pass_grade(pass)))
                continue;
            plan->hardest.least = rank < plan->hardest.least ? rank : plan->hardest.least;
            plan->hardest.most = rank;
        }
        if (plan->hardest.most == RANK_NONE)
            return "the order has no pass of that grade";
        if (request->grade == GRADOKU_ANY || request->grade == GRADOKU_EASY)
            plan->hardest.least = RANK_NONE;
    }
    while (gradoku_pass_rank(plan->order.passes[plan->order.length - 1]) > plan->hardest.most)
        plan->order.passes[--plan->order.length] = 0;
    return NULL;
}

static void choose_clues(gk_plan *plan, const gradoku_request *request) {
    bool has_clues = request->clues.least > 0 || request->clues.most < UINT16_MAX;
    bool has_level = request->grade != GRADOKU_ANY || request->hardest != GRADOKU_ANY;
    gradoku_grade grade = gradoku_pass_grade(gradoku_pass_at_rank(plan->hardest.most));
    plan->minimal = request->minimal || (!has_clues && !has_level && !plan->pattern);
    plan->clues =
        (gk_span){request->clues.least, request->clues.most < CELLS ? request->clues.most : CELLS};
    if (plan->minimal) {
        plan->first_stop = (gk_span){0, 0};
    } else if (has_clues) {
        plan->first_stop = plan->clues;
    } else if (grade == GRADOKU_EASY) {
        plan->first_stop = easy_clues;
        plan->clues.least = easy_clues.least;
    } else {
        int clues = first_rated_clues[plan->geometry.diagonal][grade];
        plan->first_stop = (gk_span){clues, clues};
    }
}

static void list_aims(gk_plan *plan, const gradoku_request *request) {
    for (size_t i = 0; i < COUNT_OF(request->aims); i++) {
        gradoku_aim aim = request->aims[i];
        if (!aim.column)
            continue;
        int place = plan->aim_count++;
        uint32_t cost = gk_columns[aim.column].cost;
        for (; place > 0 && gk_columns[plan->aims[place - 1].column].cost > cost; place--)
            plan->aims[place] = plan->aims[place - 1];
        plan->aims[place] = aim;
    }
}

// Fresh diagonal grids need a nested trial often enough, and fresh classic ones almost never do.
static bool wants_classic_monsters(const gk_plan *plan) {
    return plan->hardest.least == RANK_NESTED_TRIAL && !plan->geometry.diagonal &&
           gradoku_order_position(&plan->order, GRADOKU_TRIAL) >= 0;
}

// Aims may be common or rare. So fresh grids and climbs take turns, and about equal shares of the
// time.
static void choose_climbs(gk_plan *plan) {
    enum { GRIDS_FOR_A_CLIMB = 2048, STEEP_SE = 90, STEEP_BRAID = 6 };
    bool out_of_reach = wants_classic_monsters(plan) || least_aimed(plan, GRADOKU_COLUMN_DEPTH) > 1;
    plan->steep = out_of_reach || least_aimed_se(plan) >= STEEP_SE ||
                  least_aimed(plan, GRADOKU_COLUMN_BRAID) >= STEEP_BRAID ||
                  (plan->pattern && plan->hardest.least >= RANK_TRIAL);
    plan->climb_period = out_of_reach || plan->pattern ? 1
                         : plan->aim_count             ? GRIDS_FOR_A_CLIMB
                                                       : 0;
}

// Ranks and GRADOKU_SEARCH may change between versions, and the puzzles of a seed may not.
static int lasting_number(int rank) {
    enum { UNFINISHED = 32 };
    int pass = gradoku_pass_at_rank(rank);
    return rank == RANK_SEARCH ? UNFINISHED : pass + (pass >= UNFINISHED);
}

// Different requests draw different grids, so sets made with one seed share no solutions.
static uint64_t seed_for(const gk_plan *plan, const gradoku_request *request) {
    const int demands[] = {lasting_number(plan->hardest.least),
                           lasting_number(plan->hardest.most),
                           plan->clues.least,
                           plan->clues.most,
                           plan->rounds.least,
                           plan->rounds.most,
                           plan->minimal,
                           request->symmetry};
    uint64_t seed = request->seed;
    for (size_t i = 0; i < COUNT_OF(demands); i++)
        seed = random_next(&(gk_random){seed}) + (uint64_t)demands[i];
    FOR_EACH_CELL(cell, plan->pattern)
        seed = random_next(&(gk_random){seed}) + (uint64_t)cell;
    for (const gradoku_aim *aim = plan->aims; aim < plan->aims + plan->aim_count; aim++)
        seed = random_next(&(gk_random){seed}) +
               ((uint64_t)aim->column << 32 | (uint64_t)aim->range.least << 16 | aim->range.most);
    return random_next(&(gk_random){seed});
}

const char *gk_make_plan(gk_plan *plan, gradoku_variant variant, const gradoku_request *request) {
    *plan = (gk_plan){.rounds = {request->rounds.least, request->rounds.most}};
    gk_geometry_init(&plan->geometry, variant);
    fill_tables(plan);
    find_orbits(plan, request->symmetry);
    plan->pattern = pattern_of(request);
    const char *obstacle = choose_passes(plan, request);
    if (obstacle)
        return obstacle;
    plan->is_confluent = gk_order_is_confluent(&plan->order);
    choose_clues(plan, request);
    list_aims(plan, request);
    choose_climbs(plan);
    plan->seed = seed_for(plan, request);
    if (plan->pattern)
        plan->clues.least = plan->clues.most = count_cells(plan->pattern);
    return NULL;
}
