#include "input/forms/parser.h"

#include "input/forms/detect.h"
#include "input/forms/inside_text.h"
#include "input/forms/json.h"
#include "input/forms/lines.h"
#include "input/forms/tables.h"
#include "input/forms/xml.h"

#include <stdatomic.h>
#include <stdlib.h>

// A writer that waits for each answer has its file's shape worked out anew for so many lines.
enum { PROVISIONAL_LINES = 64 };

struct parser {
    const reader_options *options;
    file_shape shape;
    atomic_bool worth_trying; // The shape is fixed, and the last block left nothing to the next.
    nesting open;
    grid_spacing grids;
    buffer held; // Text that the last block left unfinished.
    uint64_t held_line;
    buffer head; // All the text so far, until the shape is settled.
    bool gave_grid;
};

parser *parser_new(const reader_options *options) {
    parser *file = allocate_zeroed(1, sizeof *file);
    file->options = options;
    return file;
}

static void free_shape(file_shape *shape) {
    for (size_t i = 0; i < shape->name_count; i++)
        free(shape->names[i]);
    free(shape->names);
    free(shape->header);
    free(shape->puzzle_key);
    free(shape->partner_key);
    xml_free(shape->xml);
}

void parser_free(parser *file) {
    free_shape(&file->shape);
    buffer_free(&file->held);
    buffer_free(&file->head);
    free(file);
}

bool parser_is_json(const parser *file) {
    return file->shape.form == FORM_JSON;
}

const char *parser_partner_name(const parser *file) {
    return file->shape.partner_key;
}

size_t parser_name_count(const parser *file) {
    return file->shape.name_count;
}

const char *parser_name(const parser *file, size_t index) {
    return index < file->shape.name_count ? file->shape.names[index] : "";
}

// A document may be one long line, so long as puzzles keep coming.
static void parse_unended_line(parse *text, void (*parse_form)(parse *)) {
    const char *line = text->end - text->block->text.size;
    if (parse_form == parse_lines || parse_form == parse_table)
        move_to(text, line);
    else
        parse_form(text);
    if (text->block->count == 0 && text->next >= line)
        fail_long_line(text);
}

static bool is_settled(const file_shape *shape) {
    return shape->form != FORM_UNKNOWN && !shape->is_provisional;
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

static void detect(parser *file, record_block *block) {
    buffer_append(&file->head, buffer_span(&block->text));
    span head = buffer_span(&file->head);
    file_shape shape = {.has_record = file->shape.has_record};
    parse text = {file->options,
                  &shape,
                  .block = block,
                  .next = head.data,
                  .end = span_end(head),
                  .line = 1,
                  .final = block->ends_file,
                  .look_inside = look_inside};
    block->is_idle |= file->shape.is_provisional;
    detect_form(&text);
    if (shape.form != FORM_UNKNOWN && contradicts(file, &shape))
        parse_fail(&text, block->first_line,
                   "the rows above suggested other columns; choose with %s",
                   file->options->want_partners ? "--column and --grid-column" : "--column");
    parse_free(&text);
    if (shape.form != FORM_UNKNOWN) {
        free_shape(&file->shape);
        file->shape = shape;
    }
    file->shape.is_provisional &= block->first_line <= PROVISIONAL_LINES;
    if (is_settled(&file->shape))
        buffer_free(&file->head);
}

static parse run(parser *file, record_block *block, span content, uint64_t line, nesting open,
                 grid_spacing grids) {
    static void (*const forms[])(parse *) = {[FORM_LINES] = parse_lines,
                                             [FORM_TABLE] = parse_table,
                                             [FORM_JSON] = parse_json,
                                             [FORM_XML] = parse_xml};
    parse text = {file->options,  &file->shape,
                  open,           block,
                  content.data,   span_end(content),
                  line,           .final = block->ends_file,
                  .grids = grids, .look_inside = look_inside};
    if (file->shape.form != FORM_UNKNOWN && block->parse_error.size == 0) {
        if (block->ends_mid_line)
            parse_unended_line(&text, forms[file->shape.form]);
        else
            forms[file->shape.form](&text);
    }
    block->allows_decimal_comma = file->shape.form == FORM_TABLE && file->shape.delimiter != ',';
    parse_free(&text);
    return text;
}

void parser_try_ahead(parser *file, record_block *block) {
    block->parsed = false;
    if (!file->worth_trying)
        return;
    block_clear_records(block);
    parse text = run(file, block, buffer_span(&block->text), block->first_line, (nesting){0},
                     (grid_spacing){0});
    block->parsed =
        text.next == text.end && text.open.depth == 0 && text.grids.end == 0 && !text.failed;
}

void parser_settle(parser *file, record_block *block) {
    buffer *held = &file->held;
    if (block->parsed && held->size == 0 && file->open.depth == 0)
        return;
    block_clear_records(block);
    if (block->text.size == 0 && !block->is_idle && !block->ends_file)
        return;
    if (!is_settled(&file->shape))
        detect(file, block);
    span content = buffer_span(&block->text);
    if (held->size > 0) {
        buffer_append(held, content);
        content = buffer_span(held);
    } else {
        file->held_line = block->first_line;
    }
    parse text = run(file, block, content, file->held_line, file->open, file->grids);
    size_t left = (size_t)(text.end - text.next);
    held->size = 0;
    if (left > 0) // If it is already in `held`, that has the room and will not move.
        memmove(buffer_reserve(held, left), text.next, left);
    held->size = left;
    if (block->ends_file) {
        buffer_free(held);
        xml_free(file->shape.xml);
        file->shape.xml = NULL;
    }
    file->held_line = text.line;
    file->open = text.open;
    for (size_t i = 0; file->shape.is_provisional && i < block->count; i++)
        file->gave_grid |= block->records[i].fault.kind == FAULT_NONE;
    file->worth_trying = file->shape.has_record && is_settled(&file->shape) &&
                         file->shape.form != FORM_XML && left == 0 && text.open.depth == 0 &&
                         text.grids.end == file->grids.end;
    file->grids = text.grids;
}
