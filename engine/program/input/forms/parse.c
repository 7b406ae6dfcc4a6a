#include "input/forms/parse.h"

#include <inttypes.h>
#include <stdio.h>

void parse_free(parse *text) {
    free(text->fields.at);
    free(text->row.fields);
    free(text->members.at);
    buffer_free(&text->scratch);
}

// Counts the line ends from `begin` to `end`, which is not in the middle of a CRLF.
static uint64_t count_lines(const char *begin, const char *end) {
    return count_line_ends(span_between(begin, end)) + (end > begin && end[-1] == '\r');
}

void show_to_ledger(parse *text) {
    if (text->next <= text->accounted)
        return;
    ledger_pass(&text->state->unclaimed, span_between(text->accounted, text->next),
                text->line - count_lines(text->accounted, text->next), text->block);
    text->accounted = text->next;
}

remark *add_remark(parse *text, fault problem, span subject) {
    remark *note = block_add_remark(text->block, text->line, problem);
    snprintf(note->subject, sizeof note->subject, "%.*s", SPAN_ARGUMENTS(subject));
    return note;
}

void parse_fail(parse *text, uint64_t line, const char *format, ...) {
    buffer *error = &text->block->parse_error;
    if (text->failed)
        return;
    text->failed = true;
    buffer_printf(error, "%s:", display_name(text->block->name));
    if (line > 0)
        buffer_printf(error, "%" PRIu64 ":", line);
    buffer_put(error, ' ');
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(error, format, arguments);
    va_end(arguments);
}

void fail_long_line(parse *text) {
    parse_fail(text, text->line, "the line is longer than the limit of %d MiB", LONGEST_LINE >> 20);
}

uint64_t line_at(const parse *text, const char *place) {
    return text->line + (place > text->next ? count_lines(text->next, place) : 0);
}

void move_to(parse *text, const char *place) {
    text->line = line_at(text, place);
    text->next = place;
}
