#include "passes/catalogue.h"

static const char separators[] = ", \t\r\n";

// Each is a list of passes, or else, by rank, all that are numbered up to the `last`.
static const struct {
    const char *name;
    const char *passes;
    gradoku_pass last;
} named_orders[] = {
    {"standard", .last = GRADOKU_NESTED_TRIAL},
    {"basics", .last = GRADOKU_HIDDEN_QUAD},
    {"singles", .passes = "naked_single,hidden_single"},
    {"twins", .passes = "naked_single,hidden_single,naked_pair"},
    {"five_pass", .passes = "naked_single,hidden_single,claiming,hidden_pair,naked_pair,"
                            "naked_triple,naked_quad"},
    {"full", .last = GRADOKU_ALS_XZ},
};

// Other names by which users know a pass. They are read, and never written.
static const struct {
    const char *name;
    gradoku_pass pass;
} aliases[] = {{"y_wing", GRADOKU_XY_WING}, {"simple_coloring", GRADOKU_SIMPLE_COLOURING}};

static gradoku_order numbered_up_to(gradoku_pass last) {
    gradoku_order order = {0};
    for (int rank = 0; rank < GRADOKU_PASS_COUNT; rank++)
        if (gradoku_pass_at_rank(rank) <= last)
            order.passes[order.length++] = (uint8_t)gradoku_pass_at_rank(rank);
    return order;
}

const char *gradoku_order_name(size_t index) {
    return index < COUNT_OF(named_orders) ? named_orders[index].name : NULL;
}

gradoku_order gk_standard_order(void) {
    return numbered_up_to(named_orders[0].last);
}

gradoku_pass gradoku_find_pass(const char *name, size_t length) {
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        if (spells_name(name, length, gradoku_pass_name(pass)))
            return pass;
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (spells_name(name, length, aliases[i].name))
            return aliases[i].pass;
    return GRADOKU_NONE;
}

int gradoku_order_position(const gradoku_order *order, gradoku_pass pass) {
    gradoku_order standard = order ? (gradoku_order){0} : gk_standard_order();
    order = order ? order : &standard;
    for (int position = 0; position < order->length; position++)
        if (order->passes[position] == pass)
            return position;
    return -1;
}

bool gk_order_is_valid(const gradoku_order *order) {
    if (order->length > GRADOKU_PASS_COUNT)
        return false;
    for (int position = 0; position < order->length; position++) {
        gradoku_pass pass = order->passes[position];
        if (pass >= GRADOKU_PASS_COUNT || gradoku_order_position(order, pass) != position)
            return false;
    }
    return true;
}

bool gk_order_is_confluent(const gradoku_order *order) {
    gradoku_order standard = gk_standard_order();
    return order->length <= standard.length &&
           memcmp(order->passes, standard.passes, order->length) == 0;
}

static gradoku_error parse_list(const char *text, gradoku_order *order, const char **bad_name) {
    *order = (gradoku_order){0};
    do {
        size_t length = strcspn(text, separators);
        gradoku_pass pass = gradoku_find_pass(text, length);
        if (bad_name)
            *bad_name = text;
        if (pass == GRADOKU_NONE)
            return GRADOKU_ERROR_UNKNOWN_PASS;
        if (gradoku_order_position(order, pass) >= 0)
            return GRADOKU_ERROR_REPEATED_PASS;
        order->passes[order->length++] = (uint8_t)pass;
        text += length + strspn(text + length, separators);
    } while (*text);
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_order_parse(const char *text, gradoku_order *order, const char **bad_name) {
    if (!text || !order)
        return GRADOKU_ERROR_ARGUMENT;
    text += strspn(text, separators);
    size_t length = strcspn(text, separators);
    bool one_name = text[length + strspn(text + length, separators)] == '\0';
    for (size_t i = 0; one_name && i < COUNT_OF(named_orders); i++) {
        if (!spells_name(text, length, named_orders[i].name))
            continue;
        if (named_orders[i].passes)
            return parse_list(named_orders[i].passes, order, bad_name);
        *order = numbered_up_to(named_orders[i].last);
        return GRADOKU_SUCCESS;
    }
    return parse_list(text, order, bad_name);
}
