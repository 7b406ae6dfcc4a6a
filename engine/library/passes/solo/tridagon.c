// Tridagons. Few boards have twelve cells that share three digits, so nearly all the work is in
// finding that out.
#include "passes/solo/tridagon.h"

#include "passes/solo/position.h"

// The ways to take a cell from each row and each column of the first box. The even ones go first.
#define WAY(top, middle, bottom) (1 << (top) | 1 << (9 + (middle)) | 1 << (18 + (bottom)))
static const uint32_t ways[6] = {WAY(0, 1, 2), WAY(1, 2, 0), WAY(2, 0, 1),
                                 WAY(0, 2, 1), WAY(1, 0, 2), WAY(2, 1, 0)};

static cell_set way_in(int box, int way) {
    return (cell_set)ways[way] << cell_in_unit(FIRST_BOX + box, 0);
}

static void try_digits(const gk_board *board, digit_set digits, cell_set holders,
                       tridagon_visitor *visit, void *context) {
    unsigned in_box[9] = {0};
    UNROLLED(box, 9)
        UNROLLED(way, 6)
            in_box[box] |= (unsigned)!(way_in(box, way) & ~holders) << way;
    // Any two of the three bands, and of the three stacks, are neighbours going round.
    for (int first = 0; first < 9; first++) {
        int second = first / 3 * 3 + (first + 1) % 3, third = (first + 3) % 9,
            fourth = (second + 3) % 9;
        FOR_EACH_BIT(a, in_box[second] && in_box[third] && in_box[fourth] ? in_box[first] : 0)
            FOR_EACH_BIT(b, in_box[second])
                FOR_EACH_BIT(c, in_box[third])
                    FOR_EACH_BIT(d, in_box[fourth] & ((a / 3 + b / 3 + c / 3) % 2 ? 007 : 070))
                        visit(context, board,
                              way_in(first, a) | way_in(second, b) | way_in(third, c) |
                                  way_in(fourth, d),
                              digits);
    }
}

void gk_visit_tridagons(const gk_board *board, tridagon_visitor *visit, void *context) {
    for (int z = 0; z < DIGITS; z++) {
        for (int y = 0; y < z; y++) {
            cell_set both = candidates_of(board, z) & board->places[y];
            for (int x = 0; x < y && count_cells(both) >= 12; x++)
                if (count_cells(both & board->places[x]) >= 12)
                    try_digits(board, 1U << x | 1U << y | 1U << z, both & board->places[x], visit,
                               context);
        }
    }
}

typedef struct {
    const gk_geometry *geometry;
    cell_vector victims[DIGITS];
} removals;

static void note_victims(void *context, const gk_board *board, cell_set cells, digit_set digits) {
    removals *found = context;
    cell_set guarded = 0, sight = ALL_CELLS;
    digit_set guardians = 0;
    FOR_EACH_BIT(digit, 0x1ff & ~digits) {
        guarded |= board->places[digit] & cells;
        guardians |= (digit_set)((board->places[digit] & cells) != 0) << digit;
    }
    FOR_EACH_BIT(digit, is_one_cell(guarded) ? digits : 0)
        found->victims[digit] |= (cell_vector)guarded;
    if (__builtin_popcount(guardians) != 1)
        return;
    FOR_EACH_CELL(cell, guarded)
        sight &= found->geometry->peers[cell];
    found->victims[__builtin_ctz(guardians)] |= (cell_vector)(sight & board->open);
}

bool gk_tridagon(position *at) {
    removals found = {.geometry = at->geometry};
    gk_visit_tridagons(at->board, note_victims, &found);
    return remove_victims(at, found.victims);
}
