#include "text/order_text.h"

bool same_order(const gradoku_order *one, const gradoku_order *other) {
    return one->length == other->length && !memcmp(one->passes, other->passes, one->length);
}

static const char *name_of(const gradoku_order *order) {
    for (size_t index = 0; gradoku_order_name(index); index++) {
        gradoku_order named;
        gradoku_order_parse(gradoku_order_name(index), &named, NULL);
        if (same_order(order, &named))
            return gradoku_order_name(index);
    }
    return NULL;
}

void append_order(buffer *text, const gradoku_order *order) {
    for (int position = 0; position < order->length; position++)
        buffer_printf(text, "%s%s", position ? "," : "",
                      gradoku_pass_name(order->passes[position]));
}

void append_order_name(buffer *text, const gradoku_order *order) {
    const char *name = name_of(order);
    if (name)
        buffer_append(text, span_of(name));
    else
        append_order(text, order);
}
