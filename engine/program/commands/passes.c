#include "base/failure.h"
#include "options/command.h"
#include "output/output.h"
#include "text/order_text.h"

#include <stdlib.h>

static void list_pass(output *out, gradoku_pass pass) {
    output_printf(out, "%-18s%-9s%s\n", gradoku_pass_name(pass),
                  gradoku_grade_name(gradoku_pass_grade(pass)), gradoku_pass_pattern(pass));
}

static void list_further_passes(output *out, const char *order) {
    output_printf(out, "\nALSO IN %-10s%-9s%s\n", order, "GRADE", "PATTERN");
    for (int rank = 0; rank < GRADOKU_PASS_COUNT; rank++)
        if (strcmp(order_with(gradoku_pass_at_rank(rank)), order) == 0)
            list_pass(out, gradoku_pass_at_rank(rank));
}

static void list_codes(output *out) {
    output_printf(out, "\n%-6s%-20s%s\n%-6d%-20s%s\n", "CODE", "cell_pass", "cell_grade", 0, "clue",
                  "clue");
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++) {
        const char *grade = gradoku_grade_name((gradoku_grade)pass);
        output_printf(out, "%-6d%-*s%s\n", pass + 1, grade ? 20 : 0, gradoku_pass_name(pass),
                      grade ? grade : "");
    }
    output_printf(out, "%-6d%s\n", GRADOKU_NEVER_FILLED, gradoku_pass_name(GRADOKU_SEARCH));
}

static int run(void) {
    output *out = output_open(common.output, "text");
    output_printf(out, "%-18s%-9s%s\n", "PASS", "GRADE", "PATTERN");
    for (int position = 0; position < common.table.order.length; position++)
        list_pass(out, common.table.order.passes[position]);
    output_printf(out, "%-18s%-9s%s\n", gradoku_pass_name(GRADOKU_SEARCH),
                  gradoku_grade_name(GRADOKU_BEYOND), "The order does not finish the puzzle");

    if (common.has_default_order) {
        list_further_passes(out, "full");
        list_further_passes(out, "extended");
    }

    output_printf(out, "\n%-18s%s\n", "ORDER", "PASSES");
    for (size_t index = 0; gradoku_order_name(index); index++) {
        gradoku_order order;
        check_library(gradoku_order_parse(gradoku_order_name(index), &order, NULL));
        output_printf(out, "%-18s%s\n", gradoku_order_name(index), passes_of(&order).text);
    }
    list_codes(out);
    output_close(out);
    return EXIT_SUCCESS;
}

const command passes_command = {
    .name = "passes",
    .summary = "List the passes, grades, named orders and codes",
    .common = OPTIONS_OUTPUT | OPTIONS_ORDER,
    .run = run,
};
