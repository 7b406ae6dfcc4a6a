// A board for braids, on which placing a candidate is a few vector ANDs.
//
// Groups are as in passes/solo/position.h, and a classic puzzle has at most 256 open ones. Plane n
// of a board has a bit for each group, set while the group's nth member is still a candidate:
//
//                 group: 0 1 2 3 ...
//     members[0]         1 0 0 1         Group 1 is a single, and group 2 is empty.
//     members[1]         1 1 0 0
//     members[2]         0 0 0 1
#pragma once

#include "passes/solo/closure.h"

enum { MOST_BRAID_GROUPS = 256, PLANE_WORDS = 4, MOST_BRAID_CANDIDATES = 64 * DIGITS };

// Only pointers to these are passed, as a CPU without AVX has no register for one.
typedef uint64_t group_plane __attribute__((vector_size(MOST_BRAID_GROUPS / 8), may_alias));

typedef struct {
    group_plane open; // The groups that had two members or more when singles were last sought.
    group_plane members[9];
} braid_board;

// What does not change as one puzzle is worked.
typedef struct {
    group_table groups; // Candidates are numbered as they are here, with the rivals first.
    int rival_count;
    int width; // The planes in use: the size of the largest group.
    uint16_t member[MOST_BRAID_GROUPS][16];
    uint16_t bits[MOST_BRAID_CANDIDATES][CLASSIC_GROUPS]; // Where it is among a board's `members`.
    braid_board left_by[MOST_BRAID_CANDIDATES];           // What placing it leaves of any board.
    group_plane room[MOST_BRAID_GROUPS * 9];              // To work those out in.
} braid_puzzle;

// The board must have no single.
void gk_start_braids(braid_puzzle *puzzle, braid_board *start, const candidate_graph *graph,
                     const gk_geometry *geometry) PER_ISA(gk_start_braids);

static inline bool any_group(const group_plane *plane) {
    lanes pieces[MOST_BRAID_GROUPS / LANES], any = NO_LANES;
    memcpy(pieces, plane, sizeof pieces);
    UNROLLED(i, MOST_BRAID_GROUPS / LANES)
        any |= pieces[i];
    return any_lane(any);
}

static inline bool has_bit(const group_plane *planes, size_t bit) {
    return (((const word_of_lanes *)planes)[bit / 64] >> bit % 64) & 1;
}

static inline void drop_bit(group_plane *planes, size_t bit) {
    ((word_of_lanes *)planes)[bit / 64] &= ~(UINT64_C(1) << bit % 64);
}

static inline bool is_live(const braid_puzzle *puzzle, const braid_board *board, size_t index) {
    return has_bit(board->members, puzzle->bits[index][0]);
}

// Still a candidate, and not placed.
static inline bool is_open(const braid_puzzle *puzzle, const braid_board *board, size_t index) {
    return (int)is_live(puzzle, board, index) &
           has_bit(&board->open, puzzle->bits[index][0] % MOST_BRAID_GROUPS);
}

static inline void remove_from(braid_board *board, const braid_puzzle *puzzle, size_t index) {
    UNROLLED(which, CLASSIC_GROUPS)
        drop_bit(board->members, puzzle->bits[index][which]);
}

SPECIALISED void intersect(braid_board *to, const braid_board *one, const braid_board *other,
                           int width) {
    to->open = one->open & other->open;
    UNROLLED(n, width)
        to->members[n] = one->members[n] & other->members[n];
}

// Each of these returns whether the board is broken: whether some group is empty.

// Places singles until there is none.
bool gk_place_braid_singles(const braid_puzzle *puzzle, braid_board *board)
    PER_ISA(gk_place_braid_singles);

// Places the target, and then whichever `length` - 1 singles or fewer would break the board. That
// is done on a copy of it, which must have no single.
bool gk_has_braid(const braid_puzzle *puzzle, const braid_board *board, size_t target, int length)
    PER_ISA(gk_has_braid);

// --- Rounds ---
//
// Which targets could have a short braid. A round places all the singles that wait, so a braid[n]
// breaks the board within n - 1 rounds. Every target has a lane, and all play their rounds at once.

enum { TARGET_PARTS = (MOST_BRAID_CANDIDATES + LANES - 1) / LANES };

typedef struct {
    const braid_puzzle *puzzle;
    plane_offset seats[MOST_BRAID_CANDIDATES * CLASSIC_GROUPS]; // Each group's members in turn.
    lanes sees[TARGET_PARTS][MOST_BRAID_CANDIDATES]; // By candidate: the targets that remove it.
    // Where each candidate is removed, and where it is placed.
    lanes removed[MOST_BRAID_CANDIDATES], placed[MOST_BRAID_CANDIDATES];
    lanes by_group[MOST_BRAID_GROUPS];
} round_table;

void gk_prepare_rounds(round_table *table, const braid_puzzle *puzzle) PER_ISA(gk_prepare_rounds);

enum { MOST_BREAKS = 8 };

// The targets of one part that break the board: at once, in one round, and so on. The last entry
// has all the slower ones.
typedef struct {
    int count;
    lanes after[MOST_BREAKS], all;
} breaking;

// The targets are the open candidates below `targets`.
void gk_play_rounds(round_table *table, const braid_board *board, int part, int targets, int rounds,
                    breaking *found) PER_ISA(gk_play_rounds);
