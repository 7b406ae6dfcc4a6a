// Sukaku Explainer's strong-link patterns: alternating chains of two to four links on one digit.
//
// A link divides all of the digit's places in a unit into two ends, one of which has the digit.
// Where two links meet, the facing ends lie in one unit. So one of the chain's free ends has it.
#include "scales/se/techniques.h"

enum { MOST_LINKS = CLASSIC_UNITS + 9, LONGEST = 4 }; // A box can have two.

// A link in one direction. It is entered by one end, and left by the other.
typedef struct {
    cell_set places, seeing_entry; // The cells that see every place of that end.
    uint32_t entry_units;          // The units that hold all of that end.
    uint8_t role, turn;            // Of its own unit.
    bool is_grouped;
} passage;

typedef cell_set passage_set; // Bit n stands for passage n, and n ^ 1 is its reverse.

typedef struct {
    int digit, count, length;
    cell_set places;
    passage passages[2 * MOST_LINKS];
    passage_set next[2 * MOST_LINKS];
    int chain[LONGEST];
    uint64_t best; // A rank: the lower, the better.
    victim_set victims;
} link_search;

static void add_link(const se_puzzle *s, link_search *search, int unit, unsigned one,
                     unsigned other) {
    cell_set places = search->places & cells_of(s, unit);
    int role = role_of_unit(unit);
    UNROLLED(side, 2) {
        unsigned end = side ? other : one;
        int first = cell_at(s, unit, lowest_bit(end)), last = cell_at(s, unit, highest_bit(end));
        search->passages[search->count++] =
            (passage){places,
                      seeing_spots(s, unit, end),
                      s->geometry->unit_bits[first] & s->geometry->unit_bits[last],
                      (uint8_t)role,
                      (uint8_t)then_by(role, unit % 9, 9),
                      count_bits(one | other) > 2};
    }
}

// Takes three or more places. Those of a cross are divided into its arms, and any others by lines.
static void divide_box(const se_puzzle *s, link_search *search, int box, unsigned spots) {
    for (int centre = 0; centre < 9; centre++) {
        unsigned row = third_around(centre), column = (unsigned)LEFT_OF_BOX << centre % 3;
        unsigned across = spots & row & ~column, down = spots & column & ~row;
        if (spots & ~(row | column) || !across || !down)
            continue;
        // The centre joins each arm that has two other places, or else the column's.
        unsigned middle = spots & row & column;
        add_link(s, search, box, at_most_one(across) ? across : across | middle,
                 at_most_one(down) && !at_most_one(across) ? down : down | middle);
        return;
    }
    int first = lowest_bit(spots);
    unsigned in_row = spots & third_around(first), in_column = spots & LEFT_OF_BOX << first % 3;
    if (spots != in_row && !((spots ^ in_row) & ~third_around(highest_bit(spots))))
        add_link(s, search, box, in_row, spots ^ in_row);
    unsigned rest = spots ^ in_column;
    if (rest && !(rest & ~((unsigned)LEFT_OF_BOX << lowest_bit(rest) % 3)))
        add_link(s, search, box, in_column, rest);
}

static void list_links(const se_puzzle *s, link_search *search) {
    search->count = 0;
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        unsigned spots = s->marks.spots[search->digit][unit];
        if (!spots)
            continue;
        unsigned near = spots & third_around(lowest_bit(spots));
        if (count_bits(spots) == 2) {
            if (unit < FIRST_BOX || crossing_unit(s, unit, spots) < 0)
                add_link(s, search, unit, spots & -spots, spots & (spots - 1));
        } else if (unit >= FIRST_BOX) {
            divide_box(s, search, unit, spots);
        } else if (near != spots && !((spots ^ near) & ~third_around(highest_bit(spots)))) {
            add_link(s, search, unit, near, spots ^ near);
        }
    }
    passage_set entered_in[CLASSIC_UNITS] = {0};
    for (int i = 0; i < search->count; i++)
        FOR_EACH_BIT(unit, search->passages[i].entry_units)
            entered_in[unit] |= only_cell(i);
    for (int i = 0; i < search->count; i++) {
        search->next[i] = 0;
        FOR_EACH_BIT(unit, search->passages[i ^ 1].entry_units)
            search->next[i] |= entered_in[unit];
        search->next[i] &= ~((passage_set)3 << (i & ~1));
    }
}

static void append(uint64_t *rank, int part, int range) {
    *rank = *rank * (uint64_t)range + (uint64_t)part;
}

// The least of the words that spell the links' units, read either way, and transposed or not.
static int least_spelling(const link_search *search) {
    int least = INT_MAX;
    for (int form = 0; form < 4; form++) {
        int word = 0;
        for (int i = 0; i < search->length; i++) {
            int role = search->passages[search->chain[form & 1 ? search->length - 1 - i : i]].role;
            word =
                then_by(word, form & 2 && role != ITS_BOX ? ITS_ROW + ITS_COLUMN - role : role, 3);
        }
        least = word < least ? word : least;
    }
    return least;
}

