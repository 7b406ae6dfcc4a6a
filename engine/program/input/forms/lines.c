// Lines that are not the rows of a table: each has a puzzle, a part of a grid, or neither.
#include "base/words.h"
#include "grids/marks.h"
#include "grids/reading.h"
#include "input/forms/forms.h"
#include "input/forms/new_record.h"

// Takes lines that are 81 cells and nothing more. Nearly all input goes through this loop.
static void take_bare_puzzles(parse *text) {
    record_block *block = text->block;
    const char *next = text->next, *end = text->end;
    gradoku_grid first_grid;
    if (end - next <= CELLS || !is_line_end(next[CELLS]) || !read_cells(next, &first_grid))
        return;
    claim(text, next);
    block_reserve(block, (size_t)(end - next) / CELLS + 1);
    gradoku_grid *grid = block->puzzles + block->count;
    record *first = block->records + block->count, *entry = first;
    uint64_t line = text->line;
    while (end - next > CELLS && is_line_end(next[CELLS]) && read_cells(next, grid)) {
        *entry++ = (record){.line = line++};
        grid++;
        next = after_line_end(next + CELLS, end);
    }
    block->count += (size_t)(entry - first);
    claim(text, next);
    text->next = next;
    text->line = line;
}

// A comment mark counts only after a puzzle: "Puzzle #7: ..." has one in its title.
static likeness find_in_words(parse *text, span words) {
    reading found;
    likeness best = LIKE_NOTHING;
    if (read_across_words(words, &found))
        return (add_field(&text->fields, span_of(""), words)->reading = found).likeness;
    for (span rest = words, place; read_next(&rest, &place, &found);) {
        add_field(&text->fields, span_of(""), place)->reading = found;
        if (best <= LIKE_PART && found.likeness > LIKE_PART)
            rest = span_between(rest.data, find_comment(rest));
        best = found.likeness > best ? found.likeness : best;
    }
    return best;
}

likeness find_in_line(parse *text, span line) {
    text->fields.count = 0;
    span marks =
        takes_marks(text->options) || line.size > 2 * CELLS + 1 ? find_marks(line) : span_of("");
    if (marks.size == 0)
        return find_in_words(text, line);
    likeness before = find_in_words(text, span_between(line.data, marks.data));
    add_field(&text->fields, span_of(""), marks)->reading = (reading){
        LIKE_BROKEN, .fault = {FAULT_PENCIL_MARKS, marks.size == CANDIDATES ? CANDIDATES : 0}};
    span rest = span_between(span_end(marks), span_end(line));
    likeness after = find_in_words(text, span_between(rest.data, find_comment(rest)));
    return MAX(LIKE_BROKEN, MAX(before, after));
}

bool is_list(const parse *text, span line) {
    size_t puzzles = 0, full = 0;
    for (size_t i = 0; i < text->fields.count; i++) {
        puzzles += text->fields.at[i].reading.likeness > LIKE_FULL;
        full += text->fields.at[i].reading.likeness == LIKE_FULL;
    }
    bool is_pair = text->options->want_partners && puzzles + full == 2;
    if ((puzzles > 0 ? puzzles : full) < 2 || is_pair)
        return false;
    int open = 0; // Braces around just two are more likely those of one record.
    for (const char *at = line.data; at < text->fields.at->text.data; at++)
        open +=
            is_among(*at, puzzles > 2 ? "[({" : "[(") - is_among(*at, puzzles > 2 ? "])}" : "])");
    return open > 0;
}

// Only the items are claimed. A full grid after a puzzle is its solution, and no item of its own.
static void take_list(parse *text) {
    bool wants_pair = text->options->want_partners && !text->options->only_named_partners;
    const field *end = text->fields.at + text->fields.count;
    for (const field *item = text->fields.at; item < end; item++) {
        bool is_pair = item + 1 < end && item->reading.likeness > LIKE_FULL &&
                       item[1].reading.likeness == LIKE_FULL;
        text->next = item->text.data;
        claim(text, span_end(item[is_pair].text));
        add_record(text, item, is_pair && wants_pair ? &item[1].reading : NULL, AS_NAMED,
                   span_of(""));
        item += is_pair;
    }
}

