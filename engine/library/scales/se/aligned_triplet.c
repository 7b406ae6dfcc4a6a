// Aligned triplet exclusion.
//
// Three base cells cannot take values that would leave nothing for an excluder: a cell with two or
// three candidates (a small cell) that sees them all. A candidate that is in no other combination
// is false. The base cells are called a, b and c. Of those, c must be small and see a or b.
#include "scales/se/techniques.h"

// The open cells are numbered, so that any set of them fits one word.
typedef uint64_t open_set;

static inline open_set only_open(size_t number) {
    return (open_set)1 << number;
}

// A full mask if the set has this cell, and an empty one if not. It spares a branch.
static inline open_set all_if_in(open_set set, size_t number) {
    return -(set >> number & 1);
}

// The entries at MOST_OPEN are empty.
typedef struct {
    size_t count;
    open_set small, stale, in_unit[CLASSIC_UNITS], peers[MOST_OPEN + 1];
    uint16_t digits[MOST_OPEN + 1];
    uint8_t cells[MOST_OPEN];
} open_cells;

static void number_open_cells(const se_puzzle *s, open_cells *open) {
    cell_set changed = changed_since(s, s->examined[FOR_TRIPLETS]);
    FOR_EACH_CELL(cell, s->board.open) {
        size_t i = open->count++;
        open->cells[i] = (uint8_t)cell;
        open->digits[i] = s->marks.digits[cell];
        open->small |= (open_set)(count_bits(open->digits[i]) <= 3) << i;
        open->stale |= (open_set)has_cell(changed, cell) << i;
        UNROLLED(k, 3)
            open->in_unit[s->addresses[cell].units[k]] |= only_open(i);
    }
    for (size_t i = 0; i < open->count; i++)
        UNROLLED(k, 3)
            open->peers[i] |= open->in_unit[s->addresses[open->cells[i]].units[k]] ^ only_open(i);
}

// Takes the first cell out of a set, or else gives MOST_OPEN. The sets here seldom have more than
// four, so loops take four at a time, and their ends are easy for the CPU to foresee.
static inline size_t take_cell(open_set *set) {
    size_t first = *set ? (size_t)__builtin_ctzll(*set) : MOST_OPEN;
    *set &= *set - 1;
    return first;
}

static inline open_set seeing_two(const open_cells *open, open_set excluders) {
    open_set once = 0, twice = 0;
    do {
        UNROLLED(turn, 4) {
            open_set peers = open->peers[take_cell(&excluders)];
            twice |= once & peers;
            once |= peers;
        }
    } while (excluders);
    return twice;
}

typedef struct {
    open_set excluders;
    unsigned a, b, c;    // The digits of the three cells.
    unsigned ab, ac, bc; // All digits if those two see each other, and otherwise none.
} triplet;

static inline triplet triplet_of(const open_cells *open, size_t a, size_t b, size_t c) {
    return (triplet){open->small & open->peers[a] & open->peers[b] & open->peers[c],
                     open->digits[a],
                     open->digits[b],
                     open->digits[c],
                     (unsigned)all_if_in(open->peers[b], a),
                     (unsigned)all_if_in(open->peers[c], a),
                     (unsigned)all_if_in(open->peers[b], c)};
}

// A base cell is tight if each of its digits is also in an excluder or in a base cell that it sees.
// Any other can keep out of the way, which leaves an aligned pair, and those have found nothing. So
// the two cells besides the victim's must be tight.
static inline bool has_two_tight(const open_cells *open, triplet t) {
    unsigned near = 0;
    do {
        UNROLLED(turn, 4)
            near |= open->digits[take_cell(&t.excluders)];
    } while (t.excluders);
    bool a_is_tight = !(t.a & ~(near | (t.b & t.ab) | (t.c & t.ac)));
    bool b_is_tight = !(t.b & ~(near | (t.a & t.ab) | (t.c & t.bc)));
    bool c_is_tight = !(t.c & ~(near | (t.a & t.ac) | (t.b & t.bc)));
    return a_is_tight + b_is_tight + c_is_tight >= 2;
}

// A set of digits for each digit that b might take.
typedef int16_t by_digit __attribute__((vector_size(16 * sizeof(int16_t))));

// All ones for each set that is not empty. Where vectors are narrower than these, gcc would take a
// comparison apart into single elements.
#define IF_ANY(sets) (-(sets) >> 15)

