// A user's program, written from gradoku.h of release f4e7b49. It makes every call and reads every
// member, and prints what it learns for comparison with header.txt. It leaves alone what a later
// version may change: sizes, reserved bytes, wording, and the values that follow the last pass.
#include <gradoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : stop_at(#condition))
#define MUST(call) CHECK((call) == GRADOKU_SUCCESS)

enum { EASY, CHAINS, MULTIPLE, UNSOLVABLE, CONFLICT, PUZZLES };
static const gradoku_grid puzzles[PUZZLES] = {
    {"..5613.7.7...4..36.....9..4..1.3.6922.4...5.3536.8.7..6..8.....14..5...9.8.1274.."},
    {"34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1.."},
    {"1.9..785........1...43.8..7.........5..9..3.......6.8.9...2.17..32.....4...8....."},
    {"1.9..785.2......1...43.8..7.........5..9..3...7...6.8.9...2.17..32.....4...8....."},
    {"1.9..785........1...43.8..7.........5..9..3...7...6.8.9...2.17..32.....4...8...7."},
};

static void stop_at(const char *condition) {
    printf("not true: %s\n", condition);
    exit(EXIT_FAILURE);
}

static int count_marks(const gradoku_marks *marks) {
    int count = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        count += __builtin_popcount(marks->cells[cell]);
    return count;
}

static const char *unit_name(int unit) {
    return unit == GRADOKU_NO_UNIT ? "-" : gradoku_unit_name(unit);
}

#define SHOW_NAMES(type, name_of, ...)                                                             \
    do {                                                                                           \
        const type values[] = {__VA_ARGS__};                                                       \
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)                                \
            printf("%s ", name_of(values[i]));                                                     \
        puts("in " #name_of);                                                                      \
    } while (0)

static const char *column_name(gradoku_column column) {
    return gradoku_describe_column(column)->name;
}

