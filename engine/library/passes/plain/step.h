// A deduction as data: the pattern that was found, and what follows from it. Digits count from 0
// here; explain/deduction.c makes the public form.
#pragma once

#include "grid/grid.h"

typedef struct {
    gk_candidate from;
    gk_candidate to;
    int8_t unit; // The unit that links them, or NO_UNIT when they share a cell.
    bool strong;
} gk_link;

typedef struct {
    gk_candidate candidate;
    uint8_t kind; // A gradoku_move_kind.
    int8_t unit;  // A hidden single's unit, or NO_UNIT.
} gk_move;

// Some cells that act as one.
typedef struct {
    cell_set cells;
    digit_set digits;
    int unit; // One that holds them, or NO_UNIT.
} gk_set;

// What the lists hold, in this sequence:
//
//   pass                 cells                          digits        units
//   singles              the cell                       its digit     a hidden single's unit
//   pointing, claiming   the digit's places             the digit     where it is confined, then
//                                                                     where it is removed
//   subsets              the k cells                    the k digits  the unit
//   fish                 the digit's places             the digit     k lines, then the k across
//   xy_wing, xyz_wing    the pivot, {x,z}, {y,z}        x, y, z
//   w_wing               both {x,y}, the unit's two     x, y          the unit
//   chains               those visited                  likewise      those of the strong links
//   trials               the cell tried                 its digit     a contradiction's unit
//
// docs/explain.md has the same for the further passes.
typedef struct {
    gradoku_pass pass;
    int cell_count;
    int digit_count;
    int unit_count;
    uint8_t cells[CELLS];
    uint8_t digits[DIGITS];
    uint8_t units[MAX_UNITS];

    int second_count; // The last so many cells are a part of their own, such as a fish's fins.

    // Why the step holds, without its effect, in pieces that are joined. These stand for its data:
    //
    //   {cellN} {digitN} {unitN}   the Nth of that list, from 0
    //   {cells} {digits}           the cells before any second part; all the digits
    //   {s}                        the ending of a verb for those cells
    //   {otherN} {others}          the Nth cell of the second part; all of them
    //   {setN} {membersN}          the digits of the Nth of `sets`; its cells
    //   {linesN} {across}          a fish's "rows 1 and 5", or for 1 those across; their kind
    //   {nodeN} {linkN}            the cell at which the Nth link starts; its unit
    //   {start} {end}              where the links start and end: "r1c2 is 3"
    //   {contradiction}            "r4c2 has no candidate left"
    const char *reason[3];
    const char *type; // Which of the pass's patterns it is, if those have names.
    const gk_set *sets;
    int set_count;

    // Chains and the W-wing: strong, weak, ..., strong.
    const gk_link *links;
    int link_count;
    // The links are its proof, and are told one by one. Any `sets` are then its nodes, or else what
    // makes each strong link.
    bool is_chain;

    // Trials: the assumption, then only those moves on which the contradiction rests.
    const gk_move *path;
    int path_length;
    gk_group contradiction;

    // The effect. It leaves out what an earlier step of the round has already done.
    bool places; // Whether digits[0] goes in cells[0].
    cell_set removals[DIGITS];
} gk_step;

// Is called with each step of a round. The step and what it points to last only for the call.
typedef struct {
    void (*hear)(void *context, const gk_step *step);
    void *context;
} gk_listener;

static inline int proof_length(const gk_step *step) {
    return step->link_count + step->path_length + (step->second_count ? step->cell_count : 0);
}

static inline void gk_apply_step(const gk_geometry *geometry, gk_board *board,
                                 const gk_step *step) {
    if (step->places)
        gk_place_candidate(geometry, board, candidate_at(step->cells[0], step->digits[0]));
    for (int digit = 0; digit < DIGITS; digit++)
        board->places[digit] &= ~step->removals[digit];
}
