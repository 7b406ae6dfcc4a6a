#include "simd/counting.h"
#include "simd/transpose.h"

// Six pieces cover a grid's 81 bytes, the last overlapping the fifth.
static const int piece_offsets[] = {0, 16, 32, 48, 64, CELLS - PIECE_BYTES};

// Picking bits out of one lane costs about this fraction of transposing them all.
enum { FEW_LANES = LANES / 64 };

static inline lanes *planes_of_cell(grid_planes planes, int cell) {
    return planes.first + cell * planes.cell_step;
}

// '1' to '9' are 0x31 to 0x39.
static inline lanes decode_cell(const lanes bit[8], lanes *digits, int digit_step) {
    lanes low[4] = {~(bit[1] | bit[0]), ~bit[1] & bit[0], bit[1] & ~bit[0], bit[1] & bit[0]};
    lanes high[3] = {~(bit[3] | bit[2]), ~bit[3] & bit[2], bit[3] & ~bit[2]};
    lanes in_range = (high[0] & ~low[0]) | high[1] | (high[2] & ~bit[1]);
    lanes blank = ~(in_range & bit[4] & bit[5]) | bit[6] | bit[7];
    UNROLLED(digit, DIGITS)
        digits[digit * digit_step] = blank | (high[(digit + 1) / 4] & low[(digit + 1) % 4]);
    return blank;
}

static inline void encode_cell(const lanes *digits, int digit_step, lanes bit[8]) {
    lanes text[8] = {[4] = ALL_LANES, [5] = ALL_LANES};
    UNROLLED(digit, DIGITS)
        UNROLLED(place, 4)
            if (((digit + 1) >> place) & 1)
                text[place] |= digits[digit * digit_step];
    UNROLLED(place, 8)
        bit[place] = text[place];
}

static void rule_out(grid_planes planes, const lanes blank[CELLS], const gradoku_marks *marks,
                     const uint16_t *which, int count) {
    enum { CELL_BYTES = sizeof *marks->cells, CELLS_IN_PIECE = PIECE_BYTES / CELL_BYTES };
    const char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (const char *)&marks[which[lane < count ? lane : 0]];
    for (int cell = 0; cell < CELLS;) {
        // The last piece overlaps the one before, so as to stay within the row.
        int first = cell + CELLS_IN_PIECE < CELLS ? cell : CELLS - CELLS_IN_PIECE;
        lanes bits[CELLS_IN_PIECE][CELL_BYTES * 8];
        gk_slice(ALL_PLANES(bits), rows, (size_t)first * CELL_BYTES, PIECE_BYTES);
        for (; cell < first + CELLS_IN_PIECE; cell++)
            UNROLLED(digit, DIGITS)
                planes_of_cell(planes, cell)[digit * planes.digit_step] &=
                    ~(bits[cell - first][digit] & blank[cell]);
    }
}

void gk_read_grids(grid_planes planes, lanes blank[CELLS], gk_puzzles puzzles,
                   const uint16_t *which, int count) {
    const char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = puzzles.grids[which[lane < count ? lane : 0]].cells;
    int cell = 0;
    for (size_t i = 0; i < COUNT_OF(piece_offsets); i++) {
        int offset = piece_offsets[i];
        lanes text[PIECE_BYTES * 8];
        gk_slice(text, rows, (size_t)offset, PIECE_BYTES);
        for (; cell < offset + PIECE_BYTES; cell++)
            blank[cell] = decode_cell(text + (cell - offset) * 8, planes_of_cell(planes, cell),
                                      planes.digit_step);
    }
    if (puzzles.ruled_out)
        rule_out(planes, blank, puzzles.ruled_out, which, count);
}

static void write_one_grid(grid_planes planes, int lane, gradoku_grid *grid) {
    for (int cell = 0; cell < CELLS; cell++) {
        lanes bit[8];
        encode_cell(planes_of_cell(planes, cell), planes.digit_step, bit);
        int text = '0';
        UNROLLED(place, 4)
            text |= has_lane(&bit[place], lane) << place;
        grid->cells[cell] = (char)text;
    }
}

void gk_write_grids(grid_planes planes, lanes wanted, gradoku_grid *grids, const uint16_t *which) {
    if (count_lanes(wanted) <= FEW_LANES) {
        FOR_EACH_LANE(lane, wanted)
            write_one_grid(planes, lane, &grids[which[lane]]);
        return;
    }
    gradoku_grid unwanted;
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = unwanted.cells;
    FOR_EACH_LANE(lane, wanted)
        rows[lane] = grids[which[lane]].cells;
    for (size_t i = 0; i < COUNT_OF(piece_offsets); i++) {
        int offset = piece_offsets[i];
        lanes text[PIECE_BYTES * 8];
        for (int byte = 0; byte < PIECE_BYTES; byte++)
            encode_cell(planes_of_cell(planes, offset + byte), planes.digit_step, text + byte * 8);
        gk_unslice(text, rows, (size_t)offset, PIECE_BYTES);
    }
}

lanes gk_valid_grids(grid_planes planes, const gk_geometry *geometry) {
    lanes valid = ALL_LANES;
    int step = planes.digit_step;
    for (int cell = 0; cell < CELLS; cell++)
        valid &= ~census_of_nine(planes_of_cell(planes, cell), step, 3 * step).two;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        lanes present[DIGITS] = {0};
        for (int position = 0; position < 9; position++) {
            const lanes *digits = planes_of_cell(planes, geometry->unit_cells[unit][position]);
            UNROLLED(digit, DIGITS)
                present[digit] |= digits[digit * step];
        }
        UNROLLED(digit, DIGITS)
            valid &= present[digit];
    }
    return valid;
}
