#include "pages/html.h"

#include "text/foreign.h"

enum { NEXT_LINE = 0x85 }; // Unicode counts this control character as white space.

static const char *const entities[256] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;"};

void html_append_text(buffer *page, span text) {
    scoped_buffer scratch = {0};
    text = as_utf8(text, &scratch);
    for (const char *at = text.data, *next; at < span_end(text); at = next) {
        size_t control = control_length(at);
        next = at + (control ? control : 1);
        if (entities[(unsigned char)*at])
            buffer_append(page, span_of(entities[(unsigned char)*at]));
        else if (control == 0 || (unsigned char)next[-1] == NEXT_LINE)
            buffer_append(page, span_between(at, next));
        else if (*at >= '\t' && *at <= '\r')
            buffer_put(page, ' ');
        else
            buffer_printf(page, "\\x%02x", (unsigned char)next[-1]);
    }
}

void html_append_template(buffer *page, span template, const html_slot *slots) {
    for (const char *open; (open = memmem(template.data, template.size, "{{", 2));) {
        const char *close = strstr(open, "}}");
        buffer_append(page, span_between(template.data, open));
        for (const html_slot *slot = slots; slot->name; slot++)
            if (span_equals(span_between(open + 2, close), span_of(slot->name)))
                buffer_append(page, slot->markup);
        template = span_between(close + 2, span_end(template));
    }
    buffer_append(page, template);
}

// One element, with a place for each digit.
void html_append_digits(buffer *page, const char puzzle[GRADOKU_CELLS], const char *solution) {
    scoped_buffer across = {0}, down = {0}, digits = {0};
    for (int cell = 0; cell < GRADOKU_CELLS; cell++) {
        if (solution ? puzzle[cell] != '.' : puzzle[cell] == '.')
            continue;
        const char *space = digits.size > 0 ? " " : "";
        buffer_printf(&across, "%s%d", space, cell % 9 * 10 + 5);
        buffer_printf(&down, "%s%d", space, cell / 9 * 10 + 5);
        buffer_put(&digits, (solution ? solution : puzzle)[cell]);
    }
    buffer_printf(page, "<text class=\"%s\" x=\"%s\" y=\"%s\">%s</text>",
                  solution ? "found" : "given", buffer_string(&across), buffer_string(&down),
                  buffer_string(&digits));
}
