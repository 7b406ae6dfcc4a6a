// What must see a reader's records in sequence: --skip and --limit, kept fields, and errors.
#include "input/reader.h"

#include "input/reader_state.h"

enum { MOST_LINES_PER_RECORD = 12 };

void reader_parse(record_block *block) {
    parser_try_ahead(block->parser, block);
}

static const char *kept_name(const parser *file, size_t index) {
    return index < file->shape.names.count ? file->shape.names.at[index] : "";
}

static bool same_names(const parser *one, const parser *other) {
    for (size_t i = 0; i < one->shape.names.count || i < other->shape.names.count; i++)
        if (strcmp(kept_name(one, i), kept_name(other, i)) != 0)
            return false;
    return true;
}

// Called with the block that has a file's first record.
static void meet_file(reader *input, record_block *block) {
    settle_state *settle = &input->settle;
    settle->latest = block->parser;
    settle->told_count = 0;
    if (!input->options.keep_fields)
        return;
    if (!settle->first) {
        size_t named = block->parser->shape.names.count, found = block->records[0].field_count;
        settle->first = block->parser;
        settle->kept_count = named > found ? named : found;
    } else if (!same_names(settle->first, block->parser)) {
        block_clear_records(block);
        buffer_printf(&block->parse_error,
                      "%s: its header differs from that of %s, so --keep cannot "
                      "put them in one table",
                      display_name(block->name), display_name(settle->first->name));
    }
}

// Applies --skip and --limit, and gives the range of the block's records that they select. False
// once the limit is met.
static bool select_records(reader *input, record_block *block, uint64_t range[2]) {
    const reader_options *options = &input->options;
    uint64_t before = input->settle.records;
    input->settle.records += block->count;
    range[0] = before < options->skip ? options->skip - before : 0;
    if (range[0] > 0)
        block_copy_records(block, 0, block, range[0]);
    uint64_t taken = before > options->skip ? before - options->skip : 0;
    if (!options->has_limit || taken + block->count < options->limit)
        return true;
    // Even a limit of zero waits for a record, which names the kept fields.
    if (input->settle.records == 0 && options->keep_fields)
        return true;
    block->count = options->limit - taken;
    range[1] = range[0] + block->count;
    return false;
}

static bool is_news(settle_state *settle, const remark *note) {
    if (note->fault.kind < FIRST_WARNING)
        return true;
    for (size_t i = 0; i < settle->told_count; i++)
        if (settle->told[i].fault.kind == note->fault.kind &&
            strcmp(settle->told[i].subject, note->subject) == 0)
            return false;
    if (settle->told_count == MOST_WARNINGS)
        return false;
    settle->told[settle->told_count++] = *note;
    return true;
}

static void settle_remarks(reader *input, record_block *block, const uint64_t range[2]) {
    bool loses_fields = input->options.keep_fields && input->settle.kept_count == 0;
    for (size_t i = 0; loses_fields && i < block->count; i++)
        if (block->records[i].field_count > 0)
            block_add_remark(block, block->records[i].line, (fault){FAULT_UNKEPT_FIELDS, 0})
                ->record = range[0];
    if (block->is_link)
        block_add_remark(block, 1, (fault){FAULT_LINK, 0});
    size_t kept = 0;
    for (size_t i = 0; i < block->remark_count; i++) {
        const remark *note = &block->remarks[i];
        // A table tells of its column of marks only with its first row.
        bool is_selected = (note->record >= range[0] || note->fault.kind == FAULT_UNUSED_MARKS) &&
                           note->record < range[1];
        is_selected &= note->fault.kind != FAULT_UNUSED_MARKS || input->options.offers_marks;
        if (is_selected && is_news(&input->settle, note))
            block->remarks[kept++] = *note;
    }
    block->remark_count = kept;
    for (size_t i = 0; block->has_malformed && i < block->count; i++)
        if (block->records[i].fault.kind != FAULT_NONE)
            block_add_remark(block, block->records[i].line, block->records[i].fault);
}

