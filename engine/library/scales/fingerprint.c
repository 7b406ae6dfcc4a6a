// A hash of the canonical form and the variant. Users store it, so it must never change.
#include "scales/scales.h"

// With no digit and no vowel, it is never a number, a date or a word. 19 of these hold 82 bits.
static const char alphabet[] = "bcdfghjklmnpqrstvwxz";
enum { BASE = sizeof alphabet - 1, LETTERS = 19 };

static void put_fingerprint(char letters[GRADOKU_NAME_ROOM], const gradoku_grid *form,
                            gradoku_variant variant) {
    uint64_t halves[2] = {2 * (uint64_t)variant, 2 * (uint64_t)variant + 1};
    for (int first = 0; first < CELLS; first += 9) {
        uint64_t row = 0;
        for (int cell = first; cell < first + 9; cell++)
            row = 10 * row + (uint64_t)(form->cells[cell] == '.' ? 0 : form->cells[cell] - '0');
        halves[0] = random_next(&(gk_random){halves[0] ^ row});
        halves[1] = random_next(&(gk_random){halves[1] + halves[0]});
        halves[0] += halves[1]; // So that rows collide only if they do in all 128 bits.
    }
    memset(letters, 0, GRADOKU_NAME_ROOM);
    for (int i = 0; i < LETTERS; i++) {
        letters[i] = alphabet[halves[i % 2] % BASE];
        halves[i % 2] /= BASE;
    }
}

gradoku_error gk_fill_fingerprint(gk_fill *fill) {
    char(*fingerprints)[GRADOKU_NAME_ROOM] = take_column(fill, GRADOKU_COLUMN_FINGERPRINT);
    const gradoku_grid *forms = fill->values[GRADOKU_COLUMN_CANONICAL];
    FOR_EACH_PUZZLE(puzzle, fill)
        put_fingerprint(fingerprints[puzzle], &forms[puzzle], variant_of(&fill->engine->geometry));
    return GRADOKU_SUCCESS;
}
