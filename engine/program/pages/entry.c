#include "pages/entry.h"

#include "pages/html.h"

#include <inttypes.h>

extern const char rules_svg[];

void append_entry(buffer *bytes, const rows *block, size_t row, span level) {
    buffer_append(bytes, (span){block->puzzles[row].cells, GRADOKU_CELLS});
    buffer_append(bytes,
                  (span){row_grid(block, row, GRADOKU_COLUMN_SOLUTION)->cells, GRADOKU_CELLS});
    buffer_append(bytes, level);
}

book_entry read_entry(span bytes) {
    return (book_entry){bytes.data, bytes.data + GRADOKU_CELLS,
                        span_between(bytes.data + 2 * GRADOKU_CELLS, span_end(bytes))};
}

void append_ruled_grid(buffer *text, book_entry entry, uint64_t number, gradoku_variant variant) {
    int clues = 0;
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        clues += entry.puzzle[cell] != '.';
    buffer_printf(text, "%s# %" PRIu64 ": %.*s, %d clues%s\n", number > 1 ? "\n" : "", number,
                  SPAN_ARGUMENTS(entry.level), clues,
                  variant == GRADOKU_DIAGONAL ? ", diagonal" : "");
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        if (cell > 0 && cell % 27 == 0)
            buffer_append(text, span_of("------+-------+------\n"));
        buffer_put(text, entry.puzzle[cell]);
        buffer_append(text, span_of(cell % 9 == 8 ? "\n" : cell % 3 == 2 ? " | " : " "));
    }
}

void append_rules(buffer *page, gradoku_variant variant) {
    span shade = span_of(variant == GRADOKU_DIAGONAL ? "#ddd" : "none");
    html_append_template(page, span_of(rules_svg), (const html_slot[]){{"diagonals", shade}, {0}});
}

// Each digit is an element with plain attributes, since programs for layout know less than
// browsers.
void append_picture(buffer *file, book_entry entry, bool answer, gradoku_variant variant,
                    span css) {
    buffer_printf(file, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"92mm\" height=\"92mm\" "
                        "viewBox=\"-1 -1 92 92\">\n");
    if (css.size > 0) {
        buffer_printf(file, "<style>");
        html_append_text(file, css);
        buffer_printf(file, "</style>\n");
    }
    buffer_printf(file, "<rect width=\"90\" height=\"90\" fill=\"#fff\"/>\n");
    append_rules(file, variant);
    buffer_printf(file, "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"6.5\" "
                        "text-anchor=\"middle\">\n");
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        bool is_given = entry.puzzle[cell] != '.';
        if (is_given || answer)
            buffer_printf(file, "<text class=\"%s\"%s x=\"%d\" y=\"%d.3\">%c</text>\n",
                          is_given ? "given" : "found",
                          !answer    ? ""
                          : is_given ? " font-weight=\"bold\""
                                     : " fill=\"#444\"",
                          cell % 9 * 10 + 5, cell / 9 * 10 + 7, entry.solution[cell]);
    }
    buffer_printf(file, "</g>\n</svg>\n");
}
