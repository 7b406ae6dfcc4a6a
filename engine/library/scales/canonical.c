// Canonical forms of classic puzzles, by the search of grid/canonical.c: row by row, keeping the
// arrangements that tie for least. Three things make it quick.
//
// A row is tried once, and not once for each order of the free columns. If no line has a digit
// twice, the digits that lack a label will get the next ones from left to right, whichever they
// are. So they can all count as FRESH, above every label, and the row is at its least when the free
// columns of each stack are sorted. Only the rows that win are spelt out in every order that ties.
//
// Stacks are never free. The first row is least if its stacks have the least counts of clues, and
// the search starts from every line and order of stacks that gives those.
//
// A batch of puzzles goes down the rows together, with its ties in one list. One puzzle has only a
// few, so alone it would wait on each step's result and mispredict the end of each loop.
//
// Any grid that does not suit all this is left without ties, and goes to grid/canonical.c.
#include "scales/canonical.h"

#include "grid/transform.h"
#include "scales/scales.h"
#include "simd/sixteen.h"

static void do_alone(gradoku_variant variant, const gradoku_grid *grid, gradoku_grid *form) {
    if (variant != GRADOKU_CLASSIC || !gk_form_of_solution(grid, form))
        *form = gk_canonical_form(variant, grid);
}

#ifdef HAS_BYTES16

// With more starts than this a grid is nearly full, or so bare that the general search is quicker.
enum { MOST_STARTS = 36 };

enum { BATCH = 16, MOST_TIES = BATCH * MOST_STARTS, MOST_ORDERS = 6 * 6 * 6, FRESH = 0xf0 };

// The rows, and then the columns, which are the rows of the transpose. Blanks are 0, and so are the
// last seven bytes of each.
typedef bytes16 grid_lines[18];

// In a row of a form, each stack has four bytes, of which the last is spare. A cell there has its
// label in the high four bits, and its source column in the low four.
#define IN_STACK (SIXTEEN_NUMBERS % 4)
#define SPARE ((bytes16)((IN_STACK == 3) | (SIXTEEN_NUMBERS >= 12)))

typedef struct {
    bytes16 columns;
    bytes16 settled; // Flags the spare places, and those that have had a clue.
    bytes16 labels;  // By digit, in the high four bits.
    uint64_t lines;  // The source of each row so far, in five bits. The latest is lowest.
    uint32_t lines_left;
    uint16_t last_label, puzzle;
} tie;

// A row that could come next.
typedef struct {
    bytes16 row;
    uint64_t key;
    uint8_t line;
} offer;

typedef struct {
    grid_lines puzzles[BATCH];
    int size;                // It shrinks if the ties outgrow their list.
    tie lists[2][MOST_TIES]; // The depths use them in turn. Both are in the order of the puzzles.
    int tie_count, winner_count;
    offer offers[6 * MOST_TIES];     // So many from each tie in turn.
    uint16_t winners[6 * MOST_TIES]; // The offers that are least for their puzzles.
} batch;

static void read_grid(const gradoku_grid *grid, grid_lines lines) {
    char text[CELLS + 7] = {0};
    memcpy(text, grid->cells, CELLS);
    UNROLLED(line, 9)
        lines[9 + line] = (bytes16){0};
    for (int row = 0; row < 9; row++) {
        bytes16 digits;
        memcpy(&digits, text + 9 * row, sizeof digits);
        digits -= '0';
        lines[row] = digits & (bytes16)((digits <= DIGITS) & (SIXTEEN_NUMBERS < 9));
        UNROLLED(column, 9)
            ((uint8_t *)&lines[9 + column])[row] = ((uint8_t *)&lines[row])[column];
    }
}

// Of the lines that cross these nine.
static inline bool any_has_a_digit_twice(const bytes16 lines[9]) {
    bytes16 twice = {0};
    UNROLLED(line, 9) {
        bytes16 clues = lines[line] | (bytes16)(lines[line] == 0);
        UNROLLED(earlier, line)
            twice |= (bytes16)(clues == lines[earlier]);
    }
    return flagged(twice) != 0;
}

static inline uint8_t least_byte(bytes16 v) {
    v = lesser(v, (bytes16)(halves){((halves)v)[1]});
    UNROLLED(step, 3)
        v = lesser(v, (bytes16)((halves)v >> (32 >> step)));
    return v[0];
}

