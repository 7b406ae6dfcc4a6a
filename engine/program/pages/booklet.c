#include "pages/booklet.h"

#include "pages/html.h"
#include "text/figures.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

// The page up to its first sheet.
extern const char booklet_html[];

// So many lines of contents fit on the smallest title page.
enum { MOST_LEVELS_LISTED = 12 };

// In millimetres. The inner margin is the one that goes into the binding.
static const struct paper {
    const char *css_size;
    double width, height, inner_margin, outer_margin;
    uint8_t usual_per_page;
    size_t answers_across, answers_down;
} papers[] = {
    [PAPER_ANY] = {"auto", 210, 279, 15, 15, 4, 3, 4},
    [PAPER_A4] = {"A4", 210, 297, 22, 14, 4, 3, 4},
    [PAPER_LETTER] = {"letter", 215.9, 279.4, 22, 14, 4, 3, 4},
    [PAPER_6X9] = {"6in 9in", 152.4, 228.6, 20, 12, 2, 2, 3},
};

typedef struct {
    const char *puzzle, *solution; // Blanks are '.'.
    span level;
} booklet_entry;

void booklet_append_entry(buffer *entry, const rows *block, size_t row, span level) {
    buffer_append(entry, (span){block->puzzles[row].cells, GRADOKU_CELLS});
    buffer_append(entry,
                  (span){row_grid(block, row, GRADOKU_COLUMN_SOLUTION)->cells, GRADOKU_CELLS});
    buffer_append(entry, level);
}

static booklet_entry read_entry(span bytes) {
    return (booklet_entry){bytes.data, bytes.data + GRADOKU_CELLS,
                           span_between(bytes.data + 2 * GRADOKU_CELLS, span_end(bytes))};
}

void booklet_append_grid(buffer *text, span entry, uint64_t number, gradoku_variant variant) {
    booklet_entry shown = read_entry(entry);
    int clues = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        clues += shown.puzzle[cell] != '.';
    buffer_printf(text, "%s# %" PRIu64 ": %.*s, %d clues%s\n", number > 1 ? "\n" : "", number,
                  SPAN_ARGUMENTS(shown.level), clues,
                  variant == GRADOKU_DIAGONAL ? ", diagonal" : "");
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        if (cell > 0 && cell % 27 == 0)
            buffer_append(text, span_of("------+-------+------\n"));
        buffer_put(text, shown.puzzle[cell]);
        buffer_append(text, span_of(cell % 9 == 8 ? "\n" : cell % 3 == 2 ? " | " : " "));
    }
}

// Puzzles that start a page, and the heading of their pages.
typedef struct {
    span heading;
    size_t first, count;
} chapter;

typedef struct {
    output *out;
    const sorted_rows *entries;
    booklet_style style;
    const char *title;
    LIST_OF(chapter) chapters;
    size_t pages; // So far.
    buffer text;
} booklet;

static booklet_entry entry_at(const booklet *book, size_t index) {
    return read_entry(sorted_content(book->entries, index));
}

static int by_heading(const void *one, const void *other) {
    return compare_texts(((const chapter *)one)->heading, ((const chapter *)other)->heading);
}

// Whether a level comes back after another, in a set that would then leave pages part empty.
static bool has_mixed_levels(const booklet *book) {
    size_t count = book->chapters.count;
    chapter *sorted = allocate_zeroed(count, sizeof *sorted);
    bool has_short = false, has_repeat = false;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = book->chapters.at[i];
        has_short |= sorted[i].count < book->style.per_page;
    }
    qsort(sorted, count, sizeof *sorted, by_heading);
    for (size_t i = 1; i < count; i++)
        has_repeat |= by_heading(&sorted[i - 1], &sorted[i]) == 0;
    free(sorted);
    return has_short && has_repeat;
}

static void find_chapters(booklet *book) {
    chapter *latest = NULL;
    for (size_t i = 0; i < book->entries->count; i++, latest->count++) {
        span level = entry_at(book, i).level;
        if (!latest || !span_equals(level, latest->heading))
            *(latest = LIST_ADD(book->chapters)) = (chapter){level, i, 0};
    }
}

// The name of a grade gets a capital. Any other is the user's, and stays as it is.
static void append_level(buffer *page, span level) {
    size_t start = page->size;
    html_append_text(page, level);
    if (ordinal_named(GRADES, level) >= 0)
        page->data[start] = (char)toupper(page->data[start]);
}

// Its number leads from the puzzle to its answer, and back.
static void append_figure(booklet *book, size_t index, bool answer) {
    buffer *page = &book->text;
    booklet_entry entry = entry_at(book, index);
    const char *own = answer ? "answer" : "puzzle";
    const char *other = answer || book->style.no_answers ? "puzzle" : "answer";
    buffer_printf(page, "<figure id=\"%s-%zu\"><figcaption><a href=\"#%s-%zu\">%zu</a> <bdi>", own,
                  index + 1, other, index + 1, index + 1);
    append_level(page, entry.level);
    buffer_printf(page, "</bdi></figcaption><svg viewBox=\"-1 -1 92 92\"><use href=\"#rules\"/>");
    html_append_digits(page, entry.puzzle, NULL);
    if (answer)
        html_append_digits(page, entry.puzzle, entry.solution);
    buffer_printf(page, "</svg></figure>\n");
}

