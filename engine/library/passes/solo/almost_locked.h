// The almost locked sets of one board: n open cells of a unit, with n + 1 digits.
//
// A set's cells have n different true digits, which name those cells within the unit. So just one
// of its n + 1 digits is true in none of them. That digit is its spare.
#pragma once

#include "passes/solo/graph.h"
#include "simd/vector.h"

// Some cells of one unit. Bits 0 to 8 are the digits that are rivals in them, the nine bits from
// TRUTHS_AT are their true digits, and the unit is at UNIT_AT. An `or` of two is their union.
typedef uint32_t set_word;

enum { TRUTHS_AT = 16, UNIT_AT = 27, WORD_BITS = 32 };

// WORD_BITS of these hold a word for each lane: lane 32j + i has word j of vector i.
typedef set_word set_words __attribute__((vector_size(sizeof(lanes)), may_alias));

enum { WORDS_EACH = LANES / WORD_BITS, MOST_SUBSETS = MAX_UNITS << 9 };

// Each of these takes a set_word or a vector of them, and gives a set of digits.
#define TRUTHS_OF(set) ((set) >> TRUTHS_AT & 0x1ff)
#define SPARES_OF(set) ((set) & ~((set) >> TRUTHS_AT) & 0x1ff)

typedef struct {
    int count;
    _Alignas(lanes) set_word sets[MOST_SUBSETS + LANES]; // Zeros follow, to a multiple of LANES.
    set_words subsets[MOST_SUBSETS / WORDS_EACH];
} almost_locked_sets;

// A board is tidy if it is classic, and no pass up to the quads finds anything on it. Then no
// candidate sees both places of a naked pair's digit, so a larger set gains nothing by holding the
// pair. Such sets are left out.
void gk_list_almost_locked(almost_locked_sets *list, const gk_geometry *geometry,
                           const candidate_graph *graph, bool is_tidy)
    PER_ISA(gk_list_almost_locked);

// --- The sets, one to a lane, and how each cell stands to them ---

typedef struct {
    // By digit: the sets that have the digit, and in which this cell sees every place of it. For a
    // digit that the cell lacks, it is all the sets that the cell is not in.
    lanes in_sight[DIGITS];
    lanes unrestricted; // The sets whose spare the cell has, but does not have in sight.
} cell_view;

typedef struct {
    const set_word *sets;
    int count;
    lanes with_cell[CELLS], with_truth[DIGITS], with_spare[DIGITS];
    lanes with_lone[DIGITS]; // The sets in which the digit is lone: a truth, and nowhere a rival.
    cell_view from[CELLS];
    const cell_view *from_truth[UNIT_SLOTS][DIGITS]; // The same, by a unit and the true digit.
} set_lanes;

// Takes as many sets as fit, from the `first` on.
void gk_load_sets(set_lanes *part, const almost_locked_sets *list, int first,
                  const gk_geometry *geometry, const candidate_graph *graph) PER_ISA(gk_load_sets);
