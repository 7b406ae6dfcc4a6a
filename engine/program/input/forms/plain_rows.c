#include "input/forms/plain_rows.h"

// After this column, only a quote could matter, so the rest of the line counts as one field.
static size_t last_needed(const file_shape *shape) {
    const choice *columns = &shape->columns;
    if (columns->accounted < SIZE_MAX || columns->partner != NO_FIELD)
        return SIZE_MAX;
    bool is_later = shape->variant_column != NO_FIELD && shape->variant_column > columns->puzzle;
    return is_later ? shape->variant_column : columns->puzzle;
}

// Returns the `stop` or line end after a field, or null if it is not plain. A grid is known by its
// length, and checking its cells is quicker than looking for a delimiter among them.
static inline const char *read_field(const parse *text, const char *at, size_t column, char stop) {
    const file_shape *shape = text->shape;
    const choice *columns = &shape->columns;
    const record_block *block = text->block;
    gradoku_grid *puzzle = &block->puzzles[block->count], other;
    bool fits = text->end - at > CELLS && (at[CELLS] == stop || is_line_end(at[CELLS]));
    if (column == columns->puzzle)
        return fits && read_cells(at, puzzle) ? at + CELLS : NULL;
    if (column == columns->partner)
        return fits && read_full_grid(at, &block->partners[block->count]) ? at + CELLS : NULL;
    bool is_free = column < columns->accounted && !columns->rival_claim; // It may hold anything.
    if (fits && column > columns->puzzle && !columns->rival_claim && read_full_grid(at, &other))
        return is_free || memchr(puzzle, '.', CELLS) ? at + CELLS : NULL;
    const char *end = find_in_line_or_end(at, text->end, stop);
    if (column == shape->variant_column)
        is_free = span_equals(span_between(at, end),
                              span_of(gradoku_variant_name(text->options->variant)));
    else
        is_free |= end - at < CELLS / 2 && column < CELLS / 2;
    return is_free ? end : NULL;
}

// Returns where the row's line ends, or null if it is not plain.
static const char *read_row(const parse *text, size_t last) {
    const choice *columns = &text->shape->columns;
    const char *at = text->next, *end = text->end;
    char delimiter = text->shape->delimiter;
    for (size_t column = 0; at < end && *at != ' '; column++, at++) {
        bool is_quoted = *at == '"', is_rest = !is_quoted && column > last;
        at = read_field(text, at + is_quoted, column, is_quoted || is_rest ? '"' : delimiter);
        if (!at || end - at <= is_quoted || (is_quoted && *at++ != '"'))
            break;
        at -= is_rest && *at == '"'; // A quoted field may start there.
        if ((*at != delimiter && !is_line_end(*at)) || at - text->next > LONGEST_LINE)
            break;
        bool lacks_grid =
            column < columns->puzzle || (columns->partner != NO_FIELD && column < columns->partner);
        if (is_line_end(*at))
            return lacks_grid ? NULL : at;
    }
    return NULL;
}

static void keep_fields(parse *text, const char *end) {
    const file_shape *shape = text->shape;
    const char *at = text->next;
    for (size_t column = 0; at <= end; column++, at++) {
        bool is_quoted = at < end && *at == '"';
        bool is_grid = column == shape->columns.puzzle || column == shape->columns.partner;
        const char *start = at + is_quoted;
        at = is_grid ? start + CELLS
                     : find_in_line_or_end(start, end, is_quoted ? '"' : shape->delimiter);
        if (!is_grid)
            block_add_field(text->block, span_between(start, at), shape->delimiter);
        at += is_quoted;
    }
}

void take_plain_rows(parse *text) {
    const file_shape *shape = text->shape;
    record_block *block = text->block;
    if (shape->runs.count > 0 || shape->delimiter == ' ' || !shape->has_record ||
        text->line < shape->first_row_line)
        return;
    size_t last = last_needed(shape);
    block_reserve(block, (size_t)(text->end - text->next) / CELLS + 1);
    for (const char *end;
         text->next < text->end && starts_data(*text->next) && (end = read_row(text, last));) {
        claim(text, end);
        block->records[block->count++] =
            (record){.line = text->line,
                     .first_field = (uint32_t)block->field_count,
                     .has_partner = shape->columns.partner != NO_FIELD};
        if (text->options->keep_fields)
            keep_fields(text, end);
        pass_line(text, span_between(text->next, end));
    }
}
