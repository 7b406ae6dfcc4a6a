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

// The slot whose name, closed by "}}", starts the text; or null.
static const html_slot *slot_at(span text, const html_slot *slots) {
    for (; slots->name; slots++)
        if (span_starts_with(text, slots->name) &&
            span_starts_with(span_between(text.data + strlen(slots->name), span_end(text)), "}}"))
            return slots;
    return NULL;
}

void html_append_template(buffer *page, span template, const html_slot *slots) {
    const char *end = span_end(template), *copied = template.data;
    for (const char *at = copied; (at = memmem(at, (size_t)(end - at), "{{", 2));) {
        const html_slot *slot = slot_at(span_between(at + 2, end), slots);
        if (!slot) {
            at++;
            continue;
        }
        buffer_append(page, span_between(copied, at));
        buffer_append(page, slot->markup);
        copied = at += strlen("{{}}") + strlen(slot->name);
    }
    buffer_append(page, span_between(copied, end));
}
