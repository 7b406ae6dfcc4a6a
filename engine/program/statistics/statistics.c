#include "statistics/statistics.h"

#include <inttypes.h>

counted_fields count_in_table(const table *layout) {
    counted_fields fields = {0};
    for (size_t i = 0; i < layout->listed.count; i++) {
        const table_field *field = &layout->listed.at[i];
        if (field->own || !counted_columns[field->column].table)
            continue;
        gradoku_column within = info_of(field->column)->within;
        fields.columns |= with_bound(field->column) | (within ? only_column(within) : 0);
        if (field->column == GRADOKU_COLUMN_TALLIES)
            fields.passes |= UINT64_C(1) << field->index;
    }
    return fields;
}

static inline key_total *room_at(histogram *counts, size_t key) {
    if (key >= counts->key_count) {
        size_t before = counts->key_count;
        counts->of_key = grow_array(counts->of_key, &counts->key_count, key + 1, sizeof(key_total));
        memset(counts->of_key + before, 0, (counts->key_count - before) * sizeof(key_total));
    }
    return &counts->of_key[key];
}

key_total total_at(const histogram *counts, size_t key) {
    return key < counts->key_count ? counts->of_key[key] : (key_total){0};
}

uint64_t puzzles_with(const statistics *counts, gradoku_column column, size_t key) {
    return total_at(&counts->series[column][EXACT], key).puzzles;
}

static inline void count_key(histogram *counts, int64_t key, int64_t grade, int64_t rounds) {
    key_total *total = room_at(counts, (size_t)key);
    total->puzzles++;
    total->rounds += rounds == GRADOKU_EMPTY ? 0 : (uint64_t)rounds;
    if (grade != GRADOKU_EMPTY)
        total->of_grade[grade]++;
}

// The first band is all below 100. The others start at the preferred numbers, ten to a power of
// ten.
static int64_t band_start(size_t band) {
    static const int starts[] = {100, 125, 160, 200, 250, 315, 400, 500, 630, 800};
    int64_t start = band > 0 ? starts[(band - 1) % COUNT_OF(starts)] : 0;
    for (; band > COUNT_OF(starts); band -= COUNT_OF(starts))
        start *= 10;
    return start;
}

static inline int64_t key_of(int column, const gradoku_column_info *kind, int64_t value) {
    if (!counted_columns[column].is_banded)
        return ordinal_of(kind, value);
    size_t band = 0;
    while (band_start(band + 1) <= value)
        band++;
    return (int64_t)band;
}

int64_t number_at_key(gradoku_column column, size_t key) {
    return counted_columns[column].is_banded ? band_start(key) : (int64_t)key;
}