static void show_names(void) {
    SHOW_NAMES(gradoku_pass, gradoku_pass_name, GRADOKU_NONE, GRADOKU_HIDDEN_SINGLE,
               GRADOKU_NAKED_SINGLE, GRADOKU_POINTING, GRADOKU_CLAIMING, GRADOKU_NAKED_PAIR,
               GRADOKU_HIDDEN_PAIR, GRADOKU_NAKED_TRIPLE, GRADOKU_HIDDEN_TRIPLE, GRADOKU_NAKED_QUAD,
               GRADOKU_HIDDEN_QUAD, GRADOKU_X_WING, GRADOKU_SWORDFISH, GRADOKU_TURBOT_FISH,
               GRADOKU_XY_WING, GRADOKU_XYZ_WING, GRADOKU_W_WING, GRADOKU_JELLYFISH,
               GRADOKU_X_CHAIN, GRADOKU_XY_CHAIN, GRADOKU_AIC, GRADOKU_TRIAL, GRADOKU_NESTED_TRIAL,
               GRADOKU_SKYSCRAPER, GRADOKU_TWO_STRING_KITE, GRADOKU_EMPTY_RECTANGLE,
               GRADOKU_FINNED_X_WING, GRADOKU_FINNED_SWORDFISH, GRADOKU_SIMPLE_COLOURING,
               GRADOKU_REMOTE_PAIR, GRADOKU_UNIQUE_RECTANGLE, GRADOKU_BUG, GRADOKU_ALS_XZ,
               GRADOKU_SEARCH);
    SHOW_NAMES(gradoku_column, column_name, GRADOKU_COLUMN_STATUS, GRADOKU_COLUMN_GRADE,
               GRADOKU_COLUMN_HARDEST, GRADOKU_COLUMN_TALLIES, GRADOKU_COLUMN_CLUES,
               GRADOKU_COLUMN_ROUNDS, GRADOKU_COLUMN_LEFT, GRADOKU_COLUMN_STALLED,
               GRADOKU_COLUMN_SOLUTION, GRADOKU_COLUMN_SOLUTIONS, GRADOKU_COLUMN_REQUIRED,
               GRADOKU_COLUMN_SE, GRADOKU_COLUMN_SE_BOUND, GRADOKU_COLUMN_CANONICAL,
               GRADOKU_COLUMN_MINIMAL, GRADOKU_COLUMN_DEPTH, GRADOKU_COLUMN_BRAID,
               GRADOKU_COLUMN_SE_EP, GRADOKU_COLUMN_SE_ED, GRADOKU_COLUMN_EFFORT);
    SHOW_NAMES(gradoku_grade, gradoku_grade_name, GRADOKU_EASY, GRADOKU_MEDIUM, GRADOKU_HARD,
               GRADOKU_EXPERT, GRADOKU_MASTER, GRADOKU_EXTREME, GRADOKU_MONSTER, GRADOKU_BEYOND);
    SHOW_NAMES(gradoku_status, gradoku_status_name, GRADOKU_OK, GRADOKU_MULTIPLE,
               GRADOKU_UNSOLVABLE, GRADOKU_CONFLICT, GRADOKU_MALFORMED);
    SHOW_NAMES(gradoku_verdict, gradoku_verdict_name, GRADOKU_VERDICT_CORRECT,
               GRADOKU_VERDICT_INCOMPLETE, GRADOKU_VERDICT_WRONG, GRADOKU_VERDICT_MALFORMED);
    SHOW_NAMES(gradoku_variant, gradoku_variant_name, GRADOKU_CLASSIC, GRADOKU_DIAGONAL);
    SHOW_NAMES(gradoku_symmetry, gradoku_symmetry_name, GRADOKU_SYMMETRY_NONE,
               GRADOKU_SYMMETRY_ROTATE180, GRADOKU_SYMMETRY_ROTATE90, GRADOKU_SYMMETRY_MIRROR,
               GRADOKU_SYMMETRY_FLIP, GRADOKU_SYMMETRY_TRANSPOSE);
    SHOW_NAMES(gradoku_isa, gradoku_isa_name, GRADOKU_ISA_AUTO, GRADOKU_ISA_PORTABLE,
               GRADOKU_ISA_AVX2, GRADOKU_ISA_AVX512);
    SHOW_NAMES(int, gradoku_unit_name, GRADOKU_FIRST_ROW, GRADOKU_FIRST_COLUMN, GRADOKU_FIRST_BOX,
               GRADOKU_FIRST_DIAGONAL, GRADOKU_UNITS - 1);
    SHOW_NAMES(size_t, gradoku_order_name, 0);
    CHECK(*gradoku_error_message(GRADOKU_ERROR_MEMORY) &&
          *gradoku_error_message(GRADOKU_ERROR_ISA));
    CHECK(!strcmp(gradoku_version(), GRADOKU_VERSION) && GRADOKU_VERSION_NUMBER >= 100);
    CHECK(!gradoku_describe_column(GRADOKU_COLUMN_COUNT));
}

static gradoku_order parse_orders(void) {
    gradoku_order order;
    const char *bad_name;
    gradoku_error error = gradoku_order_parse("aic,oops", &order, &bad_name);
    CHECK(error == GRADOKU_ERROR_UNKNOWN_PASS && !strcmp(bad_name, "oops"));
    CHECK(gradoku_order_parse("aic aic", &order, NULL) == GRADOKU_ERROR_REPEATED_PASS);
    MUST(gradoku_order_parse("naked-single, hidden_single y_wing", &order, NULL));
    CHECK(order.length == 3 && order.passes[0] < GRADOKU_MAX_PASSES);
    CHECK(order.passes[2] == GRADOKU_XY_WING && gradoku_pass_grade(GRADOKU_AIC) == GRADOKU_MASTER);
    CHECK(gradoku_pass_rank(GRADOKU_SKYSCRAPER) < gradoku_pass_rank(GRADOKU_AIC));
    CHECK(gradoku_pass_at_rank(gradoku_pass_rank(GRADOKU_BUG)) == GRADOKU_BUG);
    CHECK(gradoku_pass_assumes_unique(GRADOKU_BUG) && *gradoku_pass_pattern(GRADOKU_BUG));
    return order;
}

