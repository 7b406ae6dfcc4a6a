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

typedef struct {
    int digit, count, length;
    cell_set places;
    passage passages[2 * MOST_LINKS]; // Number n ^ 1 is the reverse of n.
    uint8_t next[2 * MOST_LINKS][2 * MOST_LINKS], next_counts[2 * MOST_LINKS];
    // By further links, and first passage: the places that see the far end of some such chain.
    cell_set seeing_exits[LONGEST][2 * MOST_LINKS];
    int chain[LONGEST];
    link_pattern *best;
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
    unsigned in_row = spots & third_around(first),
             in_column = spots & (unsigned)LEFT_OF_BOX << first % 3;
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
            if (unit < FIRST_BOX ||
                covering_group(s, group_of(0, unit), spots) == group_of(0, unit))
                add_link(s, search, unit, spots & -spots, spots & (spots - 1));
        } else if (unit >= FIRST_BOX) {
            divide_box(s, search, unit, spots);
        } else if (near != spots && !((spots ^ near) & ~third_around(highest_bit(spots)))) {
            add_link(s, search, unit, near, spots ^ near);
        }
    }
}

// The far end of a passage meets those that are entered in one of its units, and share no place.
static void join_links(link_search *search) {
    const passage *all = search->passages;
    memset(search->next_counts, 0, sizeof search->next_counts);
    for (int i = 0; i < search->count; i += 2) {
        for (int k = 0; k < i; k += 2) {
            if (!((all[i].entry_units | all[i + 1].entry_units) &
                  (all[k].entry_units | all[k + 1].entry_units)) ||
                all[i].places & all[k].places)
                continue;
            UNROLLED(sides, 4) {
                int one = i + sides % 2, other = k + sides / 2;
                bool meet = all[one].entry_units & all[other].entry_units;
                search->next[one ^ 1][search->next_counts[one ^ 1]] = (uint8_t)other;
                search->next[other ^ 1][search->next_counts[other ^ 1]] = (uint8_t)one;
                search->next_counts[one ^ 1] += meet;
                search->next_counts[other ^ 1] += meet;
            }
        }
    }
}

static void append(uint64_t *rank, int part, int range) {
    *rank = *rank * (uint64_t)range + (uint64_t)part;
}

// The least of the words that spell the links' units: read either way, transposed or not, and in a
// ring from any link.
static int least_spelling(const link_search *search, bool is_ring) {
    int least = INT_MAX, length = search->length;
    for (int form = 0; form < (is_ring ? 4 * length : 4); form++) {
        int word = 0;
        for (int i = 0; i < length; i++) {
            int place = (form / 4 + (form & 1 ? length - 1 - i : i)) % length;
            int role = search->passages[search->chain[place]].role;
            word =
                then_by(word, form & 2 && role != ITS_BOX ? ITS_ROW + ITS_COLUMN - role : role, 3);
        }
        least = word < least ? word : least;
    }
    return least;
}

enum { WORDS = 3 * 3 * 3 * 3, RATING_SHIFT = 56 };

static uint64_t rank_pattern(const link_search *search, int removals, bool is_ring) {
    int grouped = 0, roles[3] = {0};
    unsigned turns = 0; // Two links of one unit would share places, so these are distinct.
    for (int i = 0; i < search->length; i++) {
        const passage *link = &search->passages[search->chain[i]];
        grouped += link->is_grouped;
        roles[link->role]++;
        turns |= 1U << link->turn;
    }
    int kinds = !!roles[ITS_BOX] + !!roles[ITS_ROW] + !!roles[ITS_COLUMN];
    int rating = search->length == 2   ? SUKAKU_TWO_LINKS
                 : search->length == 3 ? SUKAKU_THREE_LINKS
                                       : SUKAKU_FOUR_LINKS;
    rating += grouped ? 3 : kinds == 1 && roles[ITS_BOX] ? 1 : kinds - 1;
    uint64_t rank = (uint64_t)(CELLS - removals);
    append(&rank, grouped, LONGEST + 1);
    append(&rank, least_spelling(search, is_ring), WORDS);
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
    bool is_ring = search->passages[search->chain[last] ^ 1].entry_units &
                   search->passages[search->chain[0]].entry_units;
    cell_set victims = 0;
    for (int i = is_ring ? 0 : last; i <= last; i++) {
        cell_set lost = search->passages[search->chain[i] ^ 1].seeing_entry &
                        search->passages[search->chain[i < last ? i + 1 : 0]].seeing_entry &
                        search->places & ~used;
        victims |= lost;
        removals += count_cells(lost);
    }
    uint64_t rank = rank_pattern(search, removals, is_ring);
    if (rank < search->best->rank)
        *search->best = (link_pattern){victims, rank, search->length};
}

// The `hopeful` places see the first end, and are in no link so far. A ring with victims is found
// too, as a chain that has some at its free ends. NOLINTNEXTLINE(misc-no-recursion): four deep at
// most.
static void extend(link_search *search, int length, int link, cell_set used, cell_set hopeful) {
    int further = search->length - length - 1;
    cell_set places = search->passages[link].places;
    if (places & used || !(hopeful & search->seeing_exits[further][link]))
        return;
    search->chain[length] = link;
    if (!further)
        offer_pattern(search, used | places);
    for (int i = 0; further && i < search->next_counts[link]; i++)
        extend(search, length + 1, search->next[link][i], used | places, hopeful & ~places);
}

// Fills `seeing_exits`, as if links could share places, and returns the lengths that have victims.
static unsigned screen_chains(link_search *search) {
    unsigned lengths = 0;
    for (int further = 0; further < LONGEST; further++) {
        for (int i = 0; i < search->count; i++) {
            cell_set seeing = further ? 0 : search->passages[i ^ 1].seeing_entry & search->places;
            for (int k = 0; further && k < search->next_counts[i]; k++)
                seeing |= search->seeing_exits[further - 1][search->next[i][k]];
            search->seeing_exits[further][i] = seeing &= ~search->passages[i].places;
            lengths |= (unsigned)((seeing & search->passages[i].seeing_entry) != 0)
                       << (further + 1);
        }
    }
    return lengths;
}

static void find_shortest_pattern(const se_puzzle *s, int digit, link_pattern *best) {
    link_search search;
    search.digit = digit;
    search.places = s->board.places[digit];
    search.best = best;
    *best = (link_pattern){.rank = UINT64_MAX};
    list_links(s, &search);
    join_links(&search);
    unsigned lengths = screen_chains(&search);
    for (search.length = 2; search.length <= LONGEST && !best->victims; search.length++)
        for (int i = 0; lengths >> search.length & 1 && i < search.count; i++)
            extend(&search, 0, i, 0, search.passages[i].seeing_entry);
}

// Shorter patterns have been tried by now, so each digit needs to keep only its shortest.
int gk_se_strong_links(se_puzzle *s, scratch *room, int links) {
    (void)room;
    link_pattern *best = NULL;
    for (int digit = 0; digit < DIGITS; digit++) {
        link_pattern *own = &s->link_patterns[digit];
        if (s->examined[FOR_STRONG_LINKS][digit] != s->board.places[digit])
            find_shortest_pattern(s, digit, own);
        s->examined[FOR_STRONG_LINKS][digit] = s->board.places[digit];
        if (own->length == links && (!best || own->rank < best->rank))
            best = own;
    }
    if (!best)
        return SE_NOTHING;
    gk_se_remove(s, (int)(best - s->link_patterns), best->victims);
    return (int)(best->rank >> RATING_SHIFT);
}