enum { WORDS = 3 * 3 * 3 * 3, RATING_SHIFT = 56 };

static uint64_t rank_pattern(const link_search *search, int removals) {
    int grouped = 0, roles[3] = {0};
    unsigned turns = 0; // Two links of one unit would share places, so these are distinct.
    for (int i = 0; i < search->length; i++) {
        const passage *link = &search->passages[search->chain[i]];
        grouped += link->is_grouped;
        roles[link->role]++;
        turns |= 1U << link->turn;
    }
    int kinds = !!roles[ITS_BOX] + !!roles[ITS_ROW] + !!roles[ITS_COLUMN];
    int rating =
        (int[]){SUKAKU_TWO_LINKS, SUKAKU_THREE_LINKS, SUKAKU_FOUR_LINKS}[search->length - 2] +
        (grouped                        ? 3
         : kinds == 1 && roles[ITS_BOX] ? 1
                                        : kinds - 1);
    uint64_t rank = (uint64_t)(CELLS - removals);
    append(&rank, grouped, LONGEST + 1);
    append(&rank, least_spelling(search), WORDS);
    append(&rank, roles[ITS_COLUMN], LONGEST + 1);
    append(&rank, roles[ITS_ROW], LONGEST + 1);
    append(&rank, search->digit, DIGITS);
    FOR_EACH_BIT(turn, turns)
        append(&rank, turn, CLASSIC_UNITS);
    return (uint64_t)rating << RATING_SHIFT | rank;
}

// If the free ends meet too, the chain is a ring, and has victims wherever two links meet.
static void offer_pattern(link_search *search, cell_set used) {
    int last = search->length - 1, removals = 0;
    bool is_ring = has_cell(search->next[search->chain[last]], search->chain[0]);
    cell_set victims = 0;
    for (int i = is_ring ? 0 : last; i <= last; i++) {
        cell_set lost = search->passages[search->chain[i] ^ 1].seeing_entry &
                        search->passages[search->chain[i < last ? i + 1 : 0]].seeing_entry &
                        search->places & ~used;
        victims |= lost;
        removals += count_cells(lost);
    }
    uint64_t rank = victims ? rank_pattern(search, removals) : UINT64_MAX;
    if (rank < search->best) {
        search->best = rank;
        search->victims = (victim_set){0};
        search->victims.cells[search->digit] = victims;
    }
}

// Returns whether any pattern was offered. Each ring is met from all its links, so one with victims
// is met as a chain that has some at its free ends.
// NOLINTNEXTLINE(misc-no-recursion): four deep at most.
static bool extend(link_search *search, int length, passage_set choices, cell_set used) {
    bool found = false;
    FOR_EACH_CELL(link, choices) {
        if (search->passages[link].places & used)
            continue;
        search->chain[length] = link;
        cell_set now_used = used | search->passages[link].places;
        if (length + 1 < search->length) {
            found |= extend(search, length + 1, search->next[link], now_used);
        } else {
            offer_pattern(search, now_used);
            found = true;
        }
    }
    return found;
}

// The fewest links with which a chain could have a victim, if links were allowed to share places.
static int fewest_links(const link_search *search) {
    cell_set seeing_exits[2][2 * MOST_LINKS]; // By first passage: of the chains of two lengths.
    for (int i = 0; i < search->count; i++)
        seeing_exits[1][i] = search->passages[i ^ 1].seeing_entry & search->places;
    for (int links = 2; links <= LONGEST; links++) {
        for (int i = 0; i < search->count; i++) {
            cell_set seeing = 0;
            FOR_EACH_CELL(link, search->next[i])
                seeing |= seeing_exits[(links - 1) % 2][link];
            seeing_exits[links % 2][i] = seeing &= ~search->passages[i].places;
            if (seeing & search->passages[i].seeing_entry)
                return links;
        }
    }
    return LONGEST + 1;
}

int gk_se_strong_links(se_puzzle *s, scratch *room, int links) {
    (void)room;
    link_search search;
    search.length = links;
    search.best = UINT64_MAX;
    for (search.digit = 0; search.digit < DIGITS; search.digit++) {
        cell_set *examined = &s->examined[FOR_STRONG_LINKS][search.digit];
        uint8_t *fewest = &s->fewest_links[search.digit];
        search.places = s->board.places[search.digit];
        if (search.places == *examined && *fewest > links)
            continue;
        list_links(s, &search);
        if (search.places != *examined)
            *fewest = (uint8_t)fewest_links(&search);
        *examined = search.places;
        if (*fewest <= links)
            extend(&search, 0, only_cell(search.count) - 1, 0);
    }
    return search.best != UINT64_MAX && gk_se_remove_all(s, &search.victims)
               ? (int)(search.best >> RATING_SHIFT)
               : SE_NOTHING;
}