static void show_rating(const gradoku_rating *rating) {
    printf("%s, %d clues, %s, %s, %d rounds, %d left:", gradoku_status_name(rating->status),
           rating->clues, gradoku_grade_name(rating->grade), gradoku_pass_name(rating->hardest),
           rating->rounds, rating->left);
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        if (rating->tallies[pass])
            printf(" %s %d", gradoku_pass_name(pass), rating->tallies[pass]);
    puts("");
}

static void show_ratings(gradoku_engine *engine, const gradoku_order *order) {
    gradoku_rating ratings[PUZZLES];
    gradoku_outcome outcomes[PUZZLES];
    gradoku_se_rating se[PUZZLES];
    gradoku_grid solutions[PUZZLES];
    CHECK(gradoku_rate(engine, order, NULL, 1, ratings, NULL) == GRADOKU_ERROR_ARGUMENT);
    MUST(gradoku_rate(engine, order, puzzles, PUZZLES, ratings, solutions));
    printf("%.81s\n", solutions[EASY].cells);
    MUST(gradoku_solve(engine, 5, puzzles, PUZZLES, outcomes, solutions));
    printf("%.81s\n", solutions[CHAINS].cells);
    MUST(gradoku_rate_se(engine, puzzles, PUZZLES, se));
    for (int i = 0; i < PUZZLES; i++) {
        CHECK(outcomes[i].status == ratings[i].status && se[i].status == ratings[i].status);
        CHECK((gradoku_se_bound)se[i].bound == GRADOKU_SE_EXACT);
        printf("%d solutions, se %d, ", (int)outcomes[i].solutions, se[i].tenths);
        show_rating(&ratings[i]);
    }
}

static void show_value(const gradoku_column_info *info, const void *values, size_t puzzle) {
    const void *value = (const char *)values + puzzle * info->size;
    const int64_t *number = value;
    gradoku_type type = info->type;
    if (type == GRADOKU_TYPE_GRID)
        printf(" [%.81s]", ((const gradoku_grid *)value)->cells);
    else if (type == GRADOKU_TYPE_TALLIES)
        printf(" %d", ((const uint16_t *)value)[GRADOKU_HIDDEN_SINGLE]);
    else if (*number == GRADOKU_EMPTY)
        printf(" empty");
    else if (type == GRADOKU_TYPE_NAME)
        printf(" %s", info->names[*number]);
    else if (type == GRADOKU_TYPE_PASS)
        printf(" %s", gradoku_pass_name((gradoku_pass)*number));
    else if (type == GRADOKU_TYPE_PASSES)
        printf(" %s", *number >> GRADOKU_AIC & 1 ? "aic" : "no aic");
    else if (type == GRADOKU_TYPE_NUMBER)
        printf(" %d/%d", (int)*number, info->decimals ? 10 : 1);
}

static void show_columns(gradoku_engine *engine) {
    for (gradoku_column column = 0; column <= GRADOKU_COLUMN_EFFORT; column++) {
        const gradoku_column_info *info = gradoku_describe_column(column);
        gradoku_array array = {(int32_t)column, .values = calloc(PUZZLES, info->size)};
        CHECK(array.values && *info->meaning);
        MUST(gradoku_fill(engine, NULL, puzzles, NULL, PUZZLES, &array, 1));
        printf("%s, only_ok %d, only_classic %d:", info->name, info->only_ok, info->only_classic);
        show_value(info, array.values, CHAINS);
        show_value(info, array.values, MULTIPLE);
        puts("");
        free(array.values);
    }

    int64_t grades[PUZZLES], se[PUZZLES] = {-7}, bounds[PUZZLES];
    gradoku_array arrays[] = {{GRADOKU_COLUMN_GRADE, .values = grades},
                              {GRADOKU_COLUMN_SE, .values = se, .limit = 20},
                              {GRADOKU_COLUMN_SE_BOUND, .values = bounds}};
    const uint8_t selected[PUZZLES] = {[CHAINS] = 1};
    MUST(gradoku_fill(engine, "standard", puzzles, NULL, PUZZLES, arrays, 1));
    arrays[0].known = 1;
    MUST(gradoku_fill(engine, "standard", puzzles, selected, PUZZLES, arrays, 3));
    CHECK(grades[EASY] == GRADOKU_EASY && se[EASY] == -7);
    CHECK(se[CHAINS] >= 20 && bounds[CHAINS] == GRADOKU_SE_AT_LEAST);
}

