// The grids lie in one array, and an open-addressed table points at them.
#include "filter/seen.h"

#include "base/buffer.h"

enum { FEWEST_SLOTS = 1024 };

// Twelve cells, as a decimal number, fit five bytes.
enum {
    GROUP_CELLS = 12,
    GROUP_BYTES = 5,
    GROUPS = (GRADOKU_CELLS + GROUP_CELLS - 1) / GROUP_CELLS
};

typedef struct packed_grid {
    uint8_t bytes[GROUPS * GROUP_BYTES];
} packed_grid;

// A slot has a grid's number plus one in these bits, and part of its hash in the others.
static const uint64_t number_bits = (UINT64_C(1) << 40) - 1;

static packed_grid pack(const gradoku_grid *grid) {
    packed_grid packed;
    for (int group = 0, cell = 0; group < GROUPS; group++) {
        uint64_t number = 0;
        for (; cell < GRADOKU_CELLS && cell < (group + 1) * GROUP_CELLS; cell++)
            number =
                number * 10 + (grid->cells[cell] == '.' ? 0 : (uint8_t)grid->cells[cell] & 15U);
        memcpy(packed.bytes + group * GROUP_BYTES, &number, GROUP_BYTES);
    }
    return packed;
}

static uint64_t hash_of(const packed_grid *grid) {
    uint64_t hash = 0;
    for (size_t start = 0; start < sizeof grid->bytes; start += GROUP_BYTES) {
        uint64_t group = 0;
        memcpy(&group, grid->bytes + start, GROUP_BYTES);
        hash = random_next(&(gk_random){hash ^ group});
    }
    return hash;
}

// The grid's slot, or the empty one where it belongs.
static uint64_t *find_slot(const seen_set *seen, const packed_grid *grid, uint64_t hash) {
    for (size_t place = (size_t)hash;; place++) {
        uint64_t *slot = &seen->slots[place & (seen->slot_count - 1)];
        if (*slot == 0 ||
            ((*slot ^ hash) <= number_bits &&
             memcmp(&seen->grids[(*slot & number_bits) - 1], grid, sizeof *grid) == 0))
            return slot;
    }
}

static uint64_t slot_for(size_t number, uint64_t hash) {
    return (hash & ~number_bits) | (number + 1);
}

// The new table is built from the grids, so the old one need not stay beside it. A large array
// is moved by its pages, without a copy, and takes no memory where it is still unused.
static void grow(seen_set *seen) {
    free(seen->slots);
    seen->slot_count = seen->slot_count ? 2 * seen->slot_count : FEWEST_SLOTS;
    seen->capacity = seen->slot_count / 5 * 4;
    seen->grids = reallocate(seen->grids, seen->capacity, sizeof *seen->grids);
    seen->slots = allocate_zeroed(seen->slot_count, sizeof *seen->slots);
    for (size_t number = 0; number < seen->count; number++) {
        uint64_t hash = hash_of(&seen->grids[number]);
        *find_slot(seen, &seen->grids[number], hash) = slot_for(number, hash);
    }
}

bool seen_add(seen_set *seen, const gradoku_grid *grid) {
    if (seen->count == seen->capacity)
        grow(seen);
    packed_grid packed = pack(grid);
    uint64_t hash = hash_of(&packed), *slot = find_slot(seen, &packed, hash);
    if (*slot)
        return false;
    *slot = slot_for(seen->count, hash);
    seen->grids[seen->count++] = packed;
    return true;
}

bool seen_has(const seen_set *seen, const gradoku_grid *grid) {
    packed_grid packed = pack(grid);
    return seen->count > 0 && *find_slot(seen, &packed, hash_of(&packed)) != 0;
}

void seen_free(seen_set *seen) {
    free(seen->grids);
    free(seen->slots);
    *seen = (seen_set){0};
}