static inline unsigned union_of(const by_digit *sets) {
    uint64_t words[4];
    memcpy(words, sets, sizeof words);
    uint64_t all = words[0] | words[1] | words[2];
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

// Finds the digits of each cell that are in some allowed combination, and says if that is not all.
static bool find_possible(const open_cells *open, triplet t, unsigned possible[3]) {
    by_digit b_takes = (by_digit){1, 2, 4, 8, 16, 32, 64, 128, 256} & (int16_t)t.b;
    int16_t c_takes[3];     // If c has just two digits, the second comes twice.
    by_digit a_may_take[3]; // For each of those.
    unsigned rest = t.c;
    UNROLLED(k, 3) {
        unsigned taken = rest & -rest;
        c_takes[k] = (int16_t)taken;
        rest = at_most_one(rest) ? rest : rest ^ taken;
        by_digit b_fits_c = IF_ANY(b_takes & (int16_t) ~(taken & t.bc));
        a_may_take[k] = b_fits_c & ~(b_takes & (int16_t)t.ab) & (int16_t)(t.a & ~(taken & t.ac));
    }
    // If b and c leave an excluder one digit, a may not take it. If they leave none, a has none.
    FOR_EACH_BIT(excluder, t.excluders) {
        UNROLLED(k, 3) {
            by_digit left = (int16_t)open->digits[excluder] & ~(b_takes | c_takes[k]);
            a_may_take[k] &= IF_ANY(left & (left - 1)) | (IF_ANY(left) & ~left);
        }
    }
    by_digit for_a = {0}, for_c = {0};
    UNROLLED(k, 3) {
        for_a |= a_may_take[k];
        for_c |= IF_ANY(a_may_take[k]) & c_takes[k];
    }
    by_digit for_b = b_takes & IF_ANY(for_a);
    possible[0] = union_of(&for_a);
    possible[1] = union_of(&for_b);
    possible[2] = union_of(&for_c);
    return (t.a ^ possible[0]) | (t.b ^ possible[1]) | (t.c ^ possible[2]);
}

static inline open_set possible_thirds(const se_puzzle *s, const open_cells *open, size_t a,
                                       size_t b) {
    open_set near = open->small & open->peers[a] & open->peers[b],
             pair = only_open(a) | only_open(b);
    open_set thirds = open->small & (open->peers[a] | open->peers[b]) & ~pair;
    // A cell before b has already been paired with a. If b could be their third, that was tried.
    open_set b_sees_either = open->peers[b] | all_if_in(open->peers[b], a);
    thirds &= ~((only_open(b) - 1) & all_if_in(open->small, b) & b_sees_either);
    // A base cell or an excluder must have changed since the last search.
    thirds &= (pair | near) & open->stale ? UINT64_MAX : open->stale;
    // Cells that share just one unit have all their excluders in it. There the rule is that of
    // subsets, which have found nothing.
    open_set in_one = 0;
    UNROLLED(k, 3) {
        open_set unit = open->in_unit[s->addresses[open->cells[b]].units[k]];
        in_one ^= unit & all_if_in(unit, a);
    }
    return thirds & ~in_one & seeing_two(open, near);
}

// The third cell is sought among the peers of a, and then among those of b. Sudoku Explainer lists
// a cell's peers by box, row and column, and Sukaku Explainer in reading order.
static int turn_of_third(const se_puzzle *s, int a, int b, int c) {
    bool sees_a = has_cell(peers_of(s, a), c);
    int role = 0;
    while (!s->is_sukaku && s->addresses[sees_a ? a : b].units[role] != s->addresses[c].units[role])
        role++;
    return then_by(then_by(then_by(a, !sees_a, 2), role, 3), c, CELLS);
}

// The cells that could be a, beside b. Like c, such a cell sees two of b's excluders. And one of
// the triplet's cells must have changed since the last search.
static inline open_set possible_firsts(const open_cells *open, size_t b) {
    open_set near = open->small & open->peers[b], mates = seeing_two(open, near);
    if ((near | only_open(b)) & open->stale)
        return mates & (only_open(b) - 1);
    open_set fresh = open->stale;
    FOR_EACH_BIT(c, mates & open->small & open->stale)
        fresh |= open->peers[c];
    return mates & fresh & (only_open(b) - 1);
}

// Triplets are tried by b, then by a, and then by c.
static bool exclude_with(se_puzzle *s, const open_cells *open, size_t b) {
    DECLARE_BIT_QUEUE(thirds);
    FOR_EACH_BIT(a, possible_firsts(open, b))
        queue_bits(&thirds, (size_t)a, possible_thirds(s, open, (size_t)a, b));
    uint8_t tight[MOST_OPEN * MOST_OPEN][2]; // The a and c that are worth a full test.
    size_t count = 0;
    for (size_t a, c; take_bit(&thirds, &a, &c);) {
        tight[count][0] = (uint8_t)a;
        tight[count][1] = (uint8_t)c;
        count += has_two_tight(open, triplet_of(open, a, b, c));
    }
    int first = INT_MAX, cells[3];
    unsigned possible[3], kept[3];
    for (size_t i = 0; i < count; i++) {
        if (!find_possible(open, triplet_of(open, tight[i][0], b, tight[i][1]), possible))
            continue;
        int found[] = {open->cells[tight[i][0]], open->cells[b], open->cells[tight[i][1]]};
        int turn = turn_of_third(s, found[0], found[1], found[2]);
        if (turn < first) {
            first = turn;
            memcpy(cells, found, sizeof cells);
            memcpy(kept, possible, sizeof kept);
        }
    }
    return first != INT_MAX && gk_se_keep_only(s, 3, cells, kept);
}

int gk_se_aligned_triplet(se_puzzle *s, scratch *room, int size) {
    (void)room, (void)size;
    open_cells open = {0};
    number_open_cells(s, &open);
    for (size_t b = 0; b < open.count; b++)
        if (exclude_with(s, &open, b))
            return SE_ALIGNED_TRIPLET;
    note_examined(s, s->examined[FOR_TRIPLETS]);
    return SE_NOTHING;
}
