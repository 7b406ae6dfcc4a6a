#include "grids/marks.h"

#include "base/buffer.h"
#include "base/words.h"
#include "grids/values.h"
#include "idioms.h"

#include <ctype.h>

enum { NO_GROUP = -1, LONGEST_MARKS = 1 << 14, MOST_RULES = 3 };

// --- Nine letters for each cell, with each digit in its own place, as nearly all marks are written
// ---

// Every way to write some more digits before the `rest`, by which of them are ruled out.
#define FROM_1(rest) "1" rest, "." rest
#define FROM_2(rest) FROM_1("2" rest), FROM_1("." rest)
#define FROM_3(rest) FROM_2("3" rest), FROM_2("." rest)
#define FROM_4(rest) FROM_3("4" rest), FROM_3("." rest)
#define FROM_5(rest) FROM_4("5" rest), FROM_4("." rest)
#define FROM_6(rest) FROM_5("6" rest), FROM_5("." rest)
#define FROM_7(rest) FROM_6("7" rest), FROM_6("." rest)
#define FROM_8(rest) FROM_7("8" rest), FROM_7("." rest)

char *put_marks(char *out, const gradoku_marks *ruled_out) {
    static const char letters[ALL_DIGITS + 1][16] = {FROM_8("9"), FROM_8(".")};
#pragma GCC unroll 8
    for (int cell = 0; cell < CELLS - 1; cell++, out += SIDE)
        memcpy(out, letters[ruled_out->cells[cell]], sizeof *letters);
    return put_bytes(out, letters[ruled_out->cells[CELLS - 1]], SIDE);
}

static bool is_in_place(span text) {
    static const char places[] = "123456789123456789123456789";
    if (text.size != CANDIDATES)
        return false;
    unsigned char blank = any_byte((byte_vector)(load_bytes(text.data) == '0')) ? '0' : '.';
    byte_vector are_good = ~(byte_vector){0};
#pragma GCC unroll 46
    for (size_t step = 0; step <= CANDIDATES / 16; step++) {
        size_t at = MIN(16 * step, CANDIDATES - 16);
        byte_vector letters = load_bytes(text.data + at);
        are_good &= (byte_vector)((letters == load_bytes(places + at % SIDE)) | (letters == blank));
    }
    return !any_byte(~are_good);
}

// Adding 15 sets the bit 0x40 of just the digits from '1' on. A product gathers eight of those
// bits.
static void read_in_place(const char *text, gradoku_marks *digits) {
    const uint64_t each = 0x0101010101010101;
#pragma GCC unroll 9
    for (int cell = 0; cell < CELLS; cell++, text += SIDE) {
        uint64_t letters;
        memcpy(&letters, text, sizeof letters);
        uint64_t eight = ((letters + 15 * each) & 0x40 * each) * UINT64_C(0x0004081020408102) >> 56;
        digits->cells[cell] = (uint16_t)(eight | ((uint8_t)text[SIDE - 1] & 1U) << 8);
    }
}

// --- A group of digits for each cell ---

typedef struct {
    written_marks *marks;
    int count;
} gathering;

// NO_GROUP if a digit comes twice, or a letter is neither a digit nor one of the `others`.
static int digits_of(span group, const char *others) {
    int digits = 0;
    for (const char *at = group.data; at < span_end(group); at++) {
        int digit = is_clue(*at) ? 1 << (*at - '1') : 0;
        if (digit ? digits & digit : !is_among(*at, others))
            return NO_GROUP;
        digits |= digit;
    }
    return digits;
}

static bool add_cell(gathering *so_far, int digits) {
    if (digits == NO_GROUP || so_far->count == CELLS)
        return false;
    so_far->marks->filled.cells[so_far->count] = '.';
    so_far->marks->digits.cells[so_far->count++] = (uint16_t)digits;
    return true;
}

