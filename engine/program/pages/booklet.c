#include "pages/booklet.h"

#include "pages/html.h"
#include "text/figures.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

// The page up to its first sheet.
extern const char booklet_html[];

static const struct {
    const char *name, *classic, *diagonal;
} usual_words[WORDS + 1] = {
    [WORD_SUDOKU] = {"sudoku", "Sudoku", "Diagonal Sudoku"},
    [WORD_PUZZLES] = {"puzzles", .classic = "Puzzles"},
    [WORD_PAGE] = {"page", .classic = "Page"},
    [WORD_ANSWERS] = {"answers", .classic = "Answers"},
    [WORD_RULE] = {"rule", "Each row, column and box holds the digits 1 to 9.",
                   "Each row, column, box and shaded diagonal holds the digits 1 to 9."},
    [WORD_LANGUAGE] = {"language", .classic = "en"},
};

const char *book_word_name(int word) {
    return usual_words[word].name;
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
    bool is_bound;
    buffer words[WORDS]; // As markup. The title, if there is one, stands for the first.
    LIST_OF(chapter) chapters;
    uint64_t pages; // So far.
    buffer text;
} booklet;

static book_entry entry_at(const booklet *book, size_t index) {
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

static uint64_t number_of_puzzle(const booklet *book, size_t index) {
    return book->style.puzzles_before + index + 1;
}

// Ends a <b> element, whose text then leads to that puzzle or answer.
static void end_with_link(booklet *book, size_t index, bool answer) {
    const char *kind = answer ? "answer" : "puzzle";
    uint64_t number = number_of_puzzle(book, index);
    buffer_printf(&book->text, "<a href=\"#%s-%" PRIu64 "\" aria-label=\"%s %" PRIu64 "\"></a></b>",
                  kind, number, kind, number);
}

// Its number leads from the puzzle to its answer, and back.
static void append_figure(booklet *book, size_t index, bool answer) {
    buffer *page = &book->text;
    book_entry entry = entry_at(book, index);
    uint64_t number = number_of_puzzle(book, index);
    buffer_printf(page, "<figure id=\"%s-%" PRIu64 "\"><figcaption><b>%" PRIu64,
                  answer ? "answer" : "puzzle", number, number);
    end_with_link(book, index, answer != (book->style.answers == ANSWERS_BACK));
    buffer_printf(page, " <bdi>");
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

// The number of the page on which a chapter starts, if so many come before.
static uint64_t opening_after(const booklet *book, uint64_t pages) {
    return pages + 1 + (book->is_bound && pages % 2 == 1);
}

static void write_chapter(booklet *book, chapter part, size_t per_page, bool answers) {
    buffer *page = &book->text;
    if (opening_after(book, book->pages) > book->pages + 1) {
        buffer_printf(page, "<section class=\"blank\"></section>\n");
        write_page(book);
    }
    size_t end = part.first + part.count;
    for (size_t first = part.first; first < end; first += per_page) {
        buffer_printf(page, "<section class=\"%s\"><header><h2><bdi>",
                      answers ? "answers" : "puzzles");
        append_level(page, part.heading);
        buffer_printf(page, "</bdi></h2><bdi>%s</bdi></header><div>\n",
                      book->words[WORD_SUDOKU].data);
        for (size_t i = first; i < end && i < first + per_page; i++)
            append_figure(book, i, answers);
        buffer_printf(page, "</div><footer><span>%s</span><b>%" PRIu64 "</b></footer></section>\n",
                      answers ? "" : book->words[WORD_RULE].data, book->pages + 1);
        write_page(book);
    }
}

static void append_contents(booklet *book) {
    buffer *page = &book->text;
    size_t per_page = book->style.per_page;
    uint64_t number = opening_after(book, book->pages + 1);
    buffer_printf(page, "<table><tr><th><th>%s<th>%s\n", book->words[WORD_PUZZLES].data,
                  book->words[WORD_PAGE].data);
    for (const chapter *part = book->chapters.at; part < book->chapters.at + book->chapters.count;
         part++) {
        buffer_printf(page, "<tr><td><b><bdi>");
        append_level(page, part->heading);
        buffer_printf(page, "</bdi>");
        end_with_link(book, part->first, false);
        buffer_printf(page, "<td>%" PRIu64, number_of_puzzle(book, part->first));
        if (part->count > 1)
            buffer_printf(page, "&ndash;%" PRIu64,
                          number_of_puzzle(book, part->first + part->count - 1));
        buffer_printf(page, "<td>%" PRIu64 "\n", number);
        number = opening_after(book, number - 1 + (part->count + per_page - 1) / per_page);
    }
    if (book->style.answers == ANSWERS_BACK) {
        buffer_printf(page, "<tr><td><b><bdi>%s</bdi>", book->words[WORD_ANSWERS].data);
        end_with_link(book, 0, true);
        buffer_printf(page, "<td><td>%" PRIu64 "\n", number);
    }
    buffer_printf(page, "</table>");
}

static void write_title_page(booklet *book) {
    enum { TITLE_MILLIMETRES = 75, LINE_MILLIMETRES = 8, MOST_LINES = 12 };
    size_t lines = book->chapters.count;
    buffer_printf(&book->text, "<section class=\"title\"><h1 dir=\"auto\">%s</h1>\n",
                  book->words[WORD_SUDOKU].data);
    if (lines > 1 && lines <= MOST_LINES &&
        (double)(TITLE_MILLIMETRES + lines * LINE_MILLIMETRES) <= book->style.paper.height)
        append_contents(book);
    buffer_printf(&book->text, "</section>\n");
    write_page(book);
}

// Nothing but "</" could end the element, and in CSS a backslash before the slash changes nothing.
static buffer as_style(span css) {
    buffer text = {0};
    for (size_t i = 0; i < css.size; i++) {
        if (i > 0 && css.data[i - 1] == '<' && css.data[i] == '/')
            buffer_put(&text, '\\');
        buffer_put(&text, css.data[i]);
    }
    return text;
}

static void append_head(booklet *book, bool has_size) {
    const paper *size = &book->style.paper;
    size_t across = book->style.per_page > 2 ? 2 : 1;
    double inner = size->inner_margin, outer = size->outer_margin;
    scoped_buffer sizes =
        formatted("@page { size: %s; }\n"
                  "@page :right { margin-left: %gmm; margin-right: %gmm; }\n"
                  "@page :left { margin-left: %gmm; margin-right: %gmm; }\n"
                  ":root { --width: %gmm; --paper-height: %gmm; }\n"
                  ".puzzles { --across: %zu; --down: %zu; }\n"
                  ".answers { --across: %zu; --down: %zu; }",
                  has_size ? short_printf("%gmm %gmm", size->width, size->height).text : "auto",
                  inner, outer, outer, inner, size->width - inner - outer, size->height, across,
                  book->style.per_page / across, size->answers_across, size->answers_down);
    scoped_buffer rules = {0}, css = as_style(book->style.css);
    append_rules(&rules, book->style.variant);
    html_append_template(&book->text, span_of(booklet_html),
                         (const html_slot[]){{"title", buffer_span(&book->words[WORD_SUDOKU])},
                                             {"language", buffer_span(&book->words[WORD_LANGUAGE])},
                                             {"sizes", buffer_span(&sizes)},
                                             {"css", buffer_span(&css)},
                                             {"rules", buffer_span(&rules)},
                                             {0}});
}

static void choose_words(booklet *book) {
    const char **words = book->style.words;
    words[WORD_SUDOKU] = book->style.title ? book->style.title : words[WORD_SUDOKU];
    for (int word = 0; word < WORDS; word++) {
        bool differs = book->style.variant == GRADOKU_DIAGONAL && usual_words[word].diagonal;
        if (!words[word])
            words[word] = differs ? usual_words[word].diagonal : usual_words[word].classic;
        html_append_text(&book->words[word], span_of(words[word]));
        buffer_string(&book->words[word]);
    }
}

bool booklet_write_pages(output *out, const sorted_rows *entries, booklet_style style) {
    bool has_size = style.paper.width > 0;
    style.paper = has_size ? style.paper : loose_sheet;
    style.per_page = style.per_page ? style.per_page : (uint8_t)style.paper.usual_per_page;
    booklet book = {out, entries, style, has_size || style.title, .pages = style.pages_before};
    choose_words(&book);
    if (style.answers != ANSWERS_ONLY)
        find_chapters(&book);
    bool is_mixed = has_mixed_levels(&book);
    if (is_mixed) {
        book.chapters.count = 0;
        *LIST_ADD(book.chapters) = (chapter){span_of(""), 0, entries->count};
    }

    append_head(&book, has_size);
    if (style.title)
        write_title_page(&book);
    for (size_t i = 0; i < book.chapters.count; i++)
        write_chapter(&book, book.chapters.at[i], style.per_page, false);
    if (style.answers != ANSWERS_NONE)
        write_chapter(&book, (chapter){span_of(book.style.words[WORD_ANSWERS]), 0, entries->count},
                      style.paper.answers_across * style.paper.answers_down, true);
    buffer_printf(&book.text, "</body>\n</html>\n");
    output_write(out, buffer_span(&book.text));

    for (int word = 0; word < WORDS; word++)
        buffer_free(&book.words[word]);
    free(book.chapters.at);
    buffer_free(&book.text);
    return !is_mixed;
}
