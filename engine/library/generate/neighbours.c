// gradoku_neighbours. A grid less one clue is a stem. A clue put into it leaves one solution if
// just one solution of the stem has that candidate. Most stems have few enough solutions to go
// through them all, which settles every candidate at once. For the others, the first solutions
// rule some candidates out, and the rest are searched one by one.
#include "search/search.h"

enum { STEMS_AT_ONCE = 512, TESTS_AT_ONCE = 4096, MOST_SOLUTIONS = 1500 };

typedef struct {
    gradoku_engine *engine;
    gradoku_take_neighbour *take;
    void *context;
    struct {
        int count;
        gradoku_grid grids[STEMS_AT_ONCE];
        size_t origins[STEMS_AT_ONCE];
        int taken_out[STEMS_AT_ONCE]; // As a candidate.
        uint64_t found[STEMS_AT_ONCE];
        gk_usage usage[STEMS_AT_ONCE];
    } stems;
    struct {
        int count;
        gradoku_grid puzzles[TESTS_AT_ONCE], solutions[TESTS_AT_ONCE];
        size_t origins[TESTS_AT_ONCE];
        uint64_t found[TESTS_AT_ONCE];
    } tests;
} neighbourhood;

static gradoku_error run_tests(neighbourhood *work) {
    gradoku_engine *engine = work->engine;
    gk_search_job job = {engine->every_puzzle,           work->tests.count,
                         {.grids = work->tests.puzzles}, .limit = 2,
                         .found = work->tests.found,     .solutions = work->tests.solutions};
    if (gk_search(engine, &job))
        return GRADOKU_ERROR_STOPPED;
    for (int i = 0; i < job.count; i++)
        if (job.found[i] == 1)
            work->take(work->context, work->tests.origins[i], &job.puzzles.grids[i],
                       &job.solutions[i]);
    work->tests.count = 0;
    return GRADOKU_SUCCESS;
}

static bool has_bit(const uint64_t *words, int bit) {
    return (words[bit / 64] >> bit % 64) & 1;
}

static void add_tests(neighbourhood *work, int stem) {
    const gradoku_grid *grid = &work->stems.grids[stem];
    const gk_usage *usage = &work->stems.usage[stem];
    uint64_t found = work->stems.found[stem];
    bool saw_all = found < MOST_SOLUTIONS && usage->solutions == found;
    if (found == 0)
        return;
    gk_board board = gk_board_of(&work->engine->geometry, grid);
    FOR_EACH_CELL(cell, board.open) {
        FOR_EACH_BIT(digit, digits_in(&board, cell)) {
            int candidate = cell * DIGITS + digit;
            if (has_bit(usage->twice, candidate) || (saw_all && !has_bit(usage->once, candidate)) ||
                candidate == work->stems.taken_out[stem])
                continue;
            work->tests.puzzles[work->tests.count] = *grid;
            work->tests.puzzles[work->tests.count].cells[cell] = (char)('1' + digit);
            work->tests.origins[work->tests.count++] = work->stems.origins[stem];
        }
    }
}

static gradoku_error search_stems(neighbourhood *work) {
    gradoku_engine *engine = work->engine;
    gk_search_job job = {engine->every_puzzle,         work->stems.count,
                         {.grids = work->stems.grids}, .limit = MOST_SOLUTIONS,
                         .found = work->stems.found,   .usage = work->stems.usage};
    memset(job.usage, 0, (size_t)job.count * sizeof *job.usage);
    work->stems.count = 0;
    gradoku_error error = gk_search(engine, &job);
    for (int stem = 0; stem < job.count && !error; stem++) {
        add_tests(work, stem);
        if (work->tests.count > TESTS_AT_ONCE - CANDIDATES)
            error = run_tests(work);
    }
    return error;
}

static void add_stems(neighbourhood *work, const gradoku_grid *grid, size_t origin) {
    gradoku_grid tidy = *grid;
    cell_set clues = gk_clue_cells(grid);
    FOR_EACH_CELL(cell, ALL_CELLS & ~clues)
        tidy.cells[cell] = '.';
    FOR_EACH_CELL(cell, clues) {
        int stem = work->stems.count++;
        work->stems.grids[stem] = tidy;
        work->stems.grids[stem].cells[cell] = '.';
        work->stems.origins[stem] = origin;
        work->stems.taken_out[stem] = cell * DIGITS + digit_at(grid, cell);
    }
}

gradoku_error gradoku_neighbours(gradoku_engine *engine, const gradoku_grid *grids, size_t count,
                                 gradoku_take_neighbour *take, void *context) {
    if (!engine || !take || (count > 0 && !grids))
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(neighbourhood, work, engine);
    work->engine = engine;
    work->take = take;
    work->context = context;
    work->stems.count = work->tests.count = 0;
    gradoku_error error = GRADOKU_SUCCESS;
    for (size_t origin = 0; origin < count && !error; origin++) {
        add_stems(work, &grids[origin], origin);
        if (work->stems.count > STEMS_AT_ONCE - CELLS || origin == count - 1)
            error = search_stems(work);
    }
    return error ? error : run_tests(work);
}
