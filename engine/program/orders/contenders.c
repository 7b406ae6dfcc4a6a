#include "orders/contenders.h"

#include "text/figures.h"

gradoku_order move_pass(gradoku_order order, int from, int to) {
    uint8_t moved = order.passes[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        order.passes[from] = order.passes[from + step];
    order.passes[to] = moved;
    return order;
}

void contenders_add(contender_list *orders, const gradoku_order *order, const char *label) {
    *LIST_ADD(*orders) = (contender){*order, .label = label ? copy_string(span_of(label)) : NULL};
}

buffer name_of_contender(const contender *entry) {
    return formatted("%s", entry->name ? entry->name : name_of_order(&entry->order).text);
}

void contenders_ablate(contender_list *orders) {
    gradoku_order whole = orders->at[0].order;
    for (int position = 0; whole.length > 1 && position < whole.length; position++) {
        gradoku_order rest = move_pass(whole, position, whole.length - 1);
        rest.length--;
        scoped_buffer label = formatted("without %s", gradoku_pass_name(whole.passes[position]));
        contenders_add(orders, &rest, label.data);
        buffer name = name_of_contender(orders->at);
        buffer_printf(&name, ",-%s", gradoku_pass_name(whole.passes[position]));
        orders->at[orders->count - 1].name = name.data;
    }
}

// Puts the passes, in this sequence, into the places that they hold in the first order.
static void add_arrangement(contender_list *orders, const gradoku_order *passes) {
    gradoku_order order = orders->at[0].order;
    for (int position = 0, placed = 0; position < order.length; position++)
        if (gradoku_order_position(passes, order.passes[position]) >= 0)
            order.passes[position] = passes->passes[placed++];
    if (!same_order(&order, &orders->at[0].order))
        contenders_add(orders, &order, passes_of(passes).text);
}

void contenders_permute(contender_list *orders, gradoku_order passes, int fixed) {
    if (fixed == passes.length)
        add_arrangement(orders, &passes);
    for (int next = fixed; next < passes.length; next++)
        contenders_permute(orders, move_pass(passes, next, fixed), fixed + 1);
}
