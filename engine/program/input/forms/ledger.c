#include "input/forms/ledger.h"

#include "base/words.h"
#include "grids/reading.h"
#include "grids/values.h"

#include <ctype.h>

// A proper puzzle has at least 17 clues, of eight digits. These allow for some that go uncounted.
enum { ENOUGH_CLUES = 15, ENOUGH_DIGITS = 7, ENOUGH_BLANKS = 16, LONG_WORD = 20 };

// Prose has digits too. It shows by so many words in a row, or so many different ones in a stretch.
// A layout has only a few, such as "row" and "column", over and over.
enum { SENTENCE = 5, VOCABULARY = 7 };

// Within a record, the clues of its own puzzle are followed so that a repeat of it can be left out.
typedef struct {
    const gradoku_grid *grid;
    int next;
    size_t repeats;
} own_puzzle;

static void follow(own_puzzle *own, char clue) {
    const char *cells = own->grid->cells;
    while (own->next < CELLS && cells[own->next] == '.')
        own->next++;
    own->next += own->next < CELLS && cells[own->next] == clue;
    while (own->next < CELLS && cells[own->next] == '.')
        own->next++;
    own->repeats += own->next == CELLS;
    own->next %= CELLS;
}

// Digits that count upwards are the numbers of rows, columns or items, and are left out.
static void count_cell(stretch *seen, char cell, own_puzzle *own) {
    seen->cells++;
    seen->blanks += !is_clue(cell);
    if (!is_clue(cell))
        return;
    if (own && own->grid)
        follow(own, cell);
    if (cell != seen->recent[1] + 1 || cell != seen->recent[0] + 2) {
        seen->clues++;
        seen->digits |= 1U << (cell - '0');
    }
    seen->recent[0] = seen->recent[1];
    seen->recent[1] = cell;
}

// Whether each letter of a word could be a cell, as those of a number, a date or a name could not.
static bool spells_cells(stretch *seen, span word, bool is_free) {
    size_t zeros = 0, clues = 0, others = 0;
    unsigned digits = 0;
    char other = 0;
    bool are_alike = true, beyond_hex = false;
    for (const char *at = word.data; at < span_end(word); at++) {
        zeros += *at == '0';
        clues += is_clue(*at);
        digits |= (unsigned)is_clue(*at) << (*at & 15);
        if (is_digit(*at))
            continue;
        are_alike &= others++ == 0 || *at == other;
        beyond_hex |= isalpha((unsigned char)*at) && !isxdigit((unsigned char)*at);
        other = *at;
    }
    bool has_repeat = (size_t)__builtin_popcount(digits) < clues;
    if (others == 0 && word.size == 3 && *word.data == '0')
        seen->blank = '0';
    if (others == 0 && word.size <= SIDE) // A row, a third of one, or clues between odd blanks.
        return !has_repeat && (word.size == SIDE || (word.size == 3 && seen->blank == '0') ||
                               (zeros == 0 && is_free));
    if (others == 0) // Several rows, unlike a long id, are mostly blanks.
        return word.size % (3 * SIDE) == 0 || (word.size >= 2 * SIDE && 2 * zeros > word.size);
    if (!are_alike) // Letters may say how many blanks come next.
        return zeros == 0 && beyond_hex && clues >= ENOUGH_CLUES && 3 * clues > word.size;
    if (!is_blank(other) && others > 1 && clues > 0 && zeros == 0)
        seen->blank = other;
    if (!is_blank(other) || clues == 0)
        return other == seen->blank || other == '.';
    return others > 2 ||
           (word.size % 3 == 0 && !(is_digit(*word.data) && span_to_number(word, NULL)));
}

// A small number may be clues side by side, unless it is a value with punctuation around it.
static bool stands_free(span word, span line) {
    static const char punctuation[] = " \t\r\n,;:=/\"'()[]{}<>";
    char before = word.data > line.data ? word.data[-1] : ' ';
    char after = span_end(word) < span_end(line) ? *span_end(word) : ' ';
    bool is_bare_line = line.size <= LONG_WORD;
    for (size_t i = 0; is_bare_line && i < line.size; i++)
        is_bare_line = !isalpha((unsigned char)line.data[i]) && !is_among(line.data[i], ",\"");
    return is_bare_line || (before == ' ' && after == ' ') || !is_among(before, punctuation) ||
           !is_among(after, punctuation);
}

