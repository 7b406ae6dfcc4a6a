// Unique rectangles and loops.
//
// A loop's cells all hold a pair of digits, and each unit that it touches has one odd and one even
// cell of it. Their other digits are extras, and a cell with none is plain. If no extra were true,
// the pair could be swapped all round the loop for a second solution. So some extra is true.
#include "scales/se/techniques.h"

typedef struct {
    const se_puzzle *s;
    unsigned pair;
    cell_set holders;   // The cells with both digits.
    cell_set usable;    // Those of them that a loop might use.
    cell_set last_loop; // The same one is met in both directions.
    int start;
    int best_rating, best_type;
    victim_set best;
} loop_search;

// A loop in the making. No unit may have two odd cells of it, or two even ones.
typedef struct {
    int length;
    cell_set cells, with_extras;
    uint32_t units[2];   // Touched, by parity.
    cell_set blocked[2]; // The cells of those units.
    unsigned extras;
} partial_loop;

static void offer(loop_search *search, int rating, int type, const victim_set *victims) {
    bool better =
        rating != search->best_rating ? rating < search->best_rating : type < search->best_type;
    if (better && would_remove(search->s, victims)) {
        search->best_rating = rating;
        search->best_type = type;
        search->best = *victims;
    }
}

// Looks for a hidden set with victims: the pair and `count` more digits, none of them extras, that
// fit in the `merged` cells and `count` + 1 others.
static bool merged_hidden_set(const loop_search *search, int unit, cell_set merged, unsigned extras,
                              int count, victim_set *victims) {
    const se_puzzle *s = search->s;
    unsigned usable = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        usable |= (unsigned)(s->marks.spots[digit][unit] != 0) << digit;
    usable &= ~(search->pair | extras);
    unsigned more = 0;
    do {
        if (count_bits(more) == count) {
            cell_set cells = 0;
            FOR_EACH_BIT(digit, search->pair | more)
                cells |= s->board.places[digit] & cells_of(s, unit) & ~merged;
            *victims = (victim_set){0};
            doom(victims, ALL_NINE & ~(search->pair | more), cells);
            if (count_cells(cells) == count + 1 && would_remove(s, victims))
                return true;
        }
        more = (more - usable) & usable; // The next subset of `usable`, and at last the empty one.
    } while (more);
    return false;
}

// Type 3: two cells act as one that holds just their extras.
static void offer_sets(loop_search *search, int base, cell_set merged, unsigned extras) {
    const se_puzzle *s = search->s;
    const cell_address *at = &s->addresses[first_cell(merged)];
    for (int size = s->is_sukaku ? 2 : count_bits(extras); size <= 4; size++) {
        for (int i = 0; i < 3; i++) {
            int unit = at->units[i], open = open_cells_in(s, unit);
            if (merged & ~cells_of(s, unit))
                continue;
            victim_set victims;
            if (open >= 2 * size &&
                gk_se_merged_naked_set(s, unit, merged, extras, size - 1, &victims))
                offer(search, base + size - 1, 3, &victims);
            if (open > 2 * size &&
                merged_hidden_set(search, unit, merged, extras, size - 2, &victims))
                offer(search, base + size - 2, 3, &victims);
        }
    }
}

// Type 4: one of the pair must be in one of the two cells, so the other can be in neither.
static void offer_locked(loop_search *search, int base, cell_set two_cells) {
    const se_puzzle *s = search->s;
    FOR_EACH_BIT(digit, search->pair) {
        for (int i = 0; i < 3; i++) {
            cell_set unit = cells_of(s, s->addresses[first_cell(two_cells)].units[i]);
            if ((s->board.places[digit] & unit) != two_cells)
                continue;
            victim_set victims = {0};
            doom(&victims, search->pair ^ (1U << digit), two_cells);
            offer(search, base, 4, &victims);
        }
    }
}

static void use_loop(loop_search *search, const partial_loop *loop) {
    const se_puzzle *s = search->s;
    if (loop->cells == search->last_loop)
        return;
    search->last_loop = loop->cells;
    // Four, six and eight cells rate 4.5, 4.6 and 4.7, and more rate 5.0.
    int base = SE_UNIQUE_RECTANGLE + (loop->length >= 10 ? 5 : loop->length / 2 - 2);
    int count = count_cells(loop->with_extras);
    unsigned extras = 0;
    cell_set seeing_all = ALL_CELLS;
    FOR_EACH_CELL(cell, loop->with_extras) {
        extras |= s->marks.digits[cell] & ~search->pair;
        seeing_all &= peers_of(s, cell);
    }
    victim_set victims = {0};
    if (count == 1) {
        doom(&victims, search->pair, loop->with_extras);
        offer(search, base, 1, &victims);
    } else if (at_most_one(extras)) {
        doom(&victims, extras, seeing_all);
        offer(search, base, 2, &victims);
    } else if (count == 2) {
        offer_sets(search, base, loop->with_extras, extras);
    }
    if (count == 2)
        offer_locked(search, base, loop->with_extras);
}

// Whether each unit that has one cell of the loop still has room for a second.
static bool can_close(const loop_search *search, const partial_loop *so_far) {
    const se_puzzle *s = search->s;
    for (int parity = 0; parity < 2; parity++) {
        cell_set mates = search->usable & ~so_far->blocked[parity] & ~so_far->cells;
        FOR_EACH_BIT(unit, so_far->units[!parity] & ~so_far->units[parity])
            if (!(mates & cells_of(s, unit)))
                return false;
    }
    return true;
}

