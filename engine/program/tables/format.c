// A row must cost tens of nanoseconds. So each field gets a writer that copies a fixed number of
// bytes, from text made beforehand, and may write a little past its end.
#include "tables/format.h"

#include "tables/kinds.h"
#include "text/csv.h"
#include "text/foreign.h"

#include <inttypes.h>

enum { SMALL_NUMBERS = 1000, PAIRED = 64, ROWS_AT_ONCE = 64 };

// Easy puzzles need the first passes again and again, and any later one seldom ten times.
enum { OFTEN_LARGE_TALLIES = 2 };

// Each is followed by a comma, as every field is until the row ends.
typedef struct {
    char text[GRADOKU_NAME_ROOM];
    size_t length;
} padded_word;

typedef struct {
    char text[7];
    uint8_t length;
} padded_number;

typedef struct {
    enum {
        WRITE_GRID,
        WRITE_WORD,
        WRITE_NUMBER,
        WRITE_TALLIES,
        WRITE_CELLS,
        WRITE_PLAIN,
        WRITE_QUOTED
    } kind;
    const table_field *field;
    gradoku_column column;
    size_t run;         // For tallies: so many passes with consecutive numbers.
    padded_word *words; // By value, from GRADOKU_EMPTY.
    buffer key;         // For JSON: all that comes between the last value and this one.
} writer;

struct row_format {
    const table *layout;
    writer *writers;
    size_t count;
    unsigned guards;
    bool has_one_field;
    size_t widest_row; // But for quoted text.
    padded_number numbers[SMALL_NUMBERS];
    padded_number pairs[PAIRED * PAIRED]; // As items of a list, which cells' numbers are.
    char list_separator;
};

static padded_word padded(const char *text) {
    padded_word word = {.length = strlen(text) + 1};
    *put_bytes(word.text, text, word.length - 1) = ',';
    return word;
}

static padded_word *words_of(const gradoku_column_info *info) {
    int count = 0;
    while (ordinal_name(info, count))
        count++;
    padded_word *words =
        allocate_zeroed((size_t)(value_at(info, count - 1) - GRADOKU_EMPTY + 1), sizeof *words);
    words[0] = padded("");
    for (int ordinal = 0; ordinal < count; ordinal++)
        words[value_at(info, ordinal) - GRADOKU_EMPTY] = padded(ordinal_name(info, ordinal));
    return words;
}

static writer writer_for(const table_field *field) {
    const gradoku_column_info *info = field->info;
    writer made = {WRITE_PLAIN, field, field->column, .run = 1};
    if (!info || info->type == TYPE_TEXT)
        made.kind = WRITE_QUOTED;
    else if (has_names(info))
        made.kind = WRITE_WORD, made.words = words_of(info);
    else if (info->type == GRADOKU_TYPE_GRID)
        made.kind = WRITE_GRID;
    else if (info->type == GRADOKU_TYPE_TALLIES)
        made.kind = WRITE_TALLIES;
    else if (is_by_cell(info))
        made.kind = WRITE_CELLS;
    else if (info->type == GRADOKU_TYPE_NUMBER && info->decimals == 0)
        made.kind = WRITE_NUMBER;
    return made;
}

static void add_writer(row_format *format, const table_field *field) {
    writer next = writer_for(field), *last = format->writers + format->count - (format->count > 0);
    if (format->layout->options.jsonl) {
        buffer_put(&next.key, format->count > 0 ? ',' : '{');
        json_append_string(&next.key, span_of(heading_of(field)));
        buffer_put(&next.key, ':');
        format->writers[format->count++] = next;
    } else if (format->count > 0 && next.kind == WRITE_TALLIES && last->kind == WRITE_TALLIES &&
               field->index == last->field->index + last->run) {
        last->run++;
    } else {
        format->writers[format->count++] = next;
    }
    format->widest_row += next.kind >= WRITE_CELLS ? WIDEST_VALUE + 1 : GRADOKU_CELLS + 1;
}

static void prepare_pairs(row_format *format) {
    for (int both = 0; both < PAIRED * PAIRED; both++) {
        padded_number *pair = &format->pairs[both];
        char *end = put_number(pair->text, both % PAIRED, 0);
        *end++ = format->list_separator;
        end = put_number(end, both / PAIRED, 0);
        *end++ = format->list_separator;
        pair->length = (uint8_t)(end - pair->text);
    }
}

row_format *format_new(const table *layout, bool for_terminal) {
    row_format *format = allocate_zeroed(1, sizeof *format);
    format->layout = layout;
    format->guards = table_guards(layout, for_terminal);
    format->writers = allocate_zeroed(layout->listed.count, sizeof(writer));
    format->has_one_field = !layout->options.bare && layout->listed.count == 1;
    if (layout->options.bare)
        add_writer(format, find_field(&layout->schema.fields, span_of("puzzle")));
    for (size_t i = 0; !layout->options.bare && i < layout->listed.count; i++)
        add_writer(format, &layout->listed.at[i]);
    for (int value = 0; value < SMALL_NUMBERS; value++) {
        padded_number *number = &format->numbers[value];
        char *end = put_number(number->text, value, 0);
        *end++ = ',';
        number->length = (uint8_t)(end - number->text);
    }
    format->list_separator = layout->options.jsonl ? ',' : ' ';
    for (size_t i = 0; i < format->count; i++)
        if (format->writers[i].kind == WRITE_CELLS)
            prepare_pairs(format);
    return format;
}

