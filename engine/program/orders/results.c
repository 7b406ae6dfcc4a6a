#include "orders/results.h"

#include "text/csv.h"
#include "text/figures.h"

#include <inttypes.h>
#include <stdlib.h>

static void append_name(buffer *text, const contender *entry) {
    scoped_buffer name = name_of_contender(entry);
    csv_append_field(text, buffer_span(&name), 0);
}

void write_orders(output *out, const contender_list *orders, bool with_header) {
    static const char header[] =
        "order,puzzles,finished,mean_rounds,regraded,ns_per_puzzle,ns_spread\n";
    buffer text = formatted("%s", with_header ? header : "");
    for (const contender *entry = orders->at; entry < orders->at + orders->count; entry++) {
        append_name(&text, entry);
        buffer_printf(&text, ",%zu,%" PRIu64 ",%.3f,%" PRIu64 ",%.1f,%.1f\n", orders->puzzles,
                      entry->counts.finished, cost_of(orders, entry, GOAL_ROUNDS),
                      entry->counts.regraded, entry->ns, entry->ns_spread);
    }
    finish_file(out, &text);
}

void write_passes(output *out, const contender_list *orders, bool with_header) {
    buffer text = formatted("%s", with_header ? "order,pass,tried,fired,deductions,ns\n" : "");
    for (const contender *entry = orders->at; entry < orders->at + orders->count; entry++) {
        for (int position = 0; position < entry->order.length; position++) {
            gradoku_pass pass = entry->order.passes[position];
            const gradoku_pass_profile *did = &entry->counts.of_pass[pass];
            append_name(&text, entry);
            buffer_printf(&text, ",%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n",
                          gradoku_pass_name(pass), did->tried, did->fired, did->deductions,
                          did->ns);
        }
    }
    finish_file(out, &text);
}

static bool outranks(const contender_list *orders, size_t one, size_t other, search_goal goal) {
    const contender *first = &orders->at[one], *second = &orders->at[other];
    if (first->counts.finished != second->counts.finished)
        return first->counts.finished > second->counts.finished;
    return cost_of(orders, first, goal) < cost_of(orders, second, goal);
}

size_t *rank_orders(const contender_list *orders, search_goal goal) {
    size_t *ranked = allocate_zeroed(orders->count, sizeof *ranked);
    for (size_t index = 0; index < orders->count; index++) {
        size_t place = index;
        for (; place > 0 && outranks(orders, index, ranked[place - 1], goal); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = index;
    }
    return ranked;
}

void write_ranking(output *out, const contender_list *orders, search_goal goal) {
    static const char row[] = "%4s %10s %6s %9s %9s %6s %6s  %s\n";
    output_printf(out, row, "Rank", "Finished", "Rounds", "Regraded", "ns/puzzle", "Spread", "Time",
                  "Order");
    size_t *ranked = rank_orders(orders, goal);
    for (size_t place = 0; place < orders->count; place++) {
        const contender *entry = &orders->at[ranked[place]];
        short_text time = short_printf("%.2fx", entry->ns / orders->at[0].ns);
        output_printf(out, row, grouped(place + 1).text, grouped(entry->counts.finished).text,
                      short_printf("%.2f", cost_of(orders, entry, GOAL_ROUNDS)).text,
                      grouped(entry->counts.regraded).text, rounded(entry->ns).text,
                      rounded(entry->ns_spread).text, entry == orders->at ? "base" : time.text,
                      entry->label);
    }
    free(ranked);
    output_close(out);
}