// Makes a tie for each way in which the puzzle's form could start.
static void start_puzzle(batch *at, int puzzle) {
    const bytes16 *lines = at->puzzles[puzzle];
    if (any_has_a_digit_twice(lines) || any_has_a_digit_twice(lines + 9))
        return;
    // For each view and order of stacks, each line's three counts as a number in base 4.
    bytes16 keys[2][6], least = ~(bytes16){0};
    UNROLLED(view, 2) {
        bytes16 counts[3] = {0};
        UNROLLED(column, 9)
            counts[column / 3] -= (bytes16)(lines[9 - 9 * view + column] != 0);
        UNROLLED(order, 6) {
            const uint8_t *stacks = orders_of_three[order];
            keys[view][order] =
                (counts[stacks[0]] * 16 + counts[stacks[1]] * 4 + counts[stacks[2]]) |
                (bytes16)(SIXTEEN_NUMBERS >= 9);
            least = lesser(least, keys[view][order]);
        }
    }
    uint8_t key = least_byte(least);
    uint64_t starts[2] = {0};
    UNROLLED(view, 2)
        UNROLLED(order, 6)
            starts[view] |= (uint64_t)flagged((bytes16)(keys[view][order] == key)) << 9 * order;
    int count = __builtin_popcountll(starts[0]) + __builtin_popcountll(starts[1]);
    if (count > MOST_STARTS)
        return;
    bytes16 columns[6];
    UNROLLED(order, 6) {
        const uint8_t *stacks = orders_of_three[order];
        bytes16 firsts = (bytes16)((fours){stacks[0], stacks[1], stacks[2]} * 0x030303);
        columns[order] = (firsts + IN_STACK) | (SPARE & 15);
    }
    for (; count > 0; count--) {
        unsigned view = !starts[0], start = (unsigned)__builtin_ctzll(starts[view]);
        starts[view] &= starts[view] - 1;
        at->lists[0][at->tie_count++] = (tie){
            .columns = columns[start / 9],
            .settled = SPARE,
            .labels = (bytes16)(SIXTEEN_NUMBERS != 0) & FRESH,
            .lines_left = 0x1ffU << 9 * view,
            .lines = 9 * view + start % 9,
            .puzzle = (uint16_t)puzzle,
        };
    }
}

// Puts the first two in order, and then inserts the third.
static inline bytes16 sort_each_stack(bytes16 v) {
    bytes16 other = pick(v, SIXTEEN_NUMBERS ^ 1), third = pick(v, SIXTEEN_NUMBERS / 4 * 4 + 2);
    bytes16 two = choose((bytes16)(IN_STACK == 0), lesser(v, other), greater(v, other));
    return greater((bytes16)((fours)two << 8), lesser(two | (bytes16)(IN_STACK == 2), third));
}

// The free columns are the first of their stack, so the others can sort last and be put back.
static inline bytes16 least_row(const tie *from, bytes16 line) {
    bytes16 row = pick(from->labels, pick(line, from->columns)) | from->columns;
    return choose(from->settled, row, sort_each_stack(row | from->settled));
}

// A number that compares as the row's labels do: they are its hexadecimal digits.
static inline uint64_t key_of(bytes16 row) {
    bytes16 high = row & 0xf0, low = (bytes16)((halves)high >> 4);
    return ((halves)(pick(high, (bytes16){10, 8, 5, 2, 0, 3, 3, 3}) |
                     pick(low, (bytes16){3, 9, 6, 4, 1, 3, 3, 3})))[0];
}

// For each tie. The first row is given. A new band may start with any row that is left.
SPECIALISED int offers_at(int depth) {
    return depth == 0 ? 1 : depth == 3 ? 6 : 3 - depth % 3;
}

SPECIALISED void find_winners(batch *at, int depth) {
    const tie *ties = at->lists[depth % 2];
    int count = at->tie_count, each = offers_at(depth), winners = 0;
    uint64_t least[BATCH];
    memset(least, 0xff, sizeof least);
    for (int i = 0; i < count; i++) {
        const tie from = ties[i];
        unsigned latest = from.lines % 32;
        unsigned lines = from.lines_left & (depth == 0  ? 1U << latest
                                            : depth % 3 ? 7U << latest / 3 * 3
                                                        : ~0U);
        UNROLLED(nth, each) {
            uint8_t line = (uint8_t)__builtin_ctz(lines);
            lines &= lines - 1;
            bytes16 row = least_row(&from, at->puzzles[from.puzzle][line]);
            uint64_t key = depth == 0 ? 0 : key_of(row);
            at->offers[i * each + nth] = (offer){row, key, line};
            least[from.puzzle] = key < least[from.puzzle] ? key : least[from.puzzle];
        }
    }
    for (int i = 0; i < count; i++) {
        UNROLLED(nth, each) {
            at->winners[winners] = (uint16_t)(i * each + nth);
            winners += depth == 0 || at->offers[i * each + nth].key == least[ties[i].puzzle];
        }
    }
    at->winner_count = winners;
}