// A word is one cell, or has nine letters for each. A lone digit in brackets is a filled cell. In a
// grid, people `annotate` the cells of a pattern with signs and letters.
static bool add_word(gathering *so_far, span word, span text, bool annotate) {
    if (word.size % SIDE == 0 && count_letter(word, '-') < word.size) {
        bool is_good = true;
        for (size_t at = 0; is_good && at < word.size; at += SIDE)
            is_good = add_cell(so_far, digits_of((span){word.data + at, SIDE}, ".0_-"));
        return is_good;
    }
    int digits =
        digits_of(word, annotate ? "*+-?abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" : "");
    if (digits == 0 || !add_cell(so_far, digits))
        return false;
    if (word.size == 1 && word.data > text.data && is_among(word.data[-1], "[<") &&
        span_end(word) < span_end(text) && is_among(*span_end(word), "]>")) {
        so_far->marks->says_filled = true;
        so_far->marks->filled.cells[so_far->count - 1] = *word.data;
    }
    return true;
}

static bool read_words(span text, written_marks *found) {
    gathering so_far = {found, 0};
    for (span rest = text, word; (word = next_word(&rest)).size > 0;)
        if (!add_word(&so_far, word, text, false))
            return false;
    return so_far.count == CELLS;
}

// Values may be empty. With ']' for a delimiter, each innermost list is a cell.
static bool read_separated(span text, char delimiter, written_marks *found) {
    gathering so_far = {found, 0};
    for (const char *at = text.data, *end = span_end(text), *stop = at; stop < end; at = stop + 1) {
        stop = memchr(at, delimiter, (size_t)(end - at));
        span value = span_between(at, stop = stop ? stop : end), rest = value;
        if (delimiter == ']' && !has_digit(value) && !memchr(at, '[', value.size))
            continue;
        char cell = cell_of_value(next_word(&rest));
        bool is_blank_cell = cell && !is_clue(cell) && !has_digit(rest);
        if (!add_cell(&so_far, is_blank_cell ? 0 : digits_of(value, " \t\r\n,\"'[]{}.0")))
            return false;
    }
    return so_far.count == CELLS;
}

// --- Ruled grids ---

// As in "c1 c2 c3", over the columns.
static bool is_heading(span line) {
    for (int number = '1'; number <= '9'; number++) {
        span word = next_word(&line);
        if (word.size != 2 || !isalpha((unsigned char)*word.data) || word.data[1] != number)
            return false;
    }
    return true;
}

// The nine cells may follow a label, such as "r3", "3" or "C".
static bool add_row(gathering *so_far, span line) {
    int words = 0, row = so_far->count / SIDE;
    for (span rest = line; words <= SIDE + 1 && next_word(&rest).size > 0;)
        words++;
    span rest = line, label = words == SIDE + 1 ? next_word(&rest) : span_of("");
    if (words - (label.size > 0) != SIDE || label.size > 2 || is_heading(line) ||
        (has_digit(label) && span_end(label)[-1] != '1' + row))
        return false;
    for (span word; (word = next_word(&rest)).size > 0;)
        if (!add_word(so_far, word, line, true))
            return false;
    return so_far->count == SIDE * (row + 1);
}

// Takes nine rows off the start of `rest`, or stops at the line that cannot be one of them.
static bool take_rows(span *rest, written_marks *found) {
    gathering so_far = {found, 0};
    for (int rules = 0; rest->size > 0 && so_far.count < CELLS;) {
        span line = line_starting(rest->data, span_end(*rest));
        bool is_rule = so_far.count > 0 && !has_digit(line) && count_letter(line, '.') < 3 * SIDE;
        rules = is_rule ? rules + 1 : 0;
        if (is_rule ? rules > MOST_RULES : !add_row(&so_far, line))
            return false;
        *rest = span_between(after_line_end(span_end(line), span_end(*rest)), span_end(*rest));
    }
    return so_far.count == CELLS;
}

static bool read_ruled(span text, written_marks *found) {
    span line = line_starting(text.data, span_end(text));
    while (span_end(line) < span_end(text) && (!has_digit(line) || is_heading(line)))
        line = line_starting(after_line_end(span_end(line), span_end(text)), span_end(text));
    span rest = span_between(line.data, span_end(text));
    return take_rows(&rest, found) && !has_digit(rest);
}

// --- HoDoKu's lines: ":technique:digits:grid:deleted:..." ---