static void take_neighbour(void *count, size_t origin, const gradoku_grid *puzzle,
                           const gradoku_grid *solution) {
    if (++*(int *)count == 1)
        printf("neighbour of %zu: %.81s\n%.81s\n", origin, puzzle->cells, solution->cells);
}

static void show_grids(gradoku_engine *engine) {
    const gradoku_grid *puzzle = &puzzles[EASY];
    gradoku_marks marks;
    gradoku_grid made;
    uint8_t status, verdict;
    char detail[128];
    int neighbours = 0;
    gradoku_take_neighbour *take = take_neighbour;
    MUST(gradoku_disguise(engine, 1, 2, puzzle, 1, &made));
    printf("disguised: %.81s\n", made.cells);
    MUST(gradoku_canonical(engine, &made, 1, &made));
    printf("canonical: %.81s\n", made.cells);
    MUST(gradoku_minimise(engine, 1, 2, puzzle, 1, &made, &status));
    printf("minimised: %.81s %s\n", made.cells, gradoku_status_name(status));
    MUST(gradoku_neighbours(engine, &puzzles[CHAINS], 1, take, &neighbours));
    MUST(gradoku_candidates(engine, puzzle, 1, &marks));
    MUST(gradoku_verify(engine, &made, puzzle, 1, &verdict));
    printf("%d neighbours, %d candidates, %s\n", neighbours, count_marks(&marks),
           gradoku_verdict_name(verdict));
    MUST(gradoku_verdict_detail(engine, NULL, &puzzles[CONFLICT], detail, sizeof detail));
    CHECK(strstr(detail, "r9c8"));
}

// Follows the hints to their end, and shows those that remove candidates.
static void show_hints(gradoku_engine *engine, const gradoku_order *order) {
    gradoku_grid grid = puzzles[CHAINS];
    gradoku_marks ruled_out = {0};
    gradoku_step step;
    for (;;) {
        MUST(gradoku_next_step(engine, order, &grid, &ruled_out, &step));
        CHECK(step.status == GRADOKU_OK);
        if (step.pass == GRADOKU_NONE || step.pass == GRADOKU_SEARCH)
            break;
        CHECK(strlen(step.text) < sizeof step.text && *step.text);
        if (step.digit)
            grid.cells[step.cell] = (char)('0' + step.digit);
        else
            printf("hint: %s removes %d by %d\n", gradoku_pass_name(step.pass),
                   count_marks(&step.removals), count_marks(&step.pattern));
        for (int cell = 0; cell < GRADOKU_CELLS; cell++)
            ruled_out.cells[cell] |= step.removals.cells[cell];
    }
    printf("hints end with %s at %.81s\n", gradoku_pass_name(step.pass), grid.cells);
}

static void show_candidate(const char *label, gradoku_candidate candidate) {
    if (candidate.digit)
        printf(" %s %s=%d", label, gradoku_cell_name(candidate.cell), candidate.digit);
}

static void show_contradiction(gradoku_contradiction end) {
    if (end.unit == GRADOKU_NO_UNIT)
        printf(", nothing fits %s", gradoku_cell_name(end.cell));
    else
        printf(", no %d in %s", end.digit, gradoku_unit_name(end.unit));
}