static bool sets_apart(char letter) {
    return is_space(letter) || is_among(letter, ",;:|=\"'()[]{}");
}

// Words are fields, and so is a whole comment. Punctuation that touches a grid is dropped.
static void keep_words(parse *text, span words, bool after_grid, bool before_grid) {
    const char *at = words.data, *end = span_end(words);
    while (after_grid && at < end && sets_apart(*at))
        at++;
    while (before_grid && at < end && sets_apart(end[-1]))
        end--;
    while (at < end) {
        const char *begin = at;
        if (!before_grid && starts_comment(at, end))
            at = end;
        while (at < end && !is_space(*at))
            at++;
        if (at > begin)
            block_add_field(text->block, span_trim(span_between(begin, at)), ' ');
        at += at < end;
    }
}

static void take_line(parse *text, span line) {
    // Words have no columns to name or count.
    const reader_options unnamed = {.want_partners = text->options->want_partners,
                                    .only_named_partners = text->options->only_named_partners,
                                    .marks = text->options->marks,
                                    .want_notes = text->options->want_notes};
    const field *grids = text->fields.at;
    choice chosen =
        text->fields.count > 1 ? choose_fields(&text->fields, &unnamed, NULL) : only_field(0);
    if (!is_decided(text, text->line, chosen))
        return;
    span others[4]; // The text before, between and after the chosen fields.
    size_t count = 0;
    const char *at = line.data;
    for (size_t i = 0; i < text->fields.count; i++) {
        if (is_chosen(&chosen, i)) {
            others[count++] = span_between(at, grids[i].text.data);
            at = span_end(grids[i].text);
        }
    }
    others[count++] = span_between(at, span_end(line));
    claim(text, span_end(line));
    for (size_t i = 0; i < count; i++)
        check_beside(text, others[i], span_of(""), &grids[chosen.puzzle].reading);
    written_marks deleting;
    bool is_hodoku = span_starts_with(trim_wide(line), ":") && read_hodoku(line, &deleting);
    if (chosen.has_unused_marks || (is_hodoku && deleting.crowded > 0 && !text->options->marks))
        add_remark(text, (fault){FAULT_UNUSED_MARKS, 0}, span_of(""));
    span marks = chosen.marks != NO_FIELD            ? grids[chosen.marks].text
                 : is_hodoku && text->options->marks ? line
                                                     : span_of("");
    add_record(text, &grids[chosen.puzzle],
               chosen.partner == NO_FIELD ? NULL : &grids[chosen.partner].reading, chosen.pairing,
               marks);
    for (size_t i = 0; text->options->keep_fields && i < count; i++)
        keep_words(text, others[i], i > 0, i + 1 < count);
}

// The sections of an .sdk file that hold the player's work.
static bool heads_saved_play(span title) {
    return span_is_word(title, "[State]") || span_is_word(title, "[PencilMarks]") ||
           span_is_word(title, "[Solution]");
}

static void take_grid(parse *text, const found_grid *grid, span title) {
    move_to(text, grid->place.data);
    claim(text, span_end(grid->place));
    if (heads_saved_play(title)) {
        text->block->skipped_lines += (size_t)grid->rows;
    } else if (grid->reading.fault.kind == FAULT_PENCIL_GRID && !text->options->marks) {
        text->block->skipped_lines += (size_t)grid->rows;
        add_remark(text, grid->reading.fault, span_of(""));
    } else {
        if (grid->has_second)
            add_remark(text, (fault){FAULT_SECOND_PUZZLE, 0}, span_of(""));
        add_record(text, &(field){.text = grid->place, .reading = grid->reading}, NULL, AS_NAMED,
                   span_of(""));
        if (text->options->keep_fields && title.size > 0)
            block_add_field(text->block, title, ' ');
    }
    move_to(text, span_end(grid->place));
}