buffer format_header(const row_format *format) {
    const table *layout = format->layout;
    bool has_header = !layout->options.bare && !layout->options.jsonl && !layout->options.no_header;
    buffer text = {0};
    for (size_t i = 0; has_header && i < layout->listed.count; i++) {
        csv_append_field(&text, span_of(heading_of(&layout->listed.at[i])), format->guards);
        buffer_put(&text, i + 1 < layout->listed.count ? ',' : '\n');
    }
    return text;
}

static inline char *write_number(char *out, const row_format *format, int64_t value) {
    if (value >= 0 && value < SMALL_NUMBERS) {
        memcpy(out, &format->numbers[value], sizeof(padded_number));
        return out + format->numbers[value].length;
    }
    out = value == GRADOKU_EMPTY ? out : put_number(out, value, 0);
    *out = ',';
    return out + 1;
}

// Tallies below ten become text eight at a time: each one's two bytes are its digit and a comma.
// Returns false if there was a larger one. It may read and write seven more than it is given.
static inline bool write_digits(char *out, const uint16_t *tallies, size_t count) {
    typedef uint16_t eight_tallies __attribute__((vector_size(16)));
    eight_tallies large = {0}, some;
    for (size_t i = 0; i < count; i += 8) {
        memcpy(&some, tallies + i, sizeof some);
        large |= (eight_tallies)(some > 9);
        some += '0' + (',' << 8);
        memcpy(out + 2 * i, &some, sizeof some);
    }
    return !any_byte((byte_vector)large);
}

static inline char *write_tallies(char *out, const row_format *format, const writer *how,
                                  const rows *block, size_t row) {
    if (row_status(block, row) != GRADOKU_OK)
        return (char *)memset(out, ',', how->run) + how->run;
    const uint16_t *next = ((gradoku_tallies *)block->values[how->column])[row] + how->field->index;
    const uint16_t *end = next + how->run;
    for (int i = 0; i < OFTEN_LARGE_TALLIES && next < end; i++)
        out = write_number(out, format, *next++);
    if (write_digits(out, next, (size_t)(end - next)))
        return out + 2 * (end - next);
    while (next < end)
        out = write_number(out, format, *next++);
    return out;
}

// Nearly always the numbers are small, and then they go two at a time.
__attribute__((always_inline)) static inline char *write_list(char *out, const row_format *format,
                                                              const void *numbers, bool are_words) {
#define NUMBER(cell)                                                                               \
    (are_words ? ((const uint16_t *)numbers)[cell] : ((const uint8_t *)numbers)[cell])
    uint16_t all_bits = 0;
    for (int cell = 0; cell < GRADOKU_CELLS - 1; cell++)
        all_bits |= NUMBER(cell);
    int cell = 0;
    if (all_bits < PAIRED) {
#pragma GCC unroll 8
        for (; cell < GRADOKU_CELLS - 1; cell += 2) {
            const padded_number *pair = &format->pairs[NUMBER(cell) + PAIRED * NUMBER(cell + 1)];
            size_t length = pair->length;
            memcpy(out, pair, sizeof *pair);
            out += length;
        }
    }
    for (; cell < GRADOKU_CELLS - 1; cell++) {
        out = write_number(out, format, NUMBER(cell));
        out[-1] = format->list_separator;
    }
    return write_number(out, format, NUMBER(cell));
}

static char *write_cells(char *out, const row_format *format, const writer *how, const rows *block,
                         size_t row) {
    const gradoku_column_info *info = how->field->info;
    const char *numbers = (const char *)block->values[how->column] + row * info->size;
    if (row_status(block, row) != GRADOKU_OK)
        return put_bytes(out, ",", 1);
    return info->type == GRADOKU_TYPE_CELL_WORDS ? write_list(out, format, numbers, true)
                                                 : write_list(out, format, numbers, false);
}

// The fields that have no quick way. Returns where to go on, with room for the rest of some rows.
static char *write_slowly(char *out, const row_format *format, const writer *how, const rows *block,
                          size_t row, buffer *text) {
    char scratch[WIDEST_VALUE];
    span value = row_text(block, row, how->field, how->kind == WRITE_PLAIN ? out : scratch);
    if (how->kind == WRITE_PLAIN || value.size == 0) {
        out = value.data == out ? out + value.size : put_bytes(out, value.data, value.size);
    } else {
        buffer_commit(text, out);
        csv_append_field(text, value, format->guards);
        out = buffer_reserve(text, ROWS_AT_ONCE * format->widest_row);
    }
    *out = ',';
    return out + 1;
}

