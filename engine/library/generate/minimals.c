// Every minimal puzzle within one, by a search that keeps or removes each clue in turn.
//
// A clue is implied by some others if all their solutions have it, and then also by any more. So
// one that the remaining clues do not imply must stay, and one that the kept clues imply must go.
// The search takes many nodes at a time, so that their questions fill the lanes. Each other
// solution that it meets answers later questions too.
#include "generate/solved.h"

enum { QUESTIONS = 16384, MOST_NODES = 1024, GRAIN = 512, MOST_ESCAPES = 256 };

typedef struct {
    cell_set clues; // They have one solution.
    cell_set kept;  // Those that are in every puzzle from here.
    cell_set spare; // The kept ones that the other clues still imply, as far as is known.
    // Each has questions to ask. The first follows a removal, and the second a choice to keep.
    enum { FINDING_NEEDED, FINDING_IMPLIED } phase;
    cell_set asked; // The clues that the search must settle.
} node;

struct gradoku_minimals {
    gradoku_grid solution;
    // A batch leaves at most two nodes for each, one clue or phase further on.
    node stack[MOST_NODES * (2 * CELLS + 2)];
    int height;
    gradoku_grid found[MOST_NODES];
    size_t found_count;
    cell_set given;
    // For each clue, some other solutions that lack it, as the given clues that they lack. These
    // have been the most useful of late, and the latest is first.
    cell_set escapes[CELLS][MOST_ESCAPES];
    int escape_counts[CELLS];
    gradoku_grid grids[QUESTIONS], others[QUESTIONS];
    uint16_t banned[QUESTIONS];
    uint64_t has_other[QUESTIONS]; // Whether the grid has a solution without the banned clue.
};

gradoku_error gradoku_minimals_new(gradoku_engine *engine, const gradoku_grid *puzzle,
                                   gradoku_minimals **search) {
    if (search)
        *search = NULL;
    if (!engine || !puzzle || !search)
        return GRADOKU_ERROR_ARGUMENT;
    BORROW_MEMORY(gk_solved, given, engine);
    gradoku_error error = solve_some(given, engine, puzzle, 1);
    if (error || !(*search = malloc(sizeof **search)))
        return error ? error : GRADOKU_ERROR_MEMORY;
    (*search)->solution = given->solutions[0];
    (*search)->stack[0] = (node){.clues = (*search)->given = gk_clue_cells(puzzle)};
    memset((*search)->escape_counts, 0, sizeof(*search)->escape_counts);
    (*search)->height = given->statuses[0] == GRADOKU_OK;
    return GRADOKU_SUCCESS;
}

void gradoku_minimals_free(gradoku_minimals *search) {
    free(search);
}

static cell_set questioned(const node *at) {
    return (at->clues & ~at->kept) | (at->phase == FINDING_IMPLIED ? at->spare : 0);
}

static bool has_escape(gradoku_minimals *search, int cell, cell_set premises) {
    cell_set *escapes = search->escapes[cell];
    for (int i = 0; i < search->escape_counts[cell]; i++) {
        cell_set escape = escapes[i];
        if (!(escape & premises)) {
            escapes[i] = escapes[i / 2];
            escapes[i / 2] = escape;
            return true;
        }
    }
    return false;
}

static void add_escape(gradoku_minimals *search, int cell, const gradoku_grid *other) {
    cell_set escape = 0;
    FOR_EACH_CELL(clue, search->given)
        escape |= other->cells[clue] != search->solution.cells[clue] ? only_cell(clue) : 0;
    if (has_escape(search, cell, ~escape))
        return;
    cell_set *escapes = search->escapes[cell];
    int count = 0;
    for (int i = 0; i < search->escape_counts[cell] && count < MOST_ESCAPES - 1; i++)
        if (escape & ~escapes[i])
            escapes[count++] = escapes[i];
    escapes[count] = escapes[count / 2];
    escapes[count / 2] = escape;
    search->escape_counts[cell] = count + 1;
}

// Returns the place after its questions.
static int ask(gradoku_minimals *search, node *at, int place) {
    cell_set premises = at->phase == FINDING_NEEDED ? at->clues : at->kept;
    gradoku_grid grid = with_clues(&search->solution, premises);
    at->asked = 0;
    FOR_EACH_CELL(cell, questioned(at)) {
        if (has_escape(search, cell, premises & ~only_cell(cell)))
            continue;
        at->asked |= only_cell(cell);
        search->grids[place] = grid;
        search->grids[place].cells[cell] = '.';
        search->banned[place++] = (uint16_t)(cell * DIGITS + digit_at(&search->solution, cell));
    }
    return place;
}

static gradoku_error answer(const void *work, size_t begin, size_t end, gradoku_engine *engine) {
    gradoku_minimals *search = *(gradoku_minimals *const *)work;
    gradoku_error error = GRADOKU_SUCCESS;
    for (; begin < end && !error; begin += JOB_PUZZLES)
        error = gk_search(engine, &(gk_search_job){engine->every_puzzle,
                                                   job_size(begin, end),
                                                   {.grids = search->grids + begin},
                                                   search->banned + begin,
                                                   1,
                                                   search->has_other + begin,
                                                   .solutions = search->others + begin});
    return error;
}

// Each undecided clue of the node must be implied by the others.
static void branch(gradoku_minimals *search, node at) {
    cell_set undecided = at.clues & ~at.kept, clue = undecided & -undecided;
    if (!undecided) {
        search->found[search->found_count++] = with_clues(&search->solution, at.clues);
        return;
    }
    search->stack[search->height++] =
        (node){at.clues, at.kept | clue, at.spare | clue, .phase = FINDING_IMPLIED};
    search->stack[search->height++] =
        (node){at.clues ^ clue, at.kept, at.spare, .phase = FINDING_NEEDED};
}

static void go_on(gradoku_minimals *search, node at, int place) {
    cell_set implied = 0;
    FOR_EACH_CELL(cell, at.asked) {
        if (search->has_other[place])
            add_escape(search, cell, &search->others[place]);
        else
            implied |= only_cell(cell);
        place++;
    }
    if (at.phase == FINDING_IMPLIED) {
        at.clues &= ~implied;
        if (!(implied & at.spare))
            branch(search, at);
    } else if (at.clues & ~at.kept & ~implied) {
        search->stack[search->height++] =
            (node){at.clues, at.clues & ~implied, at.spare, .phase = FINDING_IMPLIED};
    } else {
        branch(search, at);
    }
}

gradoku_error gradoku_next_minimals(gradoku_engine *engine, gradoku_minimals *search,
                                    const gradoku_grid **found, size_t *count) {
    if (!engine || !search || !found || !count)
        return GRADOKU_ERROR_ARGUMENT;
    *found = search->height > 0 ? search->found : NULL;
    *count = search->found_count = 0;
    node batch[MOST_NODES];
    int starts[MOST_NODES + 1] = {0}, size = 0;
    // The batch must not depend on the escapes, which differ between instruction sets.
    for (int most_asked = 0;
         size < search->height && size < MOST_NODES && most_asked <= QUESTIONS - CELLS; size++) {
        most_asked += count_cells(questioned(&search->stack[search->height - 1 - size]));
        batch[size] = search->stack[search->height - 1 - size];
        starts[size + 1] = ask(search, &batch[size], starts[size]);
    }
    if (gk_should_stop(engine) || gk_share(engine, (size_t)starts[size], GRAIN, answer, &search))
        return GRADOKU_ERROR_STOPPED;
    search->height -= size;
    while (size-- > 0)
        go_on(search, batch[size], starts[size]);
    *count = search->found_count;
    return GRADOKU_SUCCESS;
}
