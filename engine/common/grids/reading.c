#include "grids/reading.h"

#include "base/words.h"
#include "grids/marks.h"
#include "grids/values.h"

enum { FEWEST_SPACED = 40, FEWEST_VALUES = 60, WIDEST_VALUE = 8, LONGEST_LETTER = 4 };

// A full grid with a slip of the finger has one cell with two digits, and is not taken for marks.
static bool names_marks(span text, reading *result) {
    written_marks marks;
    if (!read_marks(text, &marks) || marks.crowded < 2)
        return false;
    *result = (reading){LIKE_BROKEN,
                        .fault = {FAULT_PENCIL_MARKS, text.size == CANDIDATES ? CANDIDATES : 0}};
    return true;
}

// Even if they cannot be read, about 81 groups of rising digits were meant as marks.
static bool is_like_marks(span text, reading *result) {
    enum { LEEWAY = 6 };
    size_t groups = 0, digits = 0, misfits = 0;
    char last = 0;
    for (const char *at = text.data; text.size > 2 * CELLS && at < span_end(text); last = *at++) {
        misfits += *at == '.' || *at == '0' || (is_clue(*at) && is_clue(last) && *at <= last);
        if (misfits > LEEWAY)
            return false;
        groups += is_clue(*at) && !is_clue(last);
        digits += is_clue(*at);
    }
    if (groups < CELLS || groups > CELLS + LEEWAY || digits < groups + 2 * SIDE)
        return false;
    *result = (reading){LIKE_BROKEN, .fault = {FAULT_PENCIL_MARKS, 0}};
    return true;
}

static bool read_cell_values(span text, char delimiter, reading *result) {
    value_list list;
    if (!split_values(text, delimiter, &list) || list.empty == list.count ||
        (list.rows > WIDE_SIDE && list.rows != CELLS))
        return *text.data == '[' && is_like_marks(text, result);
    bool has_closing_delimiter =
        list.count == CELLS + 1 && list.empty > 0 && span_end(text)[-1] == delimiter;
    judge_values((span){list.cells, list.count - has_closing_delimiter}, result);
    if (list.rows <= 1 || result->fault.kind == FAULT_SIXTEEN)
        return true;
    if (list.rows == CELLS && list.count > CELLS)
        result->fault = (fault){FAULT_PENCIL_MARKS, 0};
    else if (list.rows != CELLS && (list.bad_row.kind || list.rows != SIDE))
        result->fault =
            list.bad_row.kind ? list.bad_row : (fault){FAULT_ROW_COUNT, (uint32_t)list.rows};
    if (result->fault.kind && result->likeness > LIKE_NOTHING)
        result->likeness = LIKE_BROKEN;
    return true;
}

bool read_values(span text, char delimiter, reading *result) {
    bool is_read = read_cell_values(text, delimiter, result);
    return ((!is_read || result->fault.kind) && names_marks(text, result)) || is_read;
}

// HoDoKu writes blanks as '.', and a '+' before each digit that the player placed, which is no
// clue. Returns the word with a blank for each of those, if that makes 81 cells.
static span without_placed_digits(span word, char cells[CELLS]) {
    size_t count = 0;
    const char *at = word.data, *end = span_end(word);
    for (; at < end && count < CELLS && *at != '0'; at++) {
        bool is_placed = *at == '+' && at + 1 < end && is_digit(at[1]);
        cells[count++] = is_placed ? '.' : *at;
        at += is_placed;
    }
    return at == end && count == CELLS ? (span){cells, CELLS} : word;
}

// Emphasis and the end of a sentence are written with signs that can be blanks too. Those around
// just 81 cells are punctuation, unless the cells have the same sign among them.
static span without_punctuation(span word) {
    const char *begin = word.data, *end = span_end(word);
    while (begin < end && is_among(*begin, "*_"))
        begin++;
    if (end - begin < CELLS)
        return word;
    for (const char *at = word.data; at < end; at++)
        if ((at < begin || at >= begin + CELLS) &&
            (!is_among(*at, "*_.?") || memchr(begin, *at, CELLS)))
            return word;
    return (span){begin, CELLS};
}