__attribute__((always_inline)) static inline char *
write_row(char *out, const row_format *format, const rows *block, size_t row, buffer *text) {
    // Readers of CSV skip an empty line, and the row would be lost.
    char scratch[WIDEST_VALUE];
    if (format->has_one_field && row_text(block, row, format->writers->field, scratch).size == 0)
        return put_bytes(out, "\"\"\n", 3);
    for (const writer *how = format->writers, *end = how + format->count; how < end; how++) {
        if (how->kind == WRITE_WORD) {
            const padded_word *word =
                &how->words[row_value(block, row, how->column) - GRADOKU_EMPTY];
            memcpy(out, word->text, sizeof word->text);
            out += word->length;
        } else if (how->kind == WRITE_NUMBER) {
            out = write_number(out, format, row_value(block, row, how->column));
        } else if (how->kind == WRITE_GRID) {
            const gradoku_grid *grid = row_grid(block, row, how->column);
            memcpy(out, grid, sizeof *grid);
            out += is_empty_grid(grid) ? 0 : sizeof *grid;
            *out++ = ',';
        } else if (how->kind == WRITE_TALLIES) {
            out = write_tallies(out, format, how, block, row);
        } else if (how->kind == WRITE_CELLS) {
            out = write_cells(out, format, how, block, row);
        } else {
            out = write_slowly(out, format, how, block, row, text);
        }
    }
    out[-1] = '\n';
    return out;
}

static void append_json_value(const row_format *format, const writer *how, const rows *block,
                              size_t row, buffer *text) {
    const gradoku_column_info *info = how->field->info;
    char scratch[WIDEST_VALUE];
    if (how->kind == WRITE_CELLS && row_status(block, row) == GRADOKU_OK) {
        buffer_put(text, '[');
        buffer_commit(text,
                      write_cells(buffer_reserve(text, WIDEST_VALUE), format, how, block, row));
        text->data[text->size - 1] = ']';
        return;
    }
    span value = row_text(block, row, how->field, scratch);
    if (value.size == 0) {
        buffer_append(text, span_of("null"));
    } else if (how->kind == WRITE_QUOTED) {
        json_append_string(text, value);
    } else if (is_ordered(info) && !has_names(info)) {
        buffer_append(text, value);
    } else { // Our own words and grids need no escapes.
        buffer_put(text, '"');
        buffer_append(text, value);
        buffer_put(text, '"');
    }
}

void format_row(const row_format *format, const rows *block, size_t row, buffer *text) {
    if (!format->layout->options.jsonl) {
        char *out = buffer_reserve(text, ROWS_AT_ONCE * format->widest_row);
        buffer_commit(text, write_row(out, format, block, row, text));
        return;
    }
    for (const writer *how = format->writers, *end = how + format->count; how < end; how++) {
        buffer_append(text, buffer_span(&how->key));
        append_json_value(format, how, block, row, text);
    }
    buffer_append(text, span_of("}\n"));
}

void format_prepare(const row_format *format, rows *block, worker *self) {
    column_set written = 0;
    for (size_t i = 0; i < format->count; i++)
        written |= columns_of_field(format->writers[i].field);
    rows_fill(block, written | block->plan->needed, self);
}

void format_rows(const row_format *format, rows *block, buffer *text, worker *self) {
    format_prepare(format, block, self);
    if (format->layout->options.jsonl) {
        FOR_EACH_KEPT_ROW(row, block)
            format_row(format, block, row, text);
        return;
    }
    for (size_t first = 0; first < block->count; first += ROWS_AT_ONCE) {
        char *out = buffer_reserve(text, ROWS_AT_ONCE * format->widest_row);
        size_t end = first + ROWS_AT_ONCE < block->count ? first + ROWS_AT_ONCE : block->count;
        for (size_t row = first; row < end; row++)
            if (block->kept[row])
                out = write_row(out, format, block, row, text);
        buffer_commit(text, out);
    }
}

void format_origin(buffer *json, const table *layout, const rows *block, size_t row) {
    const record *entry = record_of(block, row);
    if (layout->options.source) {
        buffer_printf(json, ",\"file\":");
        json_append_string(json, span_of(record_file(block->source, entry->file)));
        buffer_printf(json, ",\"line\":%" PRIu64, entry->line);
    }
    if (!layout->options.keep)
        return;
    buffer_printf(json, ",\"kept\":{");
    for (size_t i = layout->first_kept; i < layout->schema.fields.count; i++) {
        const table_field *field = &layout->schema.fields.at[i];
        if (i > layout->first_kept)
            buffer_put(json, ',');
        json_append_string(json, span_of(field->name));
        buffer_put(json, ':');
        json_append_string(json, record_field(block->source, entry, field->index));
    }
    buffer_put(json, '}');
}
