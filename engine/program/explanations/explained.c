#include "explanations/explained.h"

#include "base/failure.h"
#include "grids/position.h"
#include "options/settings.h"
#include "text/figures.h"

engine_pool explaining_engines(void) {
    gradoku_isa isa =
        common.table.isa == GRADOKU_ISA_AUTO ? GRADOKU_ISA_PORTABLE : common.table.isa;
    return (engine_pool){common.table.variant, .isa = isa};
}

static void suggest_diagonal(explained_record *explained) {
    gradoku_summary *summary = &explained->summary;
    ptrdiff_t detail_begin = summary->detail - summary->text;
    buffer_printf(&explained->own_text,
                  "%s\nIt has one solution as diagonal Sudoku. Try --diagonal.", summary->text);
    summary->text = buffer_string(&explained->own_text);
    summary->detail = summary->text + detail_begin;
}

explained_record explain_puzzle(gradoku_engine *engine, bool is_short, const gradoku_grid *puzzle,
                                const gradoku_marks *ruled_out) {
    explained_record explained = {*puzzle, .is_position = ruled_out};
    if (ruled_out)
        explained.ruled_out = *ruled_out;
    else
        rule_out_others(puzzle, NULL, common.table.variant, &explained.ruled_out);
    check_library(gradoku_explain(engine, &common.table.order, puzzle, ruled_out, is_short,
                                  &explained.explanation));
    explained.summary = *gradoku_explanation_summary(explained.explanation);
    if (explained.summary.ok_if_diagonal)
        suggest_diagonal(&explained);
    return explained;
}

explained_record explain_fault(fault problem) {
    buffer text = formatted("Status %s. ", gradoku_status_name(GRADOKU_MALFORMED));
    size_t detail_begin = text.size;
    buffer_printf(&text, "This is no puzzle: ");
    describe_fault(problem, &text);
    buffer_put(&text, '.');
    const char *whole = buffer_string(&text);
    return (explained_record){
        .summary = {.text = whole, .detail = whole + detail_begin, .status = GRADOKU_MALFORMED},
        .own_text = text};
}

void explained_record_free(explained_record *explained) {
    gradoku_explanation_free(explained->explanation);
    buffer_free(&explained->own_text);
    *explained = (explained_record){0};
}

const gradoku_turn *next_turn(explained_record *explained) {
    const gradoku_turn *turn = NULL;
    if (explained->explanation)
        check_library(gradoku_next_turn(explained->explanation, &turn));
    return turn;
}
