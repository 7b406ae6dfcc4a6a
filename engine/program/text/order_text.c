#include "text/order_text.h"

bool same_order(const gradoku_order *one, const gradoku_order *other) {
    return one->length == other->length && !memcmp(one->passes, other->passes, one->length);
}

order_text passes_of(const gradoku_order *order) {
    order_text list = {0};
    char *out = list.text;
    for (int position = 0; position < order->length; position++)
        out = stpcpy(stpcpy(out, position ? "," : ""), gradoku_pass_name(order->passes[position]));
    return list;
}

order_text name_of_order(const gradoku_order *order) {
    order_text name = passes_of(order);
    for (size_t index = 0; gradoku_order_name(index); index++) {
        gradoku_order named;
        gradoku_order_parse(gradoku_order_name(index), &named, NULL);
        if (same_order(order, &named))
            stpcpy(name.text, gradoku_order_name(index));
    }
    return name;
}