// Never zero.
static uint64_t hash_of(const gradoku_grid *puzzle) {
    uint64_t hash = (unsigned char)puzzle->cells[GRADOKU_CELLS - 1], word;
    for (size_t at = 0; at + sizeof word < GRADOKU_CELLS; at += sizeof word) {
        memcpy(&word, puzzle->cells + at, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * 0x9e3779b97f4a7c15;
    }
    return hash | 1;
}

// Takes the tallies four at a time, since most are zero, and stops after the last of `passes`.
static uint64_t passes_used(const uint16_t *tallies, uint64_t passes) {
    uint64_t used = 0, four;
    for (int first = 0; first < GRADOKU_PASS_COUNT && passes >> first; first += 4) {
        memcpy(&four, tallies + first, sizeof four);
        for (int pass = first; four && pass < first + 4; pass++)
            used |= (uint64_t)(tallies[pass] > 0) << pass;
    }
    return used & passes;
}

static inline int64_t value_in(counted_fields fields, void *const *values, size_t row,
                               gradoku_column column) {
    return has_column(fields.columns, column) ? ((int64_t *)values[column])[row] : GRADOKU_EMPTY;
}

static void widen(extent *ends, int64_t least, int64_t most) {
    *ends = (extent){true, ends->is_set && ends->least < least ? ends->least : least,
                     ends->most > most ? ends->most : most};
}

void statistics_add(statistics *counts, counted_fields fields, void *const *values, size_t row,
                    const gradoku_grid *puzzle) {
    int64_t status = ((int64_t *)values[GRADOKU_COLUMN_STATUS])[row];
    int64_t grade = value_in(fields, values, row, GRADOKU_COLUMN_GRADE);
    int64_t rounds = value_in(fields, values, row, GRADOKU_COLUMN_ROUNDS);
    counts->rows++;
    if (status != GRADOKU_EMPTY)
        count_key(&counts->series[GRADOKU_COLUMN_STATUS][EXACT], status, GRADOKU_EMPTY, rounds);
    if (status != GRADOKU_OK)
        return;
    counts->rated++;
    FOR_EACH_BIT(column, fields.columns & ~only_column(GRADOKU_COLUMN_STATUS)) {
        const gradoku_column_info *kind = info_of(column);
        if (kind->type == GRADOKU_TYPE_TALLIES || kind->type == GRADOKU_TYPE_PASSES) {
            uint64_t passes =
                kind->type == GRADOKU_TYPE_PASSES
                    ? ((uint64_t *)values[column])[row]
                    : passes_used(((gradoku_tallies *)values[column])[row], fields.passes);
            const gradoku_column_info *names = PASSES;
            FOR_EACH_BIT(pass, passes)
                count_key(&counts->series[column][EXACT], ordinal_of(names, pass), grade, rounds);
        } else if (kind->within) {
            int64_t part = value_in(fields, values, row, kind->within);
            if (part >= 0 && part < MOST_PARTS)
                count_key(&counts->series[column][FIRST_PART + part],
                          ((int64_t *)values[column])[row], grade, rounds);
        } else if (counted_columns[column].table &&
                   ((int64_t *)values[column])[row] != GRADOKU_EMPTY) {
            bool at_least =
                kind->bound && value_in(fields, values, row, kind->bound) == GRADOKU_SE_AT_LEAST;
            count_key(&counts->series[column][at_least ? LOWER_BOUNDS : EXACT],
                      key_of(column, kind, ((int64_t *)values[column])[row]), grade, rounds);
        }
    }
    int64_t effort = value_in(fields, values, row, GRADOKU_COLUMN_EFFORT);
    if (effort != GRADOKU_EMPTY && grade != GRADOKU_EMPTY)
        widen(&counts->efforts[grade], effort, effort);
    uint64_t hash = puzzle && grade != GRADOKU_EMPTY ? hash_of(puzzle) : 0;
    if (hash && hash > counts->of_grade[grade].hash)
        counts->of_grade[grade] =
            (example){hash, *puzzle, value_in(fields, values, row, GRADOKU_COLUMN_HARDEST), rounds};
}

static void merge_histogram(histogram *counts, const histogram *more) {
    for (size_t key = 0; key < more->key_count; key++) {
        key_total *total = room_at(counts, key);
        total->puzzles += more->of_key[key].puzzles;
        total->rounds += more->of_key[key].rounds;
        for (int grade = 0; grade < GRADE_COUNT; grade++)
            total->of_grade[grade] += more->of_key[key].of_grade[grade];
    }
}

void statistics_merge(statistics *counts, const statistics *more) {
    counts->rows += more->rows;
    counts->rated += more->rated;
    counts->unsure += more->unsure;
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        for (int series = 0; series < SERIES_COUNT; series++)
            merge_histogram(&counts->series[column][series], &more->series[column][series]);
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        if (more->of_grade[grade].hash > counts->of_grade[grade].hash)
            counts->of_grade[grade] = more->of_grade[grade];
        if (more->efforts[grade].is_set)
            widen(&counts->efforts[grade], more->efforts[grade].least, more->efforts[grade].most);
    }
}

short_text statistics_key(gradoku_column column, size_t key, bool at_least) {
    const gradoku_column_info *info = info_of(column);
    if (info->type != GRADOKU_TYPE_NUMBER)
        return short_printf("%s", ordinal_name(info->names ? info : PASSES, (int)key));
    short_text number = {0};
    *put_number(number.text, number_at_key(column, key), info->decimals) = at_least ? '+' : '\0';
    return number;
}

short_text part_name(gradoku_column column, int series) {
    return short_printf("%s %d", info_of(info_of(column)->within)->name, series - FIRST_PART);
}

uint64_t whole_of(const statistics *counts, gradoku_column column, int series) {
    if (series >= FIRST_PART)
        return puzzles_with(counts, info_of(column)->within, (size_t)(series - FIRST_PART));
    return column == GRADOKU_COLUMN_STATUS ? counts->rows : counts->rated;
}

static void format_series(const statistics *counts, gradoku_column column, int series,
                          bool has_rounds, span row_end, buffer *text) {
    const histogram *keys = &counts->series[column][series];
    bool has_shares = !counts->unsure || column == GRADOKU_COLUMN_STATUS || series >= FIRST_PART;
    for (size_t key = 0; key < keys->key_count; key++) {
        key_total total = keys->of_key[key];
        if (total.puzzles == 0)
            continue;
        buffer_printf(text, "%s,", counted_columns[column].table);
        if (series >= FIRST_PART)
            buffer_printf(text, "%s: ", part_name(column, series).text);
        buffer_printf(text, "%s,%" PRIu64 ",",
                      statistics_key(column, key, series == LOWER_BOUNDS).text, total.puzzles);
        uint64_t whole = has_shares ? whole_of(counts, column, series) : 0;
        if (whole > 0)
            buffer_printf(text, "%.6f", (double)total.puzzles / (double)whole);
        buffer_put(text, ',');
        if (has_rounds && (column != GRADOKU_COLUMN_STATUS || key == GRADOKU_OK))
            buffer_printf(text, "%.3f", (double)total.rounds / (double)total.puzzles);
        buffer_append(text, row_end);
    }
}

void statistics_format(const statistics *counts, column_set columns, span row_end, buffer *text) {
    bool has_rounds = has_column(columns, GRADOKU_COLUMN_ROUNDS);
    FOR_EACH_BIT(column, columns)
        for (int series = 0; series < SERIES_COUNT; series++)
            format_series(counts, (gradoku_column)column, series, has_rounds, row_end, text);
}