static void show_deduction(const gradoku_deduction *step) {
    CHECK(strstr(step->text, step->effect) && *step->reason && strstr(step->text, step->proof));
    printf(" %s removes %d by %d, %d in a second group;", gradoku_pass_name(step->pass),
           count_marks(&step->removals), count_marks(&step->pattern), step->second_count);
    show_candidate("places", step->placement);
    for (int i = 0; i < step->cell_count; i++)
        printf(" %s", gradoku_cell_name(step->cells[i]));
    for (int i = 0; i < step->digit_count; i++)
        printf(" %d", step->digits[i]);
    for (int i = 0; i < step->unit_count; i++)
        printf(" %s", gradoku_unit_name(step->units[i]));
    for (uint32_t i = 0; i < step->link_count; i++) {
        const gradoku_link *link = &step->links[i];
        show_candidate(link->strong ? "strong" : "weak", link->from);
        show_candidate(unit_name(link->unit), link->to);
    }
    for (uint32_t i = 0; i < step->path_length; i++) {
        const gradoku_move *move = &step->path[i];
        CHECK(move->kind == (i ? GRADOKU_MOVE_FORCED : GRADOKU_MOVE_ASSUMED));
        CHECK((gradoku_move_kind)move->kind != GRADOKU_MOVE_REFUTED);
        show_candidate(unit_name(move->unit), move->candidate);
    }
    if (step->path_length)
        show_contradiction(step->contradiction);
}

static void show_turn(const gradoku_turn *turn) {
    const gradoku_position *before = &turn->before;
    CHECK(*turn->heading && !*turn->text == ((gradoku_turn_kind)turn->kind == GRADOKU_TURN_ROUND));
    printf("  round %u, depth %d, %u steps, %d to %d candidates, %.9s:", turn->round, turn->depth,
           turn->step_count, count_marks(&before->candidates), count_marks(&turn->after.candidates),
           turn->after.grid.cells);
    show_candidate(turn->kind == GRADOKU_TURN_GUESS ? "guess" : "take back", turn->guess);
    if (turn->kind == GRADOKU_TURN_ROUND)
        show_deduction(turn->steps[0]);
    if (turn->kind == GRADOKU_TURN_BACKTRACK || turn->kind == GRADOKU_TURN_DEAD_END)
        show_contradiction(turn->contradiction);
    puts("");
}

// Shows the first turn of each kind and pass, and frees the explanation.
static void show_explanation(gradoku_explanation *explanation) {
    const gradoku_summary *summary = gradoku_explanation_summary(explanation);
    CHECK(*summary->text && !*summary->detail == (summary->status == GRADOKU_OK));
    printf("%s, %s, %s, ok_if_diagonal %d", gradoku_status_name(summary->status),
           gradoku_grade_name(summary->grade), gradoku_pass_name(summary->hardest),
           summary->ok_if_diagonal);
    if (summary->status == GRADOKU_OK)
        printf(", %.9s", summary->solutions[0].cells);
    for (int i = 0; i < summary->culprit_count; i++) {
        int cell = summary->culprits[i];
        if (summary->status == GRADOKU_MULTIPLE)
            CHECK(summary->solutions[0].cells[cell] != summary->solutions[1].cells[cell]);
        else
            printf(", %s", gradoku_cell_name(cell));
    }
    puts("");

    char shown[GRADOKU_TURN_DEAD_END + 1][GRADOKU_PASS_COUNT + 1] = {0};
    const gradoku_turn *turn;
    while (MUST(gradoku_next_turn(explanation, &turn)), turn)
        if (!shown[turn->kind][turn->pass + 1]) {
            shown[turn->kind][turn->pass + 1] = 1;
            show_turn(turn);
        }
    gradoku_explanation_free(explanation);
}

