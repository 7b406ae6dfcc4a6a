#include "generating/pattern.h"

#include "input/records.h"
#include "input/source.h"
#include "process/exit.h"

#include <unistd.h>

enum { LONGEST_PATTERN_FILE = 1 << 16, PATTERN_BYTES = sizeof((gradoku_request){0}.pattern) };

// Returns how many cells the text has. A character of several bytes is one cell.
static size_t read_pattern(span text, const char *separators, uint8_t pattern[PATTERN_BYTES]) {
    memset(pattern, 0, PATTERN_BYTES);
    size_t cells = 0;
    for (const char *next = text.data; next < span_end(text); next++) {
        if (strchr(separators, *next) || (*next & 0xc0) == 0x80)
            continue;
        if (cells < GRADOKU_CELLS && *next != '.')
            pattern[cells / 8] |= (uint8_t)(1U << cells % 8);
        cells++;
    }
    return cells;
}

void set_pattern(void *target, const char *value, const option_row *option) {
    buffer file = {0};
    bool is_file = strcmp(value, "-") == 0 || access(value, F_OK) == 0;
    if (is_file) {
        source *input = source_open(value);
        if (!source_read_all(input, &file, LONGEST_PATTERN_FILE))
            fail("%s: %s", display_name(value), source_error(input));
        source_close(input);
    }
    span text = is_file ? buffer_span(&file) : span_of(value);
    size_t cells = read_pattern(text, " \t\r\n", target);
    // The marks that rule a grid are clues, unless they make too many.
    if (cells != GRADOKU_CELLS && read_pattern(text, " \t\r\n|+-,", target) != GRADOKU_CELLS)
        fail_usage(is_file ? "--%s: %s has %zu cells, not 81"
                           : "--%s: '%s' is no file, and has %zu cells, not 81",
                   option->name, display_name(value), cells);
    if (!memchr(text.data, '.', text.size))
        fail_usage("--%s has no blank; a blank is '.', and anything else is a clue", option->name);
    if (!memcmp(target, (uint8_t[PATTERN_BYTES]){0}, PATTERN_BYTES))
        fail_usage("--%s has no clue; a blank is '.', and anything else is a clue", option->name);
    buffer_free(&file);
}
