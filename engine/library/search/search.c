// Nodes wait on one stack, whatever their puzzle. A visit takes a batch from the top, sweeps it
// while most lanes are getting somewhere, and puts back what is still alive: a stalled node as its
// two children. So many easy puzzles share the lanes, and one hard puzzle can spread over them all.
//
// A job with a backlog wants just one solution, and a guess often leads to it. So the alternatives
// go under the stack while there is room, and many are unwanted by the time that their turn comes.
#include "search/search.h"

#include "search/nodes.h"
#include "simd/transpose.h"

enum { STACK_NODES = 64 * LANES };

// A single lane adds a node to the stack only by removing a candidate, so it cannot use this much.
enum { STACK_RESERVE = CANDIDATES + 2 * LANES };

// The hardest known puzzles need a few thousand nodes. One that goes through this many without a
// solution is handed to the search with restarts. On a nearly empty grid, every lane takes some
// fifty guesses to reach its first solution, so more lanes need more nodes.
enum { NODE_ALLOWANCE = 64 * (LANES > 256 ? LANES : 256) };

typedef struct searcher {
    node_batch batch;
    const gk_geometry *geometry;
    const gk_search_job *job;
    uint16_t puzzles[LANES]; // Whose node each lane holds.
    // By puzzle: the nodes it may still visit without finding a solution. Zero once it is done.
    int32_t allowance[JOB_PUZZLES];
    int bottom, top;
    search_node stack[STACK_NODES];
} searcher;

static grid_planes planes_of_nodes(node_batch *batch) {
    return (grid_planes){batch->planes, 1, DIGITS};
}

static lanes start_puzzles(searcher *search, const uint16_t *which, int count) {
    const gk_search_job *job = search->job;
    node_batch *batch = &search->batch;
    lanes blank[CELLS];
    gk_read_grids(planes_of_nodes(batch), blank, job->puzzles, which, count);
    for (int lane = 0; lane < count; lane++) {
        search->puzzles[lane] = which[lane];
        job->found[which[lane]] = 0;
        search->allowance[which[lane]] = NODE_ALLOWANCE;
        if (job->banned)
            drop_lane(&batch->planes[job->banned[which[lane]]], lane);
    }
    return first_lanes(count);
}

static void hand_over(const searcher *search, uint16_t puzzle) {
    const gk_search_job *job = search->job;
    gk_board board = gk_board_of_puzzle(search->geometry, job->puzzles, puzzle);
    if (job->banned)
        board.places[job->banned[puzzle] % DIGITS] &= ~only_cell(job->banned[puzzle] / DIGITS);
    job->found[puzzle] = gk_search_with_restarts(search->geometry, &board, job->limit,
                                                 job->solutions ? &job->solutions[puzzle] : NULL);
}

static lanes pop_nodes(searcher *search) {
    int width = search->top + STACK_RESERVE < STACK_NODES ? LANES : 1;
    const char *rows[LANES];
    int count = 0;
    int top = search->top;
    while (count < width && top > search->bottom) {
        const search_node *node = &search->stack[--top];
        rows[count] = (const char *)node;
        search->puzzles[count] = node->puzzle;
        int32_t allowance = search->allowance[node->puzzle];
        search->allowance[node->puzzle] = allowance - (allowance > 0);
        count += allowance > 1;
        if (allowance == 1)
            hand_over(search, node->puzzle);
    }
    search->top = top;
    for (int lane = count; lane < LANES; lane++)
        rows[lane] = (const char *)search->stack;
    for (size_t offset = 0; offset < sizeof(search_node); offset += PIECE_BYTES)
        gk_slice(search->batch.planes + offset * 8, rows, offset, PIECE_BYTES);
    return first_lanes(count);
}

// Leaves the guessed cell's lowest candidate to one child, and its others to the other.
static void split_node(search_node *restrict guessed, search_node *restrict rest) {
    *rest = *guessed;
    unsigned first_bit = guessed->guess * 9U;
    uint16_t window;
    memcpy(&window, guessed->candidates + first_bit / 8, sizeof window);
    unsigned digits = window & (0x1ffU << first_bit % 8);
    unsigned others = digits & (digits - 1);
    window ^= (uint16_t)others;
    memcpy(guessed->candidates + first_bit / 8, &window, sizeof window);
    window ^= (uint16_t)digits;
    memcpy(rest->candidates + first_bit / 8, &window, sizeof window);
}