// Looks for a grid that starts at the line, or under it if its title is needed.
static bool seek_grid(parse *text, span line, found_grid *grid, span *title) {
    grid_search search = {span_between(line.data, text->end), text->line, text->final, false};
    if (!find_grid(search, &text->state->grids, grid))
        return false;
    if (grid->rows > 0 || !grid->may_be_title || !title ||
        !(text->options->keep_fields || heads_saved_play(trim_wide(line))))
        return true;
    *title = trim_wide(line);
    search = (grid_search){span_between(after_line_end(span_end(line), text->end), text->end),
                           text->line + 1, text->final, true};
    bool is_known = find_grid(search, &text->state->grids, grid);
    grid->is_frame = false;
    return is_known;
}

// In "#7,..." and "#ff0000,..." the mark may well be part of a field. One that stands alone, or on
// the puzzle itself, is surely meant to make a comment.
static bool may_be_row(span comment) {
    size_t first_field = 1;
    while (first_field < comment.size && !sets_apart(comment.data[first_field]))
        first_field++;
    return *comment.data == '#' && first_field > 1 && first_field < CELLS &&
           comment.data[1] != '#' && has_other_puzzle(comment, NULL);
}

// Too few cells for the judge are still a bad record, if the file stops in them, or if they are all
// of a line and have the blanks of a puzzle. If so, this makes them the parse's one field.
static bool find_scrap(parse *text, span line) {
    size_t cells = 0, clues = 0, words = 0, other_words = 0;
    for (span rest = line, word; (word = next_word(&rest)).size > 0; words++) {
        bool is_cells = true;
        for (size_t i = 0; i < word.size; i++)
            is_cells &= is_digit(word.data[i]) || word.data[i] == '.';
        cells = is_cells ? cells + word.size : 0;
        clues = is_cells ? clues + count_clues(word) : 0;
        other_words += !is_cells;
    }
    bool is_cut =
        span_end(line) == text->end && text->shape->has_record && cells > (other_words ? 5U : 0U);
    bool has_blanks =
        cells > SIDE ? 3 * clues < 2 * cells : memmem(line.data, line.size, "..", 2) != NULL;
    if (!is_cut && !(words == 1 && clues > 0 && has_blanks && cells != SIDE))
        return false;
    add_field(&text->fields, span_of(""), line)->reading.fault =
        (fault){FAULT_CELL_COUNT, (uint32_t)cells};
    return true;
}

bool parse_loose_line(parse *text) {
    span line = line_starting(text->next, text->end), title = span_of("");
    input_form only = text->options->form;
    if (line.size > LONGEST_LINE) {
        fail_long_line(text);
        return false;
    }
    if (line.size == 0 || is_comment_line(line)) {
        text->block->skipped_lines += line.size > 0;
        if (line.size > 0 && may_be_row(trim_wide(line))) {
            claim(text, span_end(line));
            add_remark(text, (fault){FAULT_COMMENTED_ROW, 0}, span_of(""));
        }
        pass_line(text, line);
        return true;
    }
    bool takes_lines = only == FORM_ANY || only == FORM_LINES;
    likeness best = takes_lines ? find_in_line(text, line) : LIKE_NOTHING;
    found_grid grid = {.rows = 0};
    if (best <= LIKE_PART && (only == FORM_ANY || only == FORM_GRIDS) &&
        !seek_grid(text, line, &grid, best == LIKE_NOTHING ? &title : NULL))
        return false;
    if (grid.rows > 0) {
        text->block->skipped_lines += title.size > 0;
        take_grid(text, &grid, title);
        return true;
    }
    if (best > LIKE_NOTHING && is_list(text, line))
        take_list(text);
    else if (best > LIKE_NOTHING || (takes_lines && find_scrap(text, line)))
        take_line(text, line);
    else
        text->block->skipped_lines += !grid.is_frame && trim_wide(line).size > 0;
    pass_line(text, line);
    return true;
}

void parse_lines(parse *text) {
    while (text->next < text->end && !text->failed) {
        if (text->shape->has_record && text->options->form != FORM_GRIDS &&
            !takes_marks(text->options))
            take_bare_puzzles(text);
        if (text->next == text->end || !parse_loose_line(text))
            break;
    }
}
