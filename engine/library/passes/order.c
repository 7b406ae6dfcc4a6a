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
    {"extended", .last = GRADOKU_PASS_COUNT},
};

// Other names by which users know a pass. They are read, and never written.
static const struct {
    const char *name;
    gradoku_pass pass;
} aliases[] = {{"y_wing", GRADOKU_XY_WING},
               {"simple_coloring", GRADOKU_SIMPLE_COLOURING},
               {"multi_coloring", GRADOKU_MULTI_COLOURING}};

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

// The passes that a name stands for: none, if it is unknown.
static gradoku_order passes_named(const char *name, size_t length) {
    gradoku_pass pass = gradoku_find_pass(name, length);
    gradoku_order named = {pass != GRADOKU_NONE, {(uint8_t)pass}};
    for (size_t i = 0; i < COUNT_OF(named_orders); i++) {
        if (!spells_name(name, length, named_orders[i].name))
            continue;
        if (named_orders[i].passes)
            gradoku_order_parse(named_orders[i].passes, &named, NULL);
        else
            named = numbered_up_to(named_orders[i].last);
    }
    return named;
}

static gradoku_error add_passes(gradoku_order *order, const gradoku_order *more) {
    for (int i = 0; i < more->length; i++) {
        if (gradoku_order_position(order, more->passes[i]) >= 0)
            return GRADOKU_ERROR_REPEATED_PASS;
        order->passes[order->length++] = more->passes[i];
    }
    return GRADOKU_SUCCESS;
}

static gradoku_error take_out_passes(gradoku_order *order, const gradoku_order *unwanted) {
    gradoku_order left = {0};
    for (int i = 0; i < order->length; i++)
        if (gradoku_order_position(unwanted, order->passes[i]) < 0)
            left.passes[left.length++] = order->passes[i];
    if (left.length == 0 || left.length + unwanted->length != order->length)
        return GRADOKU_ERROR_ABSENT_PASS;
    *order = left;
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_order_parse(const char *text, gradoku_order *order, const char **bad_name) {
    if (!text || !order)
        return GRADOKU_ERROR_ARGUMENT;
    *order = (gradoku_order){0};
    text += strspn(text, separators);
    do {
        bool is_minus = *text == '-';
        text += is_minus;
        size_t length = strcspn(text, separators);
        gradoku_order named = passes_named(text, length);
        if (bad_name)
            *bad_name = text;
        gradoku_error error = named.length == 0
                                  ? GRADOKU_ERROR_UNKNOWN_PASS
                                  : (is_minus ? take_out_passes : add_passes)(order, &named);
        if (error)
            return error;
        text += length + strspn(text + length, separators);
    } while (*text);
    return GRADOKU_SUCCESS;
}
