#include "rating/history.h"

#include "simd/transpose.h"

void gk_count_wave(wave_planes *planes, const lanes open[CELLS], lanes fired) {
    lanes changed = fired;
    for (int bit = 0; any_lane(changed); bit++) {
        for (int cell = 0; cell < CELLS; cell++)
            planes->of_cell[cell][bit] ^= open[cell] & changed;
        planes->count[bit] ^= changed;
        changed &= ~planes->count[bit];
    }
}

void gk_add_waves(wave_planes *planes, gk_history *histories, const uint16_t *puzzles, int count,
                  bool starting) {
    enum { BYTES = COUNT_OF(planes->of_cell) };
    uint8_t added[LANES][BYTES];
    char *rows[LANES];
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = (char *)added[lane];
    for (size_t first = 0; first < CELLS; first += PIECE_BYTES)
        gk_unslice(planes->of_cell[first], rows, first,
                   first + PIECE_BYTES < CELLS ? PIECE_BYTES : 1);
    memset(planes, 0, sizeof *planes);
    for (int lane = 0; lane < count; lane++) {
        uint8_t *restrict waves = histories[puzzles[lane]].waves;
        if (starting)
            memcpy(waves, added[lane], BYTES);
        else
            for (int cell = 0; cell < BYTES; cell++)
                waves[cell] += added[lane][cell];
    }
}

// What the three columns hold for the cells of one wave.
typedef struct {
    uint16_t round;
    uint8_t pass, grade;
} wave_facts;

static void write_columns(const gk_cell_columns *columns, uint16_t puzzle) {
    // Each is its pass's rank, and in the low byte its code.
    static const uint16_t ranked_codes[GRADOKU_PASS_COUNT] = {
#define PASS(number, ...) [GRADOKU_##number] = RANK_##number << 8 | (GRADOKU_##number + 1),
#include "passes/catalogue.inc"
    };
    static const uint8_t grade_codes[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, ...) [GRADOKU_##number] = GRADOKU_##grade + 1,
#include "passes/catalogue.inc"
    };
    const gk_history *history = &columns->histories[puzzle];
    wave_facts facts[1 + CELLS + 1];
    facts[0] = (wave_facts){0};
    unsigned wave = 1, unlocking = 0, grade = 0;
    // The next wave's facts are written after every round, since a branch would be a coin toss.
    for (unsigned round = 1; round <= history->rounds; round++) {
        gradoku_pass pass = history->passes[round - 1];
        unlocking = ranked_codes[pass] > unlocking ? ranked_codes[pass] : unlocking;
        grade = grade_codes[pass] > grade ? grade_codes[pass] : grade;
        facts[wave] = (wave_facts){(uint16_t)round, (uint8_t)unlocking, (uint8_t)grade};
        wave += is_single(pass);
        unlocking &= is_single(pass) - 1U;
    }
    facts[wave] =
        (wave_facts){(uint16_t)(history->rounds + 1), GRADOKU_NEVER_FILLED, GRADOKU_BEYOND + 1};
    uint16_t *rounds = columns->rounds[puzzle];
    uint8_t *passes = columns->passes[puzzle], *grades = columns->grades[puzzle];
    for (int row = 0; row < CELLS; row += 9) {
        UNROLLED(column, 9) {
            wave_facts filled = facts[history->waves[row + column]];
            rounds[row + column] = filled.round;
            passes[row + column] = filled.pass;
            grades[row + column] = filled.grade;
        }
    }
}

void gk_write_cell_columns(const gk_rate_job *job) {
    enum { AHEAD = 6 };
    for (int i = 0; i < job->count; i++) {
        const gk_history *coming =
            &job->cells.histories[job->which[i + AHEAD < job->count ? i + AHEAD : i]];
        prefetch_bytes((const char *)coming, offsetof(gk_history, passes));
        if (job->ratings[job->which[i]].status == GRADOKU_OK)
            write_columns(&job->cells, job->which[i]);
    }
}
