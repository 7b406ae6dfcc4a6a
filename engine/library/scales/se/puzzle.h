// One classic puzzle with a known solution, worked as Sudoku Explainer would work it.
//
// Techniques only ever remove candidates. One that proves a digit removes the cell's others, and
// leaves the placing to the basics. These are the terms of this folder, where `s` is the puzzle:
//
//   basics       the techniques whose order is of no account: those rated up to 4.4, or
//                for Sukaku Explainer up to the hidden triplet
//   truth        a candidate that the solution has; any other is a rival
//   victim       a candidate that a technique removes
//   node         a candidate, numbered 9 * cell + digit
//   group        the nodes of one cell, or of one digit in one unit; just one member is a truth
//   home         the cell of a group's truth
//   spots        a digit's places in a unit, as a bit for each position
//   weak link    two nodes of a group: if one is true, the other is false
//   strong link  a group's only two nodes, called partners: if one is false, the other is true
//   static link  one that the board has; a dynamic link is opened by a chain's own removals
//   turn         how early Sudoku Explainer's scan meets something, which decides between equals
#pragma once

#include "passes/solo/position.h"
#include "scales/se/ratings.h"

#include <limits.h>
#include <string.h>

// A puzzle with one solution has at least 17 clues.
enum { MOST_OPEN = CELLS - 17, MOST_CANDIDATES = MOST_OPEN * DIGITS };

enum { NODE_SET_BYTES = 96 }; // A bit for each node, in a whole number of vectors.

enum { ALL_NINE = 0x1ff, EVERY_UNIT = (1 << CLASSIC_UNITS) - 1 };

// Subsets are looked for in a matrix for each unit, and fish in one for each digit.
enum { UNIT_MATRIX, FISH_MATRIX, MATRIX_KINDS };

// The four groups of a node. The units come in the sequence of a cell_address.
typedef enum { IN_CELL, IN_BOX, IN_ROW, IN_COLUMN, GROUP_KINDS } group_kind;

enum { GROUPS = CELLS + DIGITS * CLASSIC_UNITS, GROUP_ROOM = (GROUPS + 15) / 16 * 16 };

static inline int node_of(int cell, int digit) {
    return cell * DIGITS + digit;
}

static inline int group_of(int digit, int unit) {
    return CELLS + digit * CLASSIC_UNITS + unit;
}

static inline int digit_of_group(int group) {
    return (group - CELLS) / CLASSIC_UNITS;
}

static inline int unit_of_group(int group) {
    return (group - CELLS) % CLASSIC_UNITS;
}

// The candidates of the open cells, as a bit for each member of each group.
typedef union {
    uint16_t groups[GROUP_ROOM];
    struct {
        uint16_t digits[CELLS];
        uint16_t spots[DIGITS][CLASSIC_UNITS];
    };
} pencil_marks;

typedef struct {
    uint16_t groups[GROUP_KINDS];
    uint16_t others[GROUP_KINDS]; // In each, a bit for every member but this node.
    uint16_t fresh[GROUP_KINDS];  // The same, less members that are in an earlier one of the four.
    _Alignas(8) gk_candidate is;
} node_address;

// A cell's units in the order in which Sudoku Explainer visits them.
enum { ITS_BOX, ITS_ROW, ITS_COLUMN };

typedef struct {
    uint8_t units[3], positions[3];
} cell_address;

// One of Sukaku Explainer's strong-link patterns. The lower its rank, the better.
typedef struct {
    cell_set victims;
    uint64_t rank;
    int length; // Zero if there is none.
} link_pattern;

// The techniques that skip what has not changed since they last looked. Large wings have four
// sizes.
enum {
    FOR_LOOPS,
    FOR_TRIPLETS,
    FOR_X_CHAINS,
    FOR_CHAINS,
    FOR_NISHIO,
    FOR_DOWNHILL,
    FOR_STRONG_LINKS,
    FOR_LARGE_WINGS,
    EXAMINERS = FOR_LARGE_WINGS + 4
};

