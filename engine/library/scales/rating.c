// The columns of a rating. The status, the clues and the solution come with them for nothing.
#include "rating/job.h"
#include "scales/scales.h"

typedef struct {
    gk_rating ratings[JOB_PUZZLES];
    gk_board boards[JOB_PUZZLES];
} rating_memory;

static inline void put(int64_t *column, int puzzle, int value) {
    if (column)
        column[puzzle] = value;
}

// In one sweep, since a job's ratings do not fit in the cache.
static void copy_ratings(gk_fill *fill, const gk_rating *ratings) {
    // Once statuses are known, the puzzles here are not all that need their clues counted.
    int64_t *clues = has_column(fill->filled, GRADOKU_COLUMN_STATUS)
                         ? NULL
                         : take_column(fill, GRADOKU_COLUMN_CLUES);
    int64_t *statuses = take_column(fill, GRADOKU_COLUMN_STATUS);
    int64_t *grades = take_column(fill, GRADOKU_COLUMN_GRADE);
    int64_t *hardest = take_column(fill, GRADOKU_COLUMN_HARDEST);
    int64_t *rounds = take_column(fill, GRADOKU_COLUMN_ROUNDS);
    int64_t *left = take_column(fill, GRADOKU_COLUMN_LEFT);
    gradoku_tallies *tallies = take_column(fill, GRADOKU_COLUMN_TALLIES);
    const gk_fill job = *fill; // A copy, which the compiler knows that no store can change.
    FOR_EACH_PUZZLE(puzzle, &job) {
        const gk_rating *rating = &ratings[puzzle];
        put(clues, puzzle, rating->clues);
        put(statuses, puzzle, rating->status);
        put(grades, puzzle, rating->grade);
        put(hardest, puzzle, rating->hardest);
        put(rounds, puzzle, rating->rounds);
        put(left, puzzle, rating->left);
        if (tallies)
            copy_tallies(tallies[puzzle], rating);
    }
}

#define CELL_COLUMNS (ONLY_COLUMN(CELL_ROUND) | ONLY_COLUMN(CELL_PASS) | ONLY_COLUMN(CELL_GRADE))

// The three are found together. Those that nobody wants are written here.
typedef struct {
    gk_history histories[JOB_PUZZLES];
    uint16_t rounds[JOB_PUZZLES][CELLS];
    uint8_t passes[JOB_PUZZLES][CELLS], grades[JOB_PUZZLES][CELLS];
} cell_memory;

static void *take_column_or(gk_fill *fill, gradoku_column column, void *spare) {
    void *values = take_column(fill, column);
    return values ? values : spare;
}

static gradoku_error take_cell_columns(gk_fill *fill, gk_cell_columns *cells) {
    BORROW_MEMORY(cell_memory, memory, fill->engine);
    *cells = (gk_cell_columns){memory->histories,
                               take_column_or(fill, GRADOKU_COLUMN_CELL_ROUND, memory->rounds),
                               take_column_or(fill, GRADOKU_COLUMN_CELL_PASS, memory->passes),
                               take_column_or(fill, GRADOKU_COLUMN_CELL_GRADE, memory->grades)};
    return GRADOKU_SUCCESS;
}

gradoku_error gk_fill_rating(gk_fill *fill) {
    BORROW_MEMORY(rating_memory, memory, fill->engine);
    gk_rating *ratings = memory->ratings;
    gradoku_grid *stalled = take_column(fill, GRADOKU_COLUMN_STALLED);
    bool is_proved = has_column(fill->filled, GRADOKU_COLUMN_STATUS) &&
                     filled_column(fill, GRADOKU_COLUMN_SOLUTION);
    bool wants_rounds = fill->missing & (ONLY_COLUMN(TALLIES) | ONLY_COLUMN(ROUNDS) |
                                         ONLY_COLUMN(EFFORT) | CELL_COLUMNS);
    gk_rate_job job = {fill->which,
                       fill->count,
                       fill->order,
                       fill->puzzles,
                       ratings,
                       .solutions = take_column(fill, GRADOKU_COLUMN_SOLUTION),
                       .known_solutions = is_proved ? fill->values[GRADOKU_COLUMN_SOLUTION] : NULL,
                       .boards = stalled ? memory->boards : NULL,
                       .efforts = take_column(fill, GRADOKU_COLUMN_EFFORT),
                       .profile = fill->profile,
                       .may_take_shortcuts = !wants_rounds && gk_order_is_confluent(fill->order),
                       .is_unshared = fill->profile};
    gradoku_error error =
        fill->missing & CELL_COLUMNS ? take_cell_columns(fill, &job.cells) : GRADOKU_SUCCESS;
    if (!error)
        error = gk_rate(fill->engine, &job);
    if (error)
        return error;

    copy_ratings(fill, ratings);
    if (!stalled)
        return GRADOKU_SUCCESS;
    const gradoku_grid *solutions = filled_column(fill, GRADOKU_COLUMN_SOLUTION);
    FOR_EACH_PUZZLE(puzzle, fill)
        stalled[puzzle] =
            ratings[puzzle].left ? gk_filled_cells(&memory->boards[puzzle]) : solutions[puzzle];
    return GRADOKU_SUCCESS;
}