static span take_part(span *rest) {
    const char *colon = memchr(rest->data, ':', rest->size);
    span part = span_between(rest->data, colon ? colon : span_end(*rest));
    *rest = span_between(span_end(part) + (colon != NULL), span_end(*rest));
    return part;
}

// A '+' goes before a digit that the player placed. 436 is the candidate 4 in r3c6.
bool read_hodoku(span text, written_marks *found) {
    text = trim_wide(text);
    for (int part = span_starts_with(text, ":") ? 0 : 3; part < 3; part++)
        take_part(&text);
    span grid = take_part(&text), deleted = take_part(&text);
    gathering so_far = {found, 0};
    for (const char *at = grid.data; at < span_end(grid); at++) {
        at += *at == '+' && at + 1 < span_end(grid);
        if (!is_cell(*at) || !add_cell(&so_far, ALL_DIGITS))
            return false;
        found->filled.cells[so_far.count - 1] = is_clue(*at) ? *at : '.';
    }
    found->crowded = 0;
    for (span word; so_far.count == CELLS && (word = next_word(&deleted)).size > 0;) {
        if (word.size != 3 || count_clues(word) != 3)
            return false;
        found->digits.cells[SIDE * (word.data[1] - '1') + word.data[2] - '1'] &=
            (uint16_t) ~(1U << (*word.data - '1'));
        found->crowded = CELLS;
    }
    found->says_filled = true;
    return so_far.count == CELLS;
}

// --- Any of those ---

static void count_crowded(written_marks *found) {
    uint16_t crowded = 0;
    for (int cell = 0; cell < CELLS; cell++)
        crowded = (uint16_t)(crowded + ((found->digits.cells[cell] &
                                         (uint16_t)(found->digits.cells[cell] - 1)) != 0));
    found->crowded = crowded;
}

static bool read_any(span text, written_marks *found) {
    found->says_filled = false;
    if (is_in_place(text)) {
        read_in_place(text.data, &found->digits);
        return true;
    }
    for (const char *delimiter = &"],;\t"[*text.data != '[']; *delimiter; delimiter++)
        if (memchr(text.data, *delimiter, text.size) && read_separated(text, *delimiter, found))
            return true;
    return read_words(text, found) || read_ruled(text, found);
}

bool read_marks(span text, written_marks *found) {
    text = trim_wide(text);
    if (text.size <= CELLS || text.size > LONGEST_MARKS || !read_any(text, found))
        return false;
    count_crowded(found);
    return true;
}

static bool is_group(span word) {
    return word.size > 0 && digits_of(word, word.size == SIDE ? ".0" : "") != NO_GROUP;
}

static bool has_crowded_cell(span text) {
    written_marks found;
    return read_marks(text, &found) && found.crowded > 0;
}

// A run of more groups than cells has an id or a rating among them, and nothing says at which end.
span find_marks(span line) {
    if (is_in_place(line) || (line.size >= 2 * CELLS && has_crowded_cell(line)))
        return line;
    for (span rest = line, word = next_word(&rest); word.size + rest.size >= 2 * CELLS;) {
        span run = word;
        int groups = 0;
        for (; is_group(word); word = next_word(&rest), groups++)
            run = span_between(run.data, span_end(word));
        if (groups == CELLS) // The first and the last cell keep their brackets.
            run = span_between(run.data - (run.data > line.data && run.data[-1] == '['),
                               span_end(run) +
                                   (span_end(run) < span_end(line) && *span_end(run) == ']'));
        if ((groups == CELLS || run.size == CANDIDATES) && has_crowded_cell(run))
            return run;
        if (groups == 0)
            word = next_word(&rest);
    }
    return (span){line.data, 0};
}

bool find_ruled_marks(span text, bool final, span *place) {
    written_marks found = {.says_filled = false};
    span rest = text;
    *place = (span){text.data, 0};
    if (!take_rows(&rest, &found))
        return final || rest.size > 0;
    count_crowded(&found);
    if (found.crowded > 1 || (found.says_filled && memchr(found.filled.cells, '.', CELLS)))
        *place = span_between(text.data, rest.data);
    return true;
}