void read_word(span word, reading *result) {
    char copy[LONGEST_LETTER * CELLS], cells[CELLS];
    if (word.size > CELLS) {
        if (is_like_marks(word, result))
            return;
        word = without_punctuation(narrow(word, copy, sizeof copy));
        word = without_placed_digits(word, cells);
    }
    judge(word, result);
}

// Adds a word's cells if there are `size` of them. One cell may be a value such as 5.0.
static bool add_group(char cells[CANDIDATES + 1], size_t *count, span word, size_t size) {
    char value = size == 1 && word.size > 0 ? cell_of_value(word) : 0;
    word = value ? (span){&value, 1} : word;
    for (size_t i = 0; i < word.size; i++)
        if (word.size != size || !is_cell(word.data[i]))
            return false;
    if (*count + word.size <= CANDIDATES + 1)
        *count = (size_t)(put_bytes(cells + *count, word.data, word.size) - cells);
    return word.size > 0;
}

// Reads from `*found`, the first word, and takes in the words after it if they spell the grid too.
// Cells may be spaced out in groups, but only equal ones: 80 cells and a rating are no puzzle.
static void read_from(span *found, span *rest, reading *result) {
    bool may_be_group =
        found->size > 0 && found->size < FEWEST_SPACED && rest->size >= FEWEST_SPACED - found->size;
    size_t size = !may_be_group ? 0 : cell_of_value(*found) ? 1 : found->size, count = 0;
    if (size > 0 && (CELLS / 3) % size == 0) {
        char cells[CANDIDATES + 1];
        const char *end = found->data;
        for (span after = *rest, word = *found; add_group(cells, &count, word, size);
             word = next_word(&after))
            end = span_end(word);
        if (count >= FEWEST_SPACED) {
            *found = span_between(found->data, end);
            *rest = span_between(end, span_end(*rest));
            judge_values((span){cells, count}, result);
            return;
        }
    }
    read_word(*found, result);
}

bool read_next(span *rest, span *found, reading *result) {
    while ((*found = next_word(rest)).size > 0) {
        if (found->size < 5 && rest->size < FEWEST_SPACED)
            continue;
        read_from(found, rest, result);
        if (result->likeness != LIKE_NOTHING)
            return true;
    }
    return false;
}

bool read_across_words(span line, reading *result) {
    if (line.size < FEWEST_VALUES)
        return false;
    if (line.size >= CANDIDATES && names_marks(line, result))
        return true;
    const char *delimiter = line.data;
    while (delimiter < line.data + WIDEST_VALUE && *delimiter != ',' && *delimiter != ';' &&
           *delimiter != '\t')
        delimiter++;
    if (delimiter < line.data + WIDEST_VALUE && read_values(line, *delimiter, result) &&
        result->likeness > LIKE_PART)
        return true;
    if (is_like_marks(line, result) || (line.size > 2 * CELLS + 1 && names_marks(line, result)))
        return true;
    // A blank may be a space, or a sign that parts words.
    char copy[LONGEST_LETTER * CELLS];
    return is_exact_grid(narrow(line, copy, sizeof copy), result);
}

void read_whole(span text, reading *result) {
    if (is_exact_grid(text, result) || read_across_words(text, result))
        return;
    span rest = text, word = next_word(&rest);
    read_from(&word, &rest, result);
    if (next_word(&rest).size == 0 && (word.size > 0 || trim_wide(text).size == 0))
        return;
    // Text of several words is not like a grid, even if one of the words is.
    text = trim_wide(text);
    bool has_decimal_comma = text.size > 2 && is_digit(*text.data) && text.data[1] == ',';
    result->fault = (fault){FAULT_OTHER_TEXT, 0};
    if (text.size <= CELLS + 2)
        judge(has_decimal_comma ? (span){text.data + 2, text.size - 2} : text, result);
    if (has_decimal_comma && result->fault.kind != FAULT_ROUNDED)
        result->fault = (fault){FAULT_OTHER_TEXT, 0};
    if (result->fault.kind != FAULT_NONE && result->fault.kind != FAULT_ROUNDED)
        result->likeness = LIKE_NOTHING;
}