// Makes one tie into a run of them, with every order of the places that are `alike`. That has a bit
// for each place that is like the one before. Returns the end of the run.
static tie *spell_out(tie *ties, unsigned alike) {
    tie *next = ties + 1;
    FOR_EACH_BIT(place, alike) {
        const tie *end = next;
        for (int other = place - 1 - (int)(alike >> (place - 1) & 1); other < place; other++) {
            bytes16 pair = (bytes16)((SIXTEEN_NUMBERS == (uint8_t)place) |
                                     (SIXTEEN_NUMBERS == (uint8_t)other));
            bytes16 swap = SIXTEEN_NUMBERS ^ (pair & (uint8_t)(place ^ other));
            for (const tie *from = ties; from < end; from++, next++) {
                *next = *from;
                next->columns = pick(from->columns, swap);
            }
        }
    }
    return next;
}

SPECIALISED void make_next_ties(batch *at, int depth) {
    tie *ties = at->lists[1 - depth % 2], *next = ties;
    for (int i = 0, count = at->winner_count; i < count; i++) {
        const offer *winner = &at->offers[at->winners[i]];
        const tie from = at->lists[depth % 2][at->winners[i] / offers_at(depth)];
        if (next - ties > MOST_TIES - MOST_ORDERS) { // Drop this puzzle and the rest.
            at->size = from.puzzle;
            while (next > ties && next[-1].puzzle == from.puzzle)
                next--;
            break;
        }
        const uint8_t *digits = (const uint8_t *)&at->puzzles[from.puzzle][winner->line];
        unsigned fresh = flagged((bytes16)(winner->row >= FRESH));
        unsigned free = fresh & ~flagged(from.settled), alike = free & free << 1;
        *next = (tie){winner->row & 15,
                      from.settled | (bytes16)(winner->row > 15),
                      from.labels,
                      from.lines << 5 | winner->line,
                      from.lines_left & ~(1U << winner->line),
                      .puzzle = from.puzzle};
        const tie *end = alike ? spell_out(next, alike) : next + 1;
        do {
            unsigned label = from.last_label;
            FOR_EACH_BIT(place, fresh)
                next->labels[digits[next->columns[place]]] = (uint8_t)(label += 16);
            next->last_label = (uint16_t)label;
        } while (++next < end);
    }
    at->tie_count = (int)(next - ties);
}

static void write_form(const grid_lines lines, const tie *least, gradoku_grid *form) {
    bytes16 columns = pick(least->columns, (bytes16){0, 1, 2, 4, 5, 6, 8, 9, 10});
    bytes16 letters = (least->labels >> 4) + '0';
    letters[0] = '.';
    UNROLLED(row, 9) {
        bytes16 text = pick(letters, pick(lines[least->lines >> 5 * (8 - row) & 31], columns));
        memcpy(form->cells + 9 * row, &text, row < 8 ? sizeof text : 9);
    }
}

// Does the first of these grids, and as many more as there is room for. Returns how many.
static int do_batch(const gradoku_grid *grids, const uint16_t *which, int count,
                    gradoku_grid *forms) {
    batch at; // Not zeroed, since most of it is never used.
    at.size = count;
    at.tie_count = 0;
    // Two loops, or a vector load would wait for the bytes just stored in it.
    for (int puzzle = 0; puzzle < count; puzzle++)
        read_grid(&grids[which[puzzle]], at.puzzles[puzzle]);
    for (int puzzle = 0; puzzle < count; puzzle++)
        start_puzzle(&at, puzzle);
    UNROLLED(depth, 9) {
        find_winners(&at, depth);
        make_next_ties(&at, depth);
    }
    const tie *least[BATCH] = {0};
    for (int i = 0; i < at.tie_count; i++)
        least[at.lists[1][i].puzzle] = &at.lists[1][i];
    int done = at.size > 0 ? at.size : 1;
    for (int puzzle = 0; puzzle < done; puzzle++) {
        int number = which[puzzle];
        if (least[puzzle])
            write_form(at.puzzles[puzzle], least[puzzle], &forms[number]);
        else
            do_alone(GRADOKU_CLASSIC, &grids[number], &forms[number]);
    }
    return done;
}

#endif

void gk_canonical_forms(gradoku_variant variant, const gradoku_grid *grids, const uint16_t *which,
                        int count, gradoku_grid *forms) {
    int done = 0;
#ifdef HAS_BYTES16
    // The work on puzzles that a batch drops is lost, so the next batch is only one larger.
    for (int size = BATCH; variant == GRADOKU_CLASSIC && done < count; size += size < BATCH) {
        size = do_batch(grids, which + done, size < count - done ? size : count - done, forms);
        done += size;
    }
#endif
    for (; done < count; done++)
        do_alone(variant, &grids[which[done]], &forms[which[done]]);
}

gradoku_error gk_fill_canonical(gk_fill *fill) {
    gk_canonical_forms(variant_of(&fill->engine->geometry), fill->puzzles.grids, fill->which,
                       fill->count, take_column(fill, GRADOKU_COLUMN_CANONICAL));
    return GRADOKU_SUCCESS;
}