static void report_no_puzzle(reader *input, const record_block *block) {
    buffer *error = &input->settle.error;
    buffer_printf(error, "%s: ", display_name(block->input));
    if (block->first_line == 1 && block->text.size == 0)
        buffer_printf(error, "it is empty, so there is no puzzle in it");
    else if (input->options.form != FORM_ANY)
        buffer_printf(error, "there is no puzzle in it in the form that --from gives");
    else if (input->options.column)
        buffer_printf(error, "there is no puzzle in any field '%s'", input->options.column);
    else
        buffer_printf(error, "this is text, but there is no puzzle in it that can be read%s",
                      block->parser->shape.form == FORM_JSON && !input->options.side_option
                          ? "; if one is inside a longer string, give its key with --column"
                          : "");
}

static void settle_errors(reader *input, const record_block *block) {
    settle_state *settle = &input->settle;
    if (block->read_failed) // Then the other stage has stopped, and left its source alone.
        buffer_printf(&settle->error, "%s: %s", display_name(block->name),
                      source_error(input->fill.source));
    else if (block->parse_error.size > 0)
        buffer_append(&settle->error, buffer_span(&block->parse_error));
    else if (block->ends_input && settle->records_in_input == 0 &&
             (!input->options.side_option || settle->has_other_text)) // A list may be empty.
        report_no_puzzle(input, block);
    if (block->ends_input)
        settle->records_in_input = settle->has_other_text = 0;
}

static bool settle_text(reader *input, record_block *block) {
    settle_state *settle = &input->settle;
    parser_settle(block->parser, block);
    if (block->count > 0)
        input->lines_per_record =
            MAX(1, MIN(block->line_count / block->count, MOST_LINES_PER_RECORD));
    if (block->count > 0 && block->parser != settle->latest)
        meet_file(input, block);
    block->kept_count = settle->kept_count;
    settle->skipped_lines += block->skipped_lines;
    settle->records_in_input += block->count;
    settle->has_other_text |= block->has_other_text;

    uint64_t range[2] = {0, UINT64_MAX};
    bool wants_more = select_records(input, block, range);
    settle_remarks(input, block, range);
    if (wants_more || (settle->records == 0 && block->read_failed))
        settle_errors(input, block);
    return wants_more && settle->error.size == 0;
}

static void join_follower(record_block *block, record_block *follower, uint8_t file) {
    for (size_t i = 0; i < follower->count; i++) {
        follower->records[i].file = file;
        follower->records[i].first_field += (uint32_t)block->field_ends.count;
    }
    block_copy_records(block, block->count, follower, 0);
    for (size_t i = 0; i < follower->field_ends.count; i++)
        *LIST_ADD(block->field_ends) =
            follower->field_ends.at[i] + (uint32_t)block->field_text.size;
    buffer_append(&block->field_text, buffer_span(&follower->field_text));
    for (size_t i = 0; i < follower->remark_count; i++) {
        follower->remarks[i].file = file;
        *block_add_remark(block, 0, (fault){0}) = follower->remarks[i];
    }
    block->has_malformed |= follower->has_malformed;
    block->kept_count = follower->kept_count;
    buffer_free(&follower->text);
}

bool reader_settle(reader *input, record_block *block) {
    bool more = settle_text(input, block);
    for (size_t i = 0; more && i < block->followers.count; i++) {
        more = settle_text(input, &block->followers.at[i]);
        join_follower(block, &block->followers.at[i], (uint8_t)(i + 1));
    }
    return more;
}

const char *reader_error(reader *input) {
    return input->settle.error.size > 0 ? buffer_string(&input->settle.error) : NULL;
}

size_t reader_field_count(const reader *input) {
    return input->settle.kept_count;
}

const char *reader_field_name(const reader *input, size_t index) {
    return kept_name(input->settle.first, index);
}

const char *reader_partner_name(const reader *input) {
    const char *name = input->settle.latest ? input->settle.latest->shape.partner_key : NULL;
    return name ? name : "";
}

uint64_t reader_skipped_lines(const reader *input) {
    return input->settle.skipped_lines;
}
