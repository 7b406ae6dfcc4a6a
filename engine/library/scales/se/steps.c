#include "scales/se/steps.h"

#include "scales/se/techniques.h"

// The order is by family and not by rating: a long chain comes before a short one of a later kind.
// clang-format off
#define SHARED_LATE_TECHNIQUES                                          \
    {gk_se_aligned_triplet, SE_ALIGNED_TRIPLET, 0},                        \
    {gk_se_nishio, SE_NISHIO, 0},                                          \
    {gk_se_multiple_chains, SE_MULTIPLE_CHAINS, 0},                        \
    {gk_se_dynamic_chains, SE_DYNAMIC_CHAINS, 0},                          \
    {gk_se_deeper_chains, SE_DYNAMIC_PLUS, WITH_PATTERNS},              \
    {gk_se_deeper_chains, SE_NESTED_CHAINS, WITH_SIMPLE_CHAINS},        \
    {gk_se_deeper_chains, SE_NESTED_MULTIPLE, WITH_MULTIPLE_CHAINS},    \
    {gk_se_deeper_chains, SE_NESTED_DYNAMIC, WITH_PLAIN_LEVEL}
// clang-format on

const technique_row gk_se_techniques[] = {
    {gk_se_unique_loop, SE_UNIQUE_RECTANGLE, 0},
    {gk_se_quad, SE_NAKED_QUAD, 0},
    {gk_se_grave, SE_GRAVE, 0},
    {gk_se_aligned_pair, SE_ALIGNED_PAIR, 0},
    {gk_se_single_chain, SE_PURE_CYCLE, 0},
    SHARED_LATE_TECHNIQUES,
    {gk_se_deeper_chains, SE_TWICE_NESTED, WITH_TWO_LEVELS},
    {NULL, SE_UNSOLVED, 0},
};

const technique_row gk_sukaku_techniques[] = {
    {gk_se_strong_links, SUKAKU_TWO_LINKS, 2},
    {gk_se_small_wing, SE_XY_WING, 2},
    {gk_se_small_wing, SE_XYZ_WING, 3},
    {gk_se_unique_loop, SE_UNIQUE_RECTANGLE, 0},
    {gk_se_quad, SE_NAKED_QUAD, 0},
    {gk_se_strong_links, SUKAKU_THREE_LINKS, 3},
    {gk_se_large_wing, SUKAKU_WING_OF_4, 4},
    {gk_se_grave, SE_GRAVE, 0},
    {gk_se_strong_links, SUKAKU_FOUR_LINKS, 4},
    {gk_se_large_wing, SUKAKU_WING_OF_5, 5},
    {gk_se_aligned_pair, SE_ALIGNED_PAIR, 0},
    {gk_se_large_wing, SE_PURE_CYCLE, 6},
    {gk_se_single_chain, SE_PURE_CYCLE, 0},
    {gk_se_large_wing, SUKAKU_WING_OF_7, 7},
    SHARED_LATE_TECHNIQUES,
    {gk_se_deeper_chains, SE_NESTED_DYNAMIC, WITH_LEVEL_ONE},
    {gk_se_deeper_chains, SE_NESTED_DYNAMIC, WITH_LEVEL_TWO},
    {gk_se_deeper_chains, SE_NESTED_DYNAMIC, WITH_LEVEL_THREE},
    {NULL, SE_UNSOLVED, 0},
};

static int count_candidates(const se_puzzle *s) {
    int count = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        count += count_cells(candidates_of(&s->board, digit));
    return count;
}

// Takes steps until the job has all it wants of a puzzle. Each removes a candidate, so this ends.
static gradoku_error finish(const se_job *job, uint16_t puzzle, se_puzzle *s, scratch *room) {
    bool wants_rating = job->limit > 0;
    bool wants_placement = job->first_placement && !job->first_placement[puzzle];
    cell_set open = s->board.open;
    const technique_row *first = s->is_sukaku ? gk_sukaku_techniques : gk_se_techniques;
    for (const technique_row *next = first; s->board.open;) {
        int least = next->least > s->rating ? next->least : s->rating;
        if (wants_rating && (least >= job->limit || !next->apply)) {
            job->tenths[puzzle] = least;
            job->bounds[puzzle] = next->apply ? GRADOKU_SE_AT_LEAST : GRADOKU_SE_EXACT;
            wants_rating = false;
        }
        if (!next->apply || !(wants_rating || wants_placement))
            return GRADOKU_SUCCESS;
        if (next->least >= SE_NISHIO &&
            gk_se_make_room(&room->dynamic, count_candidates(s), room->engine))
            return GRADOKU_ERROR_MEMORY;
        int rating = next->apply(s, room, next->size);
        if (room->error)
            return room->error;
        if (rating == SE_NOTHING) {
            next++;
            continue;
        }
        if (gk_should_stop(room->engine))
            return GRADOKU_ERROR_STOPPED;
        int before = s->rating;
        s->rating = rating > before ? rating : before;
        gk_se_basics(s);
        if (wants_placement && !job->first_step[puzzle])
            job->first_step[puzzle] = rating;
        if (wants_placement && s->board.open != open) {
            job->first_placement[puzzle] = s->rating;
            wants_placement = false;
        }
        if (!wants_placement && s->rating < job->limit &&
            gk_se_is_downhill(s, room, rating > before))
            break;
        next = first;
    }
    if (wants_rating)
        job->tenths[puzzle] = s->rating;
    return GRADOKU_SUCCESS;
}

gradoku_error gk_se_take_steps(const void *work, size_t begin, size_t end, gradoku_engine *engine) {
    const se_job *job = work;
    BORROW_MEMORY(se_puzzle, s, engine);
    BORROW_MEMORY(scratch, room, engine);
    if (!s->geometry)
        gk_se_prepare(s, &engine->geometry);
    s->is_sukaku = job->is_sukaku;
    room->engine = engine;
    gradoku_error error = room->error = GRADOKU_SUCCESS;
    for (size_t i = begin; i < end && !error; i++) {
        uint16_t puzzle = job->which[i];
        gk_se_start(s, &job->boards[puzzle], &job->solutions[puzzle]);
        error = finish(job, puzzle, s, room);
    }
    return error;
}