static void show_explanations(gradoku_engine *engine) {
    gradoku_explanation *explanation;
    for (int i = CHAINS; i < PUZZLES; i++) {
        MUST(gradoku_explanation_new(engine, "singles", &puzzles[i], NULL, &explanation));
        show_explanation(explanation);
    }
    const char *orders[] = {NULL, "hidden_single,trial", "hidden_single,als_xz"};
    for (int i = 0; i < 3; i++) {
        MUST(gradoku_explanation_new(engine, orders[i], &puzzles[CHAINS], NULL, &explanation));
        show_explanation(explanation);
    }
    const gradoku_marks ruled_out = {{1 << 8}};
    MUST(gradoku_short_explanation_new(engine, NULL, &puzzles[EASY], &ruled_out, &explanation));
    show_explanation(explanation);
}

static int always(void *context) {
    return context != NULL;
}

static void show_generated(gradoku_engine *engine, gradoku_request request, size_t attempts) {
    gradoku_grid made[4], solutions[4];
    gradoku_rating ratings[4];
    gradoku_generator *generator;
    size_t count;
    MUST(gradoku_generator_new(engine, &request, &generator));
    MUST(gradoku_generate(generator, 10, attempts, made, ratings, solutions, &count));
    CHECK(count > 0);
    printf("%zu made: %.81s %.9s ", count, made[0].cells, solutions[0].cells);
    show_rating(&ratings[0]);
    gradoku_generator_stop_when(generator, always, engine);
    CHECK(gradoku_generate(generator, 0, 4, made, NULL, NULL, &count) == GRADOKU_ERROR_STOPPED);
    gradoku_generator_free(generator);
}

static void show_requests(gradoku_engine *engine) {
    gradoku_request request = gradoku_default_request();
    CHECK(request.grade == GRADOKU_ANY && request.rounds.most == UINT16_MAX);
    request.minimal = 1;
    request.aims[0] =
        (gradoku_aim){.column = GRADOKU_COLUMN_SE, .range = {.least = 12, .most = 90}};
    show_generated(engine, request, 4);

    request = gradoku_default_request();
    request.seed = 7;
    request.grade = GRADOKU_EASY;
    request.symmetry = GRADOKU_SYMMETRY_ROTATE180;
    request.clues = (gradoku_range){30, 34};
    MUST(gradoku_order_parse("basics", &request.order, NULL));
    show_generated(engine, request, 4);

    const char *remark;
    request.hardest = GRADOKU_POINTING;
    CHECK(gradoku_request_check(GRADOKU_CLASSIC, &request, &remark) == GRADOKU_ERROR_IMPOSSIBLE);
    CHECK(remark && gradoku_request_grain(GRADOKU_CLASSIC, &request) == 0);

    request = gradoku_default_request();
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        if (puzzles[EASY].cells[cell] != '.')
            request.pattern[cell / 8] |= (uint8_t)(1 << cell % 8);
    CHECK(gradoku_request_grain(GRADOKU_CLASSIC, &request) == 1);
    show_generated(engine, request, 1);
}

static void run_here(void *engine, size_t count, size_t grain, gradoku_slice *run, void *work) {
    for (size_t begin = 0; begin < count; begin += grain)
        run(work, begin, begin + grain < count ? begin + grain : count, engine);
}

int main(void) {
    gradoku_engine *engine;
    MUST(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine));
    CHECK(gradoku_engine_isa(engine) != GRADOKU_ISA_AUTO);
    gradoku_share *share = run_here;
    gradoku_engine_share_with(engine, share, engine);

    show_names();
    gradoku_order order = parse_orders();
    show_ratings(engine, NULL);
    show_ratings(engine, &order);
    show_columns(engine);
    show_grids(engine);
    show_hints(engine, NULL);
    show_hints(engine, &order);
    show_explanations(engine);
    show_requests(engine);

    gradoku_stop_check *should_stop = always;
    gradoku_se_rating rating;
    gradoku_engine_stop_when(engine, should_stop, engine);
    CHECK(gradoku_rate_se(engine, &puzzles[CHAINS], 1, &rating) == GRADOKU_ERROR_STOPPED);
    gradoku_engine_free(engine);
}