// The guesses go on top of the alternatives, so that each line of search runs deep before any is
// widened. That reaches the limit soon on a puzzle with many solutions.
static void push_nodes(searcher *search, lanes moving, lanes stalled) {
    int splits = count_lanes(stalled);
    bool has_room_below = search->bottom >= splits;
    search->bottom -= has_room_below ? splits : 0;
    search_node *alternatives = search->stack + (has_room_below ? search->bottom : search->top);
    search->top += has_room_below ? 0 : splits;
    search_node *next = search->stack + search->top;
    search_node unwanted;
    char *rows[LANES];
    uint16_t puzzles[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)&unwanted;
    int count = 0;
    FOR_EACH_LANE(lane, stalled) {
        rows[lane] = (char *)&next[count];
        puzzles[count++] = search->puzzles[lane];
    }
    FOR_EACH_LANE(lane, moving) {
        rows[lane] = (char *)&next[count];
        puzzles[count++] = search->puzzles[lane];
    }
    for (size_t offset = 0; offset < sizeof(search_node); offset += PIECE_BYTES)
        gk_unslice(search->batch.planes + offset * 8, rows, offset, PIECE_BYTES);
    for (int i = 0; i < splits; i++) {
        split_node(&next[i], &alternatives[i]);
        alternatives[i].puzzle = puzzles[i];
    }
    for (int i = 0; i < count; i++)
        next[i].puzzle = puzzles[i];
    search->top += count;
}

static void add_usage(gk_usage *usage, const uint64_t *solution) {
    for (size_t word = 0; word < COUNT_OF(usage->once); word++) {
        usage->twice[word] |= usage->once[word] & solution[word];
        usage->once[word] |= solution[word];
    }
    usage->solutions++;
}

static void note_usage(searcher *search, lanes solved) {
    uint64_t solutions[LANES][sizeof(search_node) / sizeof(uint64_t)];
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)solutions[lane];
    for (size_t offset = 0; offset < sizeof(search_node); offset += PIECE_BYTES)
        gk_unslice(search->batch.planes + offset * 8, rows, offset, PIECE_BYTES);
    FOR_EACH_LANE(lane, solved)
        add_usage(&search->job->usage[search->puzzles[lane]], solutions[lane]);
}

static void count_solutions(searcher *search, lanes solved) {
    const gk_search_job *job = search->job;
    if (job->usage && any_lane(solved))
        note_usage(search, solved);
    lanes first = NO_LANES;
    FOR_EACH_LANE(lane, solved) {
        uint16_t puzzle = search->puzzles[lane];
        if (search->allowance[puzzle] == 0)
            continue;
        if (job->found[puzzle]++ == 0)
            add_lane(&first, lane);
        search->allowance[puzzle] = job->found[puzzle] < job->limit ? NODE_ALLOWANCE : 0;
    }
    if (job->solutions)
        gk_write_grids(planes_of_nodes(&search->batch), first, job->solutions, search->puzzles);
}

static void visit(searcher *search, lanes alive) {
    node_batch *batch = &search->batch;
    int enough = count_lanes(alive) * 3 / 10;
    gk_begin_sweeps(batch);
    sweep_result swept;
    lanes moving;
    do {
        swept = gk_sweep(batch);
        alive &= ~swept.dead;
        moving = alive & swept.advanced;
    } while (count_lanes(moving) > enough);

    count_solutions(search, alive & swept.complete);
    alive &= ~swept.complete;
    if (any_lane(alive)) {
        lanes stalled = alive & gk_choose_guesses(batch);
        stalled &= ~moving;
        push_nodes(search, alive & ~stalled, stalled);
    }
}

// Returns how many nodes the job may leave. The fewer its puzzles, the fewer jobs are likely to
// follow.
static int take_backlog(searcher *search, gk_backlog *backlog) {
    enum { ROOM = COUNT_OF(backlog->nodes), UNDER = 2 * ROOM };
    static_assert(UNDER + ROOM + LANES + STACK_RESERVE < STACK_NODES, "new puzzles need room");
    search->bottom = search->top = UNDER;
    for (const search_node *node = backlog->nodes; backlog->count > 0; backlog->count--, node++) {
        search->stack[search->top++] = *node;
        search->job->found[node->puzzle] = 0;
        search->allowance[node->puzzle] = NODE_ALLOWANCE;
    }
    return 2 * search->job->count < ROOM ? 2 * search->job->count : ROOM;
}

static gradoku_error run(gradoku_engine *engine, const gk_search_job *job) {
    searcher *search = engine->searcher;
    search->geometry = &engine->geometry;
    search->batch.diagonal = engine->geometry.diagonal;
    search->job = job;
    search->bottom = search->top = 0;
    int spared = job->backlog ? take_backlog(search, job->backlog) : 0, full = search->top + LANES;
    for (int started = 0; started < job->count || search->top - search->bottom > spared;) {
        if (gk_should_stop(engine))
            return GRADOKU_ERROR_STOPPED;
        int fresh = batch_size(started, job->count);
        if (search->top < full && fresh > 0) {
            visit(search, start_puzzles(search, job->which + started, fresh));
            started += fresh;
        } else {
            visit(search, pop_nodes(search));
        }
    }
    for (int i = search->bottom; job->backlog && i < search->top; i++)
        if (search->allowance[search->stack[i].puzzle] > 0)
            job->backlog->nodes[job->backlog->count++] = search->stack[i];
    return GRADOKU_SUCCESS;
}

extern const gk_search_kernel gk_this_search PER_WIDTH(gk_search);
const gk_search_kernel gk_this_search = {sizeof(searcher), run};