// Counts the cells of one word of the line. False if it has none.
static bool count_word(stretch *seen, span word, span line, own_puzzle *own) {
    char copy[4 * CELLS], cell = cell_of_value(word);
    if (cell || (word.size == 2 && *word.data == '-' && is_clue(word.data[1]))) {
        count_cell(seen, cell ? cell : word.data[1], own);
        return true;
    }
    bool is_free =
        word.size < SIDE && is_clue(*word.data) && (seen->blank == ' ' || stands_free(word, line));
    word = narrow(word, copy, sizeof copy);
    if (!spells_cells(seen, word, is_free))
        return false;
    for (size_t i = 0; i < word.size; i++)
        count_cell(seen, word.data[i], own);
    return true;
}

// Where blanks are written out, fewer clues will do.
static bool is_enough(const stretch *seen) {
    int digits = __builtin_popcount(seen->digits);
    return (seen->clues >= ENOUGH_CLUES && digits >= ENOUGH_DIGITS) ||
           (2 * seen->blanks >= CELLS - SIDE && seen->clues >= SIDE - 1 &&
            digits >= ENOUGH_DIGITS - 2 && seen->cells < 2 * CELLS);
}

void ledger_close(stretch *seen, record_block *block) {
    if (is_enough(seen))
        block_add_remark(
            block, seen->first_line,
            (fault){seen->braces >= ENOUGH_CLUES ? FAULT_CELL_OBJECTS : FAULT_UNKNOWN_LAYOUT,
                    (uint32_t)(seen->last_line - seen->first_line)});
    *seen = (stretch){0};
}

static unsigned hash_of(span word) {
    unsigned hash = 0;
    for (size_t i = 0; i < word.size; i++)
        hash = 31 * hash + (unsigned char)word.data[i];
    return hash % 251;
}

// Padding follows the comma before a value. Spaces before a closing sign, as in "[7  ]", or several
// after a digit, may be blanks.
static bool has_spaces_for_blanks(span line) {
    line = span_trim(line);
    for (const char *at = line.data + 1; at + 2 < span_end(line); at += at[1] == ' ' ? 1 : 2)
        if (memcmp(at, "  ", 2) == 0 && is_among(at[2], is_clue(at[-1]) ? " ])}<|/,;" : "])}<|/,;"))
            return true;
    return false;
}

static void pass_line(stretch *seen, span line, uint64_t number, record_block *block) {
    seen->blank = has_spaces_for_blanks(line) ? ' ' : seen->blank;
    int plain_words = 0; // Different ones in a row, with single spaces between them.
    for (span rest = line, last = {line.data, 0}, word; (word = next_word(&rest)).size > 0;
         last = word) {
        span gap = span_between(span_end(last), word.data);
        block->has_other_text = true;
        reading found = {.likeness = LIKE_NOTHING};
        if (word.size > SIDE)
            read_word(word, &found);
        if (found.likeness > LIKE_PART ||
            (found.likeness == LIKE_PART && count_letter(word, '.') > 0)) {
            ledger_close(seen, block);
            block_add_remark(block, number, (fault){FAULT_LOOSE_GRID, 0});
            continue;
        }
        bool is_cells = count_word(seen, word, line, NULL), is_word = !is_cells && !has_digit(word);
        bool follows_space = span_equals(gap, span_of(" "));
        if (!is_word || !follows_space)
            plain_words = 0;
        plain_words += is_word && !(follows_space && span_equals(word, last));
        if (is_word && follows_space && span_starts_with(rest, " ") && seen->cells > 0)
            seen->vocabulary |= UINT64_C(1) << hash_of(word) % 64;
        if (plain_words == SENTENCE || __builtin_popcountll(seen->vocabulary) == VOCABULARY)
            ledger_close(seen, block);
        if (seen->clues > 0 && !seen->first_line)
            seen->first_line = number;
        seen->last_line = is_cells ? number : seen->last_line;
        seen->braces += seen->cells > 0 ? count_letter(gap, '{') : 0;
    }
    if (seen->cells == 0) // Only a stretch with cells is carried from block to block.
        seen->blank = 0;
}

