#include "input/forms/parser.h"

#include "base/words.h"
#include "input/forms/forms.h"
#include "input/forms/new_record.h"

// A writer that waits for each answer has its file's shape worked out anew for so many lines.
enum { PROVISIONAL_LINES = 64 };

parser *parser_new(const reader_options *options) {
    parser *file = allocate_zeroed(1, sizeof *file);
    file->options = options;
    return file;
}

static void free_shape(file_shape *shape) {
    for (size_t i = 0; i < shape->names.count; i++)
        free(shape->names.at[i]);
    free(shape->names.at);
    free(shape->header);
    free(shape->puzzle_key);
    free(shape->partner_key);
    xml_free(shape->xml);
}

void parser_free(parser *file) {
    free_shape(&file->shape);
    buffer_free(&file->state.open.shared);
    buffer_free(&file->held);
    buffer_free(&file->head);
    free(file->name);
    free(file);
}

static bool is_settled(const file_shape *shape) {
    return shape->form != FORM_ANY && !shape->is_provisional;
}

// Bad records can be answered before the shape is settled, since they are bad in any column. Once a
// grid or a kept field has been given, the columns must stay.
static bool contradicts(const parser *file, const file_shape *shape) {
    const file_shape *before = &file->shape;
    return before->form == FORM_TABLE && (file->gave_grid || file->options->keep_fields) &&
           (shape->delimiter != before->delimiter ||
            shape->columns.puzzle != before->columns.puzzle ||
            shape->columns.partner != before->columns.partner);
}

// True if the form is that of a document, or cannot be told yet.
static bool detect_document(parse *text) {
    span line = line_starting(text->next, text->end);
    bool is_fenced = false;
    while (trim_wide(line).size == 0 || is_comment_line(line) || is_fence(line)) {
        if (span_end(line) == text->end)
            return !text->final && text->end - text->next <= LONGEST_LINE;
        is_fenced |= is_fence(line);
        line = line_starting(after_line_end(span_end(line), text->end), text->end);
    }
    span content = span_between(trim_wide(line).data, text->end);
    bool is_markup = !is_fenced && *content.data == '<';
    recognition found = (is_markup ? is_opensudoku : is_json)(content, text->final);
    if (found == RECOGNISED)
        text->shape->form = is_markup ? FORM_XML : FORM_JSON;
    return found == RECOGNISED ||
           (found == NEEDS_MORE_TEXT && text->end - text->next <= LONGEST_LINE);
}

static parse begin_parse(parser *file, record_block *block, span content, uint64_t line) {
    return (parse){file->options, &file->shape, &file->state,
                   block,         content.data, span_end(content),
                   content.data,  line,         .final = block->ends_file};
}

static void detect(parser *file, record_block *block) {
    input_form given = file->options->form;
    file_shape shape = {.has_record = file->shape.has_record};
    parse text = begin_parse(file, block, buffer_span(&file->head), 1);
    text.shape = &shape;
    block->is_idle |= file->shape.is_provisional;
    if (given == FORM_JSON || given == FORM_XML)
        shape.form = given;
    else if (given != FORM_ANY || !detect_document(&text))
        detect_table_or_lines(&text);
    if (shape.form != FORM_ANY && contradicts(file, &shape))
        parse_fail(&text, block->first_line,
                   "the rows above suggested other columns; choose with %s%s", column_advice(&text),
                   file->options->want_partners ? " and --grid-column" : "");
    parse_free(&text);
    if (shape.form != FORM_ANY) {
        free_shape(&file->shape);
        file->shape = shape;
    }
    file->shape.is_provisional &= block->first_line <= PROVISIONAL_LINES;
    if (is_settled(&file->shape))
        buffer_free(&file->head);
}

// Whatever the form's reader does, the text that it passes over goes to the ledger.
static void run(parse *text) {
    static void (*const forms[])(parse *) = {[FORM_LINES] = parse_lines,
                                             [FORM_TABLE] = parse_table,
                                             [FORM_JSON] = parse_json,
                                             [FORM_XML] = parse_xml};
    const file_shape *shape = text->shape;
    record_block *block = text->block;
    block->allows_decimal_comma = shape->form == FORM_TABLE && shape->delimiter != ',';
    if (shape->form == FORM_ANY || block->parse_error.size > 0)
        return;
    // A document may be one long line, so long as puzzles keep coming.
    const char *long_line = block->ends_mid_line ? text->end - block->text.size : NULL;
    if (long_line && (shape->form == FORM_LINES || shape->form == FORM_TABLE))
        move_to(text, long_line);
    else
        forms[shape->form](text);
    if (long_line && block->count == 0 && text->next >= long_line)
        fail_long_line(text);
    show_to_ledger(text);
    if (text->final && !text->failed)
        ledger_close(&text->state->unclaimed, block);
    parse_free(text);
}

// Whether a block can be parsed with no knowledge of those before it, if it has no grid.
static bool is_between_records(const carry *state) {
    return state->open.depth == 0 && state->unclaimed.cells == 0;
}

void parser_try_ahead(parser *file, record_block *block) {
    block->parsed = false;
    if (!file->worth_trying)
        return;
    block_clear_records(block);
    carry state = {0};
    parse text = begin_parse(file, block, buffer_span(&block->text), block->first_line);
    text.state = &state;
    run(&text);
    block->parsed =
        text.next == text.end && !text.failed && is_between_records(&state) && state.grids.end == 0;
    buffer_free(&state.open.shared);
}

void parser_settle(parser *file, record_block *block) {
    buffer *held = &file->held;
    if (block->parsed && held->size == 0 && is_between_records(&file->state))
        return;
    block_clear_records(block);
    if (!is_settled(&file->shape))
        buffer_append(&file->head, buffer_span(&block->text));
    span content = buffer_span(&block->text);
    if (held->size > 0) {
        buffer_append(held, content);
        content = buffer_span(held);
    } else {
        file->held_line = block->first_line;
    }
    // Unfinished text is tried again only once it has doubled, or the time would be quadratic.
    bool is_urgent =
        block->is_idle || block->ends_file || block->ends_mid_line || block->read_failed;
    if (!is_urgent && (block->text.size == 0 ||
                       (content.size < 2 * file->tried_size && content.size <= LONGEST_LINE)))
        return;
    if (!is_settled(&file->shape))
        detect(file, block);
    uint64_t last_grid = file->state.grids.end;
    parse text = begin_parse(file, block, content, file->held_line);
    run(&text);
    buffer_keep(held, span_between(text.next, text.end));
    file->tried_size = held->size;
    file->held_line = text.line;
    if (block->ends_file) {
        buffer_free(held);
        xml_free(file->shape.xml);
        file->shape.xml = NULL;
    }
    for (size_t i = 0; file->shape.is_provisional && i < block->count; i++)
        file->gave_grid |= block->records[i].fault.kind == FAULT_NONE;
    file->worth_trying = file->shape.has_record && is_settled(&file->shape) &&
                         file->shape.form != FORM_XML && held->size == 0 &&
                         file->state.open.depth == 0 && file->state.grids.end == last_grid;
}
