// A canonical form can cost ten times a rating. So each puzzle first gets a signature that its
// disguises share, and needs its form only if some listed puzzle has that signature too.
#include "filter/listed.h"

enum { SIGNATURE_BITS = 24 };

// A disguise moves the clues about, but each keeps as many others in its row, column, box and
// digit. Row and column may change places.
static size_t signature_of(const gradoku_grid *puzzle) {
    struct {
        uint8_t row, column, box, digit;
    } clues[GRADOKU_CELLS];
    uint8_t in_row[9] = {0}, in_column[9] = {0}, in_box[9] = {0}, of_digit[16] = {0};
    int count = 0;
    for (uint8_t row = 0; row < 9; row++) {
        for (uint8_t column = 0; column < 9; column++) {
            char cell = puzzle->cells[row * 9 + column];
            clues[count].row = row;
            clues[count].column = column;
            clues[count].box = (uint8_t)(row / 3 * 3 + column / 3);
            clues[count].digit = cell & 15;
            count += cell != '.';
        }
    }
    for (int i = 0; i < count; i++)
        in_row[clues[i].row]++, in_column[clues[i].column]++, in_box[clues[i].box]++,
            of_digit[clues[i].digit]++;
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        uint64_t lines = (1U << 2 * in_row[clues[i].row]) + (1U << 2 * in_column[clues[i].column]);
        sum += random_next(&(gk_random){lines << 16 | (uint64_t)in_box[clues[i].box] << 8 |
                                        of_digit[clues[i].digit]});
    }
    return sum >> (64 - SIGNATURE_BITS);
}

void listed_add(listed_set *listed, const gradoku_grid *canonical_form) {
    if (!listed->signatures)
        listed->signatures = allocate_zeroed((1 << SIGNATURE_BITS) / 8, 1);
    size_t signature = signature_of(canonical_form);
    listed->signatures[signature / 8] |= (uint8_t)(1U << signature % 8);
    seen_add(&listed->forms, canonical_form);
}

void listed_free(listed_set *listed) {
    seen_free(&listed->forms);
    free(listed->signatures);
}

static bool may_be_listed(const listed_set *listed, const gradoku_grid *puzzle) {
    size_t signature = signature_of(puzzle);
    return listed->signatures && (listed->signatures[signature / 8] >> signature % 8) & 1;
}

static bool is_listed(const listed_set *listed, const gradoku_grid *puzzle,
                      gradoku_engine *engine) {
    if (is_empty_grid(puzzle) || !may_be_listed(listed, puzzle))
        return false;
    gradoku_grid form;
    check_library(gradoku_canonical(engine, puzzle, 1, &form));
    return seen_has(&listed->forms, &form);
}

size_t keep_by_list(const listed_set *listed, bool if_listed, rows *block, worker *self) {
    gradoku_engine *engine = engine_for(block->plan->engines, self);
    size_t before = block->kept_count;
    FOR_EACH_KEPT_ROW(row, block)
        if (is_listed(listed, &block->puzzles[row], engine) != if_listed)
            rows_drop(block, row);
    return before - block->kept_count;
}
