// A packed board as the wings, chains and trials see it. These are their terms:
//
//   seat    a byte of a vector, which stands for an open cell and for the truth in it
//   list    some candidates, a byte each, in the order of their digits
//   page    the 64 entries of a list that one vector holds
//   plane   a vector that gives each seat, or each entry of a page, a set of eight members of a
//   list
//
// A group is known by its kind and by the seat of its home. So following a link from every
// candidate at once is one look-up, and one more instruction compares 64 bytes with eight members.
#pragma once

#include "passes/packed/bands.h"

typedef enum { ROW, COLUMN, BOX, UNIT_KINDS, CELL = UNIT_KINDS, KINDS } group_kind;

enum { SEAT_COUNT = 64, MOST_PAGES = 4, MOST_PLANES = 8 };

// A set of digits for each seat: the first eight, and the ninth.
typedef struct {
    bytes64 low, high;
} seat_digits;

// The cells that were open when a puzzle first needed seats.
typedef struct {
    int count;
    word_set cells[3];
    byte_set in_last_band;
    bytes64 slots;       // Twice the slot of each, which is its first byte among the bands.
    bytes64 seats_of[3]; // By band: where each cell's two bytes lie in a `seat_digits`.
    bytes64 units[UNIT_KINDS], unit_queries[UNIT_KINDS], unit_keys[UNIT_KINDS];
    bytes64 truths, truth_queries, truth_keys;
    bytes64 homes[UNIT_KINDS][2];     // By 9 * unit + digit.
    bytes64 unit_entries[UNIT_KINDS]; // For each seat, 9 * its unit.
} seating;

typedef struct {
    int end, longest; // The most entries of one digit.
    byte_set seats_of[DIGITS];
    bytes64 starts; // By digit.
    _Alignas(64) uint8_t seats[SEAT_COUNT * (DIGITS + 1)], digits[SEAT_COUNT * (DIGITS + 1)];
} listing;

// Some listed rivals, by page. The trials also keep truths in it, by seat.
enum { TRUTHS = MOST_PAGES };

typedef struct {
    byte_set of[MOST_PAGES + 1];
} listed_set;

typedef struct {
    bool fits;
    seat_digits rivals, linked; // The second has those that are strongly linked in a unit.
    byte_set strong[KINDS];     // The homes of groups with just one rival.
    // Entry 0 is never a rival's. With more than two pages, nor is the last entry of the last page.
    listing list;
    int pages; // Two at least.
    listed_set listed;
    bytes64 homes[MOST_PAGES][KINDS];
} survey;

// Sets of linked rivals, by home: those in each of its groups, those that its truth's being false
// makes true, and those that share a group with one of these.
typedef struct {
    bytes64 in_group[KINDS], forced, clashing;
} link_plane;

// The links of each digit by itself. x_chains.c says how they fit in so few planes.
typedef struct {
    int folds; // Zero if they do not.
    link_plane planes[2];
    bytes64 partners[2];               // By home: the set of its truth's partners.
    bytes64 homes[UNIT_KINDS];         // By linked rival.
    bytes64 partner_in[UNIT_KINDS];    // By home, where the group is strong: a linked rival,
    bytes64 partner_seats[UNIT_KINDS]; // and its seat.
} digit_links;

// Members of a list, ready to be compared with every seat.
typedef union {
    bytes64 all;
    uint64_t of_plane[MOST_PLANES];
} key_list;

// The pair cells are listed, and each seat has some sets of them.
typedef struct {
    int count;
    bytes64 rivals, homes[UNIT_KINDS]; // A seat's first rival, and that one's homes.
    key_list truth_keys, rival_keys;
    struct pair_plane {
        bytes64 seen, itself;
        bytes64 with_truth, with_rival; // Those that have the digit of the seat's, either way.
        bytes64 same_rival;
    } planes[MOST_PLANES];
    link_plane links[MOST_PLANES];
} pair_links;

// The rivals of each group, as entries of the list. Where a group has no more, they are entries
// that are no rival's.
typedef struct {
    int size;                         // The most that a group has.
    bytes64 early[DIGITS - 1][KINDS]; // In the first two pages.
    bytes64 late[DIGITS - 1][KINDS];  // In the others.
} trial_groups;