// Adds a cell, and goes on by its other two units. In Sudoku Explainer 1.2.1, the extras of a cell
// that was merely considered stay in `so_far.extras` when the next one is tried. That loses some
// type 2 loops, and the published ratings reflect it.
static void extend(loop_search *search, partial_loop so_far, int cell, int came_by) {
    const se_puzzle *s = search->s;
    int parity = so_far.length++ & 1;
    so_far.units[parity] |= s->geometry->unit_bits[cell];
    so_far.blocked[parity] |= peers_of(s, cell);
    so_far.cells |= only_cell(cell);
    if (s->marks.digits[cell] != search->pair)
        so_far.with_extras |= only_cell(cell);
    if (!can_close(search, &so_far))
        return;
    bool room_for_extras = count_cells(so_far.with_extras) < 2;
    unsigned own_extras = so_far.extras;
    cell_set onward = search->usable & ~so_far.blocked[!parity];
    for (int i = 0; i < 3; i++) {
        cell_set unit = cells_of(s, s->addresses[cell].units[i]);
        if (i == came_by)
            continue;
        bool is_balanced = so_far.units[0] == so_far.units[1];
        if (is_balanced && has_cell(unit, search->start))
            use_loop(search, &so_far);
        FOR_EACH_CELL(next, search->holders & unit & ~so_far.cells) {
            unsigned extras = s->marks.digits[next] & ~search->pair;
            so_far.extras = extras | (s->is_sukaku ? own_extras : so_far.extras);
            if (has_cell(onward, next) &&
                (!extras || room_for_extras || at_most_one(so_far.extras)))
                extend(search, so_far, next, i);
        }
    }
}

// Drops the cells that are alone in one of their units, until none is.
static cell_set possible_loop_cells(const se_puzzle *s, cell_set cells) {
    while (count_cells(cells) >= 4) {
        uint32_t once = 0, twice = 0;
        FOR_EACH_CELL(cell, cells) {
            twice |= once & s->geometry->unit_bits[cell];
            once |= s->geometry->unit_bits[cell];
        }
        if (once == twice)
            return cells;
        FOR_EACH_BIT(unit, once ^ twice)
            cells &= ~cells_of(s, unit);
    }
    return 0;
}

// The cells of the loops in which three or more cells share their one extra.
static cell_set same_extra_cells(const loop_search *search, small_cells small) {
    const se_puzzle *s = search->s;
    cell_set cells = 0, crowded = search->holders & small.three;
    if (count_cells(crowded) < 3)
        return 0;
    FOR_EACH_BIT(extra, ALL_NINE & ~search->pair)
        if (count_cells(crowded & s->board.places[extra]) >= 3)
            cells |= possible_loop_cells(s, (search->holders & small.two) |
                                                (crowded & s->board.places[extra]));
    return cells;
}

// Any other loop has two plain cells. It is found from the first, so earlier ones are left out.
static cell_set usable_cells(const loop_search *search, small_cells small) {
    const se_puzzle *s = search->s;
    int start = search->start;
    cell_set holders = search->holders & ~(small.two & (only_cell(start) - 1));
    cell_set twins = holders & small.two & ~only_cell(start),
             cells = same_extra_cells(search, small);
    if (count_cells(twins) >= 3)
        return cells | possible_loop_cells(s, holders);
    // With fewer than four plain cells it is a rectangle, of which two corners are known.
    FOR_EACH_CELL(twin, twins) {
        cell_set rows = cells_of(s, row_of(start)) ^ cells_of(s, row_of(twin));
        cell_set columns = cells_of(s, FIRST_COLUMN + column_of(start)) ^
                           cells_of(s, FIRST_COLUMN + column_of(twin));
        cells |=
            possible_loop_cells(s, holders & (rows && columns ? rows & columns : rows | columns));
    }
    return cells;
}

int gk_se_unique_loop(se_puzzle *s, scratch *room, int size) {
    (void)room, (void)size;
    loop_search search = {.s = s, .best_rating = SE_UNSOLVED};
    small_cells small = find_small_cells(s);
    cell_set *examined = s->examined[FOR_LOOPS], changed = changed_since(s, examined);
    FOR_EACH_CELL(start, small.two) {
        search.start = start;
        search.pair = s->marks.digits[start];
        search.holders =
            s->board.places[lowest_bit(search.pair)] & s->board.places[second_bit(search.pair)];
        // No loop can appear until one of the cells that the last walk considered has changed.
        cell_set considered = examined[lowest_bit(search.pair)] & examined[second_bit(search.pair)];
        if (!(considered & changed) && !has_cell(s->loop_starts, start))
            continue;
        search.usable = usable_cells(&search, small);
        search.last_loop = 0;
        if (has_cell(search.usable, start))
            extend(&search, (partial_loop){0}, start, -1);
        s->loop_starts &= ~only_cell(start);
        s->loop_starts |= search.last_loop & only_cell(start);
    }
    note_examined(s, examined);
    return gk_se_remove_all(s, &search.best) ? search.best_rating : SE_NOTHING;
}