static void write_page(booklet *book) {
    output_write(book->out, buffer_span(&book->text));
    book->text.size = 0;
    book->pages++;
}

static void write_chapter(booklet *book, chapter part, size_t per_page, bool answers) {
    buffer *page = &book->text;
    const char *rule = book->style.variant == GRADOKU_DIAGONAL
                           ? "Each row, column, box and shaded diagonal holds the digits 1 to 9."
                           : "Each row, column and box holds the digits 1 to 9.";
    size_t end = part.first + part.count;
    for (size_t first = part.first; first < end; first += per_page) {
        buffer_printf(page, "<section class=\"%s\"><header><h2><bdi>",
                      answers ? "answers" : "puzzles");
        append_level(page, part.heading);
        buffer_printf(page, "</bdi></h2><bdi>%s</bdi></header><div>\n", book->title);
        for (size_t i = first; i < end && i < first + per_page; i++)
            append_figure(book, i, answers);
        buffer_printf(page, "</div><footer><span>%s</span><b>%zu</b></footer></section>\n",
                      answers ? "" : rule, book->pages + 1);
        write_page(book);
    }
}

static void append_contents(booklet *book) {
    buffer *page = &book->text;
    size_t per_page = book->style.per_page, number = 2;
    buffer_printf(page, "<table><tr><th><th>Puzzles<th>Page\n");
    for (const chapter *part = book->chapters.at; part < book->chapters.at + book->chapters.count;
         part++) {
        buffer_printf(page, "<tr><td><a href=\"#puzzle-%zu\"><bdi>", part->first + 1);
        append_level(page, part->heading);
        buffer_printf(page, "</bdi></a><td>%zu", part->first + 1);
        if (part->count > 1)
            buffer_printf(page, "&ndash;%zu", part->first + part->count);
        buffer_printf(page, "<td>%zu\n", number);
        number += (part->count + per_page - 1) / per_page;
    }
    if (!book->style.no_answers)
        buffer_printf(page, "<tr><td><a href=\"#answer-1\">Answers</a><td><td>%zu\n", number);
    buffer_printf(page, "</table>");
}

static void write_title_page(booklet *book) {
    buffer_printf(&book->text, "<section class=\"title\"><h1 dir=\"auto\">%s</h1>\n", book->title);
    if (book->chapters.count > 1 && book->chapters.count <= MOST_LEVELS_LISTED)
        append_contents(book);
    buffer_printf(&book->text, "</section>\n");
    write_page(book);
}

static void append_head(booklet *book, const struct paper *paper) {
    size_t across = book->style.per_page > 2 ? 2 : 1;
    double inner = paper->inner_margin, outer = paper->outer_margin;
    scoped_buffer sizes = formatted(
        "@page { size: %s; }\n"
        "@page :right { margin-left: %gmm; margin-right: %gmm; }\n"
        "@page :left { margin-left: %gmm; margin-right: %gmm; }\n"
        ":root { --width: %gmm; --paper-height: %gmm; }\n"
        ".puzzles { --across: %zu; --down: %zu; }\n"
        ".answers { --across: %zu; --down: %zu; }",
        paper->css_size, inner, outer, outer, inner, paper->width - inner - outer, paper->height,
        across, book->style.per_page / across, paper->answers_across, paper->answers_down);
    bool diagonal = book->style.variant == GRADOKU_DIAGONAL;
    html_append_template(&book->text, span_of(booklet_html),
                         (const html_slot[]){{"title", span_of(book->title)},
                                             {"sizes", buffer_span(&sizes)},
                                             {"diagonals", span_of(diagonal ? "#ddd" : "none")},
                                             {0}});
}

bool booklet_write_pages(output *out, const sorted_rows *entries, booklet_style style) {
    const struct paper *paper = &papers[style.paper];
    const char *usual_title = style.variant == GRADOKU_DIAGONAL ? "Diagonal Sudoku" : "Sudoku";
    scoped_buffer title = {0};
    html_append_text(&title, span_of(style.title ? style.title : usual_title));
    style.per_page = style.per_page ? style.per_page : paper->usual_per_page;
    booklet book = {out, entries, style, .title = buffer_string(&title)};
    find_chapters(&book);
    bool is_mixed = has_mixed_levels(&book);
    if (is_mixed) {
        book.chapters.count = 0;
        *LIST_ADD(book.chapters) = (chapter){span_of(""), 0, entries->count};
    }

    append_head(&book, paper);
    if (style.title)
        write_title_page(&book);
    for (size_t i = 0; i < book.chapters.count; i++)
        write_chapter(&book, book.chapters.at[i], style.per_page, false);
    if (!style.no_answers)
        write_chapter(&book, (chapter){span_of("Answers"), 0, entries->count},
                      paper->answers_across * paper->answers_down, true);
    buffer_printf(&book.text, "</body>\n</html>\n");
    output_write(out, buffer_span(&book.text));

    free(book.chapters.at);
    buffer_free(&book.text);
    return !is_mixed;
}