void ledger_pass(stretch *seen, span text, uint64_t line, record_block *block) {
    for (const char *at = text.data, *end = span_end(text); at < end; line++) {
        span content = line_starting(at, end);
        // Amid cells, the mark of a line such as "# 5 2" may be a blank.
        if (!is_comment_line(content) ||
            (seen->cells > 0 && content.size <= SIDE && has_digit(content)))
            pass_line(seen, content, line, block);
        // Where one puzzle seems to end, it is told of, so that the next has a message of its own.
        bool seems_whole = seen->cells >= CELLS || content.size == 0 || seen->first_line == line;
        if (span_end(content) < end && seems_whole && is_enough(seen))
            ledger_close(seen, block);
        at = after_line_end(span_end(content), end);
    }
}

static size_t count_blanks(span word) {
    size_t blanks = 0;
    for (size_t i = 0; i < word.size; i++)
        blanks += is_blank(word.data[i]);
    return blanks;
}

// A full grid is taken for a solution or an attempt at one, unless `own` is full too.
static bool is_other_puzzle(span word, const reading *found, const gradoku_grid *own) {
    if (found->fault.kind)
        return found->fault.kind != FAULT_PENCIL_MARKS && count_blanks(word) >= ENOUGH_BLANKS;
    return (found->likeness == LIKE_PUZZLE || (own && !memchr(own->cells, '.', CELLS))) &&
           (!own || memcmp(&found->grid, own, sizeof *own) != 0);
}

bool has_other_puzzle(span text, const gradoku_grid *own) {
    reading found;
    if (is_exact_grid(text, &found))
        return is_other_puzzle(text, &found, own);
    if (count_clues(text) < SIDE && !memchr(text.data, '\xbc', text.size)) // As wide digits have.
        return false;
    stretch seen = {0}, in_braces = {0};
    own_puzzle repeat = {own, 0, 0};
    for (span rest = text, word = text; word.size > 0;) {
        span gap = {rest.data, 0};
        word = next_word(&rest);
        gap = span_between(gap.data, word.data);
        for (const char *at = gap.data; at + 1 < word.data; at++) // Empty values are blanks.
            seen.blanks += at[0] == at[1] && (*at == '"' || *at == '\'' || *at == ',');
        if (count_letter(gap, '{') + count_letter(gap, '}') > 0) {
            // An object may list only the clues, each under the name of its cell.
            if (is_enough(&in_braces) && 2 * in_braces.cells < CELLS && !repeat.repeats)
                return true;
            in_braces = (stretch){0};
            seen.braces += count_letter(gap, '{');
        }
        found.likeness = LIKE_NOTHING;
        if (word.size >= CELLS / 2)
            read_word(word, &found);
        if (found.likeness > LIKE_PART && is_other_puzzle(word, &found, own))
            return true;
        if (found.likeness <= LIKE_PART && word.size > 0)
            count_word(&seen, word, text, &repeat);
        if (word.size == 1 && is_clue(*word.data))
            count_cell(&in_braces, *word.data, NULL);
    }
    size_t own_clues = own ? count_clues((span){own->cells, CELLS}) : 0, blanks = seen.blanks;
    if (seen.braces >= CELLS && seen.cells < seen.braces) // Cells are objects, and some are empty.
        blanks += seen.braces - seen.cells;
    // Rows and columns that are counted from 0 give a blank for one cell in nine, at most.
    return is_enough(&seen) && 6 * blanks >= seen.cells &&
           blanks >= repeat.repeats * (CELLS - own_clues) + ENOUGH_BLANKS &&
           seen.clues >= repeat.repeats * own_clues + SIDE;
}
