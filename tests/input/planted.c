// Plants puzzles in files of random layouts, most of which the reader does not know, and holds it
// to its rule: each puzzle becomes a row, or is told of at its place. No row is made up, and none
// of this depends on where the text is cut into blocks.
//
//   planted_tests [FILES]
#include "grids/cells.h"
#include "idioms.h"
#include "input/reader.h"
#include "support/lines.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 9, MOST_PLANTS = 200, DEEPEST = 4 };

#define PICK(file, ...)                                                                            \
    pick(file, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

typedef struct {
    gradoku_grid grid;
    uint64_t first_line, last_line;
    uint64_t holders[2 * DEEPEST + 2]; // The lines where the records or keys around it start.
    bool is_read, is_told;
} plant;

typedef struct {
    gk_random random;
    buffer text;
    plant plants[MOST_PLANTS], next;
    size_t count, depth;
} garden;

static text_lines stock;
static uint64_t file_count = 400;

static size_t below(garden *file, size_t limit) {
    return random_next(&file->random) % limit;
}

static const char *pick(garden *file, const char *const *choices, size_t count) {
    return choices[below(file, count)];
}

static void put(garden *file, const char *text) {
    buffer_append(&file->text, span_of(text));
}

static uint64_t line_now(const garden *file) {
    return 1 + count_line_ends(buffer_span(&file->text));
}

// One of our puzzles with its digits renamed, so that no two are alike.
static const char *begin_plant(garden *file) {
    char names[] = "123456789";
    for (size_t i = SIDE - 1; i > 0; i--) {
        size_t other = below(file, i + 1);
        char swapped = names[i];
        names[i] = names[other], names[other] = swapped;
    }
    plant *added = &file->plants[file->count++];
    *added = file->next;
    added->first_line = line_now(file);
    const char *cells = stock.at[1 + below(file, stock.count - 1)];
    for (int cell = 0; cell < CELLS; cell++)
        added->grid.cells[cell] = is_clue(cells[cell]) ? names[cells[cell] - '1'] : '.';
    return added->grid.cells;
}

static void end_plant(garden *file) {
    file->plants[file->count - 1].last_line = line_now(file);
}

typedef struct {
    const char *blank, *before_cell, *after_cell, *between_cells;
    const char *before_row, *after_row, *between_rows;
    size_t row_length;
} layout;

static void plant_in(garden *file, layout how) {
    const char *cells = begin_plant(file);
    for (size_t cell = 0; cell < CELLS; cell++) {
        bool starts_row = cell % how.row_length == 0;
        put(file, !starts_row ? how.between_cells : cell > 0 ? how.between_rows : "");
        put(file, starts_row ? how.before_row : "");
        put(file, how.before_cell);
        put(file, cells[cell] == '.' ? how.blank : (char[]){cells[cell], 0});
        put(file, how.after_cell);
        put(file, (cell + 1) % how.row_length == 0 ? how.after_row : "");
    }
    end_plant(file);
}

static void plant_word(garden *file) {
    plant_in(file, (layout){PICK(file, ".", "0"), "", "", "", "", "", "", CELLS});
}

// Only the clues, each with its place.
static void plant_clues(garden *file, const char *before, const char *middle, const char *after,
                        const char *between) {
    const char *cells = begin_plant(file), *separator = "";
    for (int cell = 0; cell < CELLS; cell++) {
        if (cells[cell] == '.')
            continue;
        buffer_printf(&file->text, "%s%sr%dc%d%s%c%s", separator, before, cell / SIDE + 1,
                      cell % SIDE + 1, middle, cells[cell], after);
        separator = between;
    }
    end_plant(file);
}

static layout random_layout(garden *file) {
    static const char *const cell_frames[][2] = {
        {"", ""},     {"", ""},   {"", ""},
        {"", ""},     {"'", "'"}, {"<td>", "</td>"},
        {"(", ")"},   {"- ", ""}, {"<input value=\"", "\">"},
        {"cell=", ""}};
    static const char *const row_frames[][2] = {
        {"", ""}, {"", ""}, {"[", "],"}, {"|", "|"}, {"{", "}"}, {"row: ", ""}, {"<tr>", "</tr>"}};
    const char *const *cell = cell_frames[below(file, COUNT_OF(cell_frames))];
    const char *const *row = row_frames[below(file, COUNT_OF(row_frames))];
    layout how = {
        PICK(file, ".", ".", "0", "0", "_", "-", "x", "?", " ", "o", "#", "~", "·", "□", "○"),
        cell[0],
        cell[1],
        PICK(file, "", "", " ", ",", ", ", ";", "\t", " | ", "\n"),
        row[0],
        row[1],
        PICK(file, "\n", "\n", "\n", " ", "/", "\n\n"),
        (size_t[]){3, 9, 9, 9, 27, 81, 81}[below(file, 7)]};
    if (!*how.between_cells && *how.before_cell && !*how.after_cell)
        how.between_cells = " ";
    if (*how.between_cells && below(file, 3) == 0)
        how.blank = PICK(file, "", "null", "-1", "None", "&nbsp;", "empty");
    return how;
}

static void grow_text(garden *file) {
    layout usual = random_layout(file);
    for (size_t i = 1 + below(file, 12); i > 0; i--) {
        put(file,
            PICK(file, "", "", "Puzzle 7\n", "# a note\n", "Here is one that we all liked.\n"));
        size_t kind = below(file, 8);
        if (kind < 2)
            plant_word(file);
        else if (kind == 2)
            plant_clues(file, PICK(file, "", "set "), PICK(file, "=", ": "), "",
                        PICK(file, " ", "\n"));
        else
            plant_in(file, kind < 6 ? usual : random_layout(file));
        put(file, "\n\n");
    }
}

static void begin_holder(garden *file) {
    file->next.holders[file->depth++] = line_now(file);
}

static void end_holder(garden *file) {
    file->next.holders[--file->depth] = 0;
}

static void plant_json(garden *file) {
    size_t kind = below(file, 10);
    const char *blank = PICK(file, "0", "0", "null", "-1", "\"\""),
               *comma = PICK(file, ",", ", ", ",\n");
    put(file, kind < 4 ? "\"" : kind < 6 ? "\"Solve: " : kind < 9 ? "[" : "{");
    if (kind < 5)
        plant_word(file);
    else if (kind == 5)
        plant_in(file, (layout){".", "", "", " ", PICK(file, "", "row: "), "", "\\n", SIDE});
    else if (kind == 6)
        plant_in(file, (layout){blank, "", "", comma, "", "", "", CELLS});
    else if (kind == 7)
        plant_in(file, (layout){blank, "", "", ",", "[", "]", comma, below(file, 4) ? SIDE : 3});
    else if (kind == 8)
        plant_in(file, (layout){blank, "{\"value\": ", "}", ",", "[", "]", comma, SIDE});
    else
        plant_clues(file, "\"", "\": ", "", comma);
    put(file, kind < 6 ? "\"" : kind < 9 ? "]" : "}");
}

static void grow_value(garden *file, size_t levels) {
    if (levels == 0 || below(file, 5) == 0) {
        if (below(file, 3) > 0 && file->count < MOST_PLANTS)
            plant_json(file);
        else
            put(file,
                PICK(file, "7", "null", "\"easy\"", "\"\"", "[]", "3.25", "\"1..2.2..3..4.4..\""));
        return;
    }
    bool is_object = below(file, 2), is_numbered = below(file, 5) == 0;
    begin_holder(file);
    put(file, is_object ? "{\n" : "[\n");
    for (size_t i = 0, count = 1 + below(file, 4); i < count; i++) {
        put(file, i > 0 ? ",\n" : "");
        begin_holder(file);
        if (is_object && is_numbered)
            buffer_printf(&file->text, "\"%zu\": ", i);
        else if (is_object)
            buffer_printf(&file->text, "\"%s\": ",
                          PICK(file, "puzzle", "puzzles", "board", "start", "id", "levels", "next",
                               "answer", "day 1"));
        grow_value(file, levels - 1);
        end_holder(file);
    }
    put(file, is_object ? "\n}" : "\n]");
    end_holder(file);
}

static void grow_json(garden *file) {
    for (size_t values = below(file, 2) ? 1 : 3; values > 0; values--) {
        begin_holder(file);
        put(file, "{\"data\": ");
        grow_value(file, 1 + below(file, DEEPEST - 1));
        put(file, "}\n");
        end_holder(file);
    }
}

// With no header, nothing accounts for a puzzle in another field.
static void grow_table(garden *file) {
    const char *delimiter = PICK(file, ",", ";", "\t");
    for (size_t row = 0; row < 40; row++) {
        begin_holder(file);
        buffer_printf(&file->text, "%zu%s", row, delimiter);
        plant_word(file);
        put(file, delimiter);
        size_t kind = row < 20 ? 0 : below(file, 8);
        put(file, kind == 3 ? "\"see\n" : kind == 4 ? "\n" : "");
        if (kind == 1)
            plant_word(file);
        else if (kind == 2)
            put(file, "or "), plant_word(file);
        else if (kind == 3)
            plant_in(file, (layout){".", "", "", PICK(file, "", " "), "", "", "\n", SIDE});
        end_holder(file);
        if (kind == 4)
            plant_in(file, random_layout(file));
        put(file, kind == 3 ? "\"\n" : "\n");
    }
}

static void grow_xml(garden *file) {
    put(file, "<opensudoku>\n");
    for (size_t i = 1 + below(file, 8); i > 0; i--) {
        static const char *const frames[][2] = {{"<game data='", "'/>"},
                                                {"<game data='' next='", "'/>"},
                                                {"<extra cells='", "'/>"},
                                                {"<puzzle>", "</puzzle>"},
                                                {"<note>Try ", " too</note>"}};
        const char *const *frame = frames[below(file, COUNT_OF(frames))];
        put(file, frame[0]);
        plant_word(file);
        buffer_printf(&file->text, "%s\n", frame[1]);
        if (below(file, 4) == 0)
            plant_in(file, (layout){"0", "<cell>", "</cell>", "", "<row>", "</row>", "\n", SIDE});
        put(file, "\n");
    }
    put(file, "</opensudoku>\n");
}

static void note_told(garden *file, uint64_t first, uint64_t last) {
    for (plant *each = file->plants; each < file->plants + file->count; each++) {
        each->is_told |= first <= each->last_line && last >= each->first_line;
        for (size_t i = 0; i < COUNT_OF(each->holders); i++)
            each->is_told |= each->holders[i] == first;
    }
}

static bool has_clash(const char *cells) {
    for (int one = 0; one < CELLS; one++)
        for (int other = 0; other < one; other++)
            if (cells[one] != '.' && cells[one] == cells[other] &&
                (one / SIDE == other / SIDE || one % SIDE == other % SIDE ||
                 (one / 27 == other / 27 && one % SIDE / 3 == other % SIDE / 3)))
                return true;
    return false;
}

// Returns whether the row is one of the puzzles, or else would be told of for its clash.
static bool note_row(garden *file, const gradoku_grid *grid, uint64_t line) {
    for (plant *each = file->plants; each < file->plants + file->count; each++)
        if (!each->is_read && memcmp(&each->grid, grid, sizeof *grid) == 0)
            return each->is_read = true;
    note_told(file, line, line);
    return has_clash(grid->cells);
}

// Reads the file in blocks of about so many lines, and returns all that the reader gave.
static buffer harvest(garden *file, size_t lines, bool *is_made_up) {
    reader *input = reader_open(&(reader_options){.bytes = buffer_span(&file->text)});
    record_block block = {0};
    buffer rows = {0}, remarks = {0};
    for (size_t i = 0; i < file->count; i++)
        file->plants[i].is_read = file->plants[i].is_told = false;
    for (bool more = true; more;) {
        more = reader_fill(input, &block, lines);
        reader_parse(&block);
        more &= reader_settle(input, &block);
        for (size_t i = 0; i < block.count; i++) {
            const record *entry = &block.records[i];
            buffer_printf(&rows, "%d: %.81s ", (int)entry->line, block.puzzles[i].cells);
            describe_fault(entry->fault, &rows);
            buffer_put(&rows, '\n');
            if (entry->fault.kind) // The rows of a bad grid may have empty lines between them.
                note_told(file, entry->line,
                          entry->line +
                              (entry->fault.kind == FAULT_ROW_COUNT ? 2 * entry->fault.detail : 0));
            else
                *is_made_up |= !note_row(file, &block.puzzles[i], entry->line);
        }
        for (size_t i = 0; i < block.remark_count; i++) {
            const remark *note = &block.remarks[i];
            if (!tells_of_unread(note))
                continue;
            note_told(file, note->line, note->line + note->fault.detail);
            buffer_printf(&remarks, "%d: ", (int)note->line);
            describe_remark(note, &remarks);
            buffer_put(&remarks, '\n');
        }
    }
    const char *error = reader_error(input);
    if (error && !strstr(error, "no puzzle")) // The run has failed, so nothing is lost in silence.
        note_told(file, 0, UINT64_MAX);
    buffer_printf(&rows, "%s%s", buffer_string(&remarks), error ? error : "");
    buffer_free(&remarks);
    block_free(&block);
    reader_close(input);
    return rows;
}

static void hold_to_the_rule(void (*grow)(garden *)) {
    garden *file = allocate(1, sizeof *file);
    size_t read = 0, told = 0;
    for (uint64_t seed = 0; seed < file_count; seed++) {
        *file = (garden){.random = {seed}};
        grow(file);
        bool is_made_up = false;
        buffer whole = harvest(file, 1 << 20, &is_made_up);
        buffer cut = harvest(file, 1 + seed % 7, &is_made_up);
        const char *problem = is_made_up ? "a row is made up" : NULL;
        uint64_t line = 0;
        for (const plant *each = file->plants; each < file->plants + file->count; each++) {
            read += each->is_read, told += !each->is_read;
            if (!each->is_read && !each->is_told)
                problem = "a puzzle is lost", line = each->first_line;
        }
        if (!span_equals(buffer_span(&whole), buffer_span(&cut)))
            problem = "small blocks give something else";
        if (problem) {
            printf("%s\nIt gives:\n%s\nIn small blocks:\n%s\n", buffer_string(&file->text),
                   buffer_string(&whole), buffer_string(&cut));
            fail_msg("seed %d, line %d: %s", (int)seed, (int)line, problem);
        }
        buffer_free(&whole), buffer_free(&cut), buffer_free(&file->text);
    }
    free(file);
    // A reader that only ever complained would keep the rule too.
    printf("%zu read, %zu told of\n", read, told);
    assert_true(4 * read > told && 20 * told > read);
}

TEST(in_text) {
    hold_to_the_rule(grow_text);
}

TEST(in_json) {
    hold_to_the_rule(grow_json);
}

TEST(in_tables) {
    hold_to_the_rule(grow_table);
}

TEST(in_xml) {
    hold_to_the_rule(grow_xml);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(in_text), cmocka_unit_test(in_json),
                                       cmocka_unit_test(in_tables), cmocka_unit_test(in_xml)};
    file_count = argc > 1 ? strtoull(argv[1], NULL, 10) : file_count;
    stock = read_expected_lines("standard.csv");
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free_lines(&stock);
    return failed != 0;
}