typedef struct {
    // What the basics change.
    pencil_marks marks;
    gk_board board; // Its places hold candidates only.
    cell_set singles;
    // A part is stale if it has changed since a technique found nothing there.
    uint32_t stale_for_locked[DIGITS]; // Units.
    uint32_t stale_matrices[MATRIX_KINDS];
    uint32_t quad_matrices[MATRIX_KINDS]; // Those that may hold a set of four.

    int rating; // Of the hardest step so far.
    bool is_sukaku;
    const gradoku_grid *solution;
    cell_set truths[DIGITS]; // In the cells that were open at the start.
    uint8_t homes[DIGITS][CLASSIC_UNITS];
    cell_set examined[EXAMINERS][DIGITS]; // The places that each last saw.
    cell_set loop_starts;                 // Of unique loops that removed nothing, but may yet.
    link_pattern link_patterns[DIGITS];   // The best of each digit.

    // The same for every puzzle.
    const gk_geometry *geometry;
    cell_address addresses[CELLS];
    node_address nodes[CANDIDATES];
    uint16_t members[GROUPS][9];
    // Positions may lie in one third of a group (0 to 2), in one column of a box (3 to 5), or
    // neither.
    uint8_t alignments[ALL_NINE + 1];
    uint16_t covers[GROUPS][8];                 // By alignment.
    uint8_t single_bits[8][2 * NODE_SET_BYTES]; // Row n is zeros, but for bit n of its middle byte.
    cell_set seeing[CLASSIC_UNITS][3][8]; // By third of a unit: who sees all of some spots in it.

    position wings; // For the catalogue's XY-wing and XYZ-wing.
} se_puzzle;

static inline int count_bits(unsigned mask) {
    return __builtin_popcount(mask);
}

static inline int lowest_bit(unsigned mask) {
    return __builtin_ctz(mask);
}

static inline int highest_bit(unsigned mask) {
    return 31 - __builtin_clz(mask);
}

static inline int second_bit(unsigned mask) {
    return lowest_bit(mask & (mask - 1));
}

static inline bool at_most_one(unsigned mask) {
    return !(mask & (mask - 1));
}

// Builds a sort key: by `key`, and then by `part`, which is less than `range`.
static inline int then_by(int key, int part, int range) {
    return key * range + part;
}

static inline int true_digit(const se_puzzle *s, int cell) {
    return s->solution->cells[cell] - '1';
}

static inline int cell_at(const se_puzzle *s, int unit, int position) {
    return s->geometry->unit_cells[unit][position];
}

static inline cell_set peers_of(const se_puzzle *s, int cell) {
    return s->geometry->peers[cell];
}

static inline cell_set cells_of(const se_puzzle *s, int unit) {
    return s->geometry->unit_sets[unit];
}

// The cells that see all of some spots.
static inline cell_set seeing_spots(const se_puzzle *s, int unit, unsigned spots) {
    return s->seeing[unit][0][spots % 8] & s->seeing[unit][1][spots / 8 % 8] &
           s->seeing[unit][2][spots / 64];
}

static inline cell_set changed_since(const se_puzzle *s, const cell_set examined[DIGITS]) {
    cell_set changed = 0;
    UNROLLED(digit, DIGITS)
        changed |= examined[digit] ^ s->board.places[digit];
    return changed;
}

static inline void note_examined(const se_puzzle *s, cell_set examined[DIGITS]) {
    memcpy(examined, s->board.places, sizeof s->board.places);
}

static inline int open_cells_in(const se_puzzle *s, int unit) {
    return count_cells(s->board.open & cells_of(s, unit));
}

// The bytes of a set of just this node: a window on `single_bits`, slid to put the bit in place.
static inline const uint8_t *only_node(const se_puzzle *s, size_t node) {
    return s->single_bits[node % 8] + NODE_SET_BYTES - node / 8;
}

// Which of ITS_BOX, ITS_ROW and ITS_COLUMN a unit is to its cells.
static inline int role_of_unit(int unit) {
    return unit >= FIRST_BOX ? ITS_BOX : unit >= FIRST_COLUMN ? ITS_COLUMN : ITS_ROW;
}

// The three positions around this one that a line shares with a box, or a box with a row.
static inline unsigned third_around(int position) {
    return 7U << position / 3 * 3;
}

enum { LEFT_OF_BOX = 1 << 0 | 1 << 3 | 1 << 6 }; // The positions in a box's first column.

// The other group that holds all these members of a group, or else the group itself.
static inline int covering_group(const se_puzzle *s, int group, unsigned members) {
    return s->covers[group][s->alignments[members]];
}

// Lists the nodes of some digits of a cell, and returns how many there are. A table gives the first
// eight digits at once, so the list needs that much spare room.
static inline int list_nodes_of(const se_puzzle *s, int cell, unsigned digits, uint16_t *nodes) {
    typedef uint16_t eight_nodes __attribute__((vector_size(8 * sizeof *nodes)));
    eight_nodes listed;
    memcpy(&listed, s->geometry->bits_of_byte[digits & UINT8_MAX], sizeof listed);
    listed += (uint16_t)node_of(cell, 0);
    memcpy(nodes, &listed, sizeof listed);
    nodes[count_bits(digits & UINT8_MAX)] = (uint16_t)node_of(cell, 8);
    return count_bits(digits);
}

// The same for each cell's `digits`.
static inline int list_nodes(const se_puzzle *s, const uint16_t digits[CELLS],
                             uint16_t nodes[CANDIDATES + 8]) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += list_nodes_of(s, cell, digits[cell], nodes + count);
    return count;
}

// Most techniques scan boxes, then columns, then rows. Given a unit, this also gives its turn.
static inline int unit_in_scan(int turn) {
    return (2 - turn / 9) * 9 + turn % 9;
}

static inline void erase_mark(pencil_marks *marks, const cell_address *at, int cell, int digit) {
    marks->digits[cell] &= (uint16_t) ~(1U << digit);
    UNROLLED(i, 3)
        marks->spots[digit][at->units[i]] &= (uint16_t) ~(1U << at->positions[i]);
}

// The cells with exactly two candidates, and with exactly three.
typedef struct {
    cell_set two, three;
} small_cells;

static inline small_cells find_small_cells(const se_puzzle *s) {
    cell_set one = 0, two = 0, three = 0, four = 0;
    UNROLLED(digit, DIGITS) {
        cell_set places = s->board.places[digit];
        four |= three & places;
        three |= two & places;
        two |= one & places;
        one |= places;
    }
    return (small_cells){two & ~three, three & ~four};
}

// Candidates to be removed together, by digit. It may hold others that are gone already.
typedef struct {
    cell_set cells[DIGITS];
} victim_set;

static inline void doom(victim_set *victims, unsigned digits, cell_set cells) {
    FOR_EACH_BIT(digit, digits)
        victims->cells[digit] |= cells;
}

static inline bool would_remove(const se_puzzle *s, const victim_set *victims) {
    cell_set found = 0;
    UNROLLED(digit, DIGITS)
        found |= victims->cells[digit] & s->board.places[digit];
    return found != 0;
}

// The board must be one on which the basics find nothing.
void gk_se_start(se_puzzle *s, const gk_board *board, const gradoku_grid *solution)
    PER_ISA(gk_se_start);
void gk_se_prepare(se_puzzle *s, const gk_geometry *geometry) PER_ISA(gk_se_prepare);

// Each returns whether any of them was still a candidate.
bool gk_se_remove(se_puzzle *s, int digit, cell_set cells) PER_ISA(gk_se_remove);
bool gk_se_remove_all(se_puzzle *s, const victim_set *victims) PER_ISA(gk_se_remove_all);

// Removes from each of the `cells` all but its `possible` digits.
bool gk_se_keep_only(se_puzzle *s, int count, const int *cells, const unsigned *possible)
    PER_ISA(gk_se_keep_only);

void gk_se_place_singles(se_puzzle *s) PER_ISA(gk_se_place_singles);
