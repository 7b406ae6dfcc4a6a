// Reads any bytes as a file of puzzles. Beyond not crashing, the records must be the same wherever
// the text is cut into blocks.
#include "idioms.h"
#include "input/forms/parser.h"
#include "input/reader.h"
#include "input/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_TEXT = 1 << 15 };

static void describe_block(const record_block *block, buffer *records, buffer *remarks) {
    for (size_t i = 0; i < block->count; i++) {
        const record *entry = &block->records[i];
        for (int cell = 0; cell < GRADOKU_CELLS; cell++)
            if (!is_among(block->puzzles[i].cells[cell], ".123456789"))
                abort();
        buffer_printf(records, "\n%" PRIu64 ": %.81s %.81s ", entry->line, block->puzzles[i].cells,
                      entry->has_partner ? block->partners[i].cells : "");
        describe_fault(entry->fault, records);
        for (size_t field = 0; field < entry->field_count; field++) {
            buffer_put(records, '|');
            buffer_append(records, record_field(block, entry, field));
        }
    }
    for (size_t i = 0; i < block->remark_count; i++) {
        buffer_printf(remarks, "\n%" PRIu64 ": ", block->remarks[i].line);
        describe_remark(&block->remarks[i], remarks);
    }
}

static void cut_block(span *rest, size_t lines, uint64_t *line, record_block *block) {
    const char *end = rest->data;
    block->name = "fuzz";
    block->first_line = *line;
    for (; lines > 0 && end < span_end(*rest); lines--, ++*line)
        end = after_line_end(span_end(line_starting(end, span_end(*rest))), span_end(*rest));
    block->text.size = 0;
    buffer_append(&block->text, span_between(rest->data, end));
    *rest = span_between(end, span_end(*rest));
    block->ends_file = rest->size == 0;
}

// As in the pipeline, each block is tried before the one ahead of it has been settled.
static buffer transcribe(span text, const reader_options *options, size_t lines_per_block,
                         bool pauses) {
    parser *file = parser_new(options);
    record_block blocks[2] = {{.is_idle = pauses}, {.is_idle = false}}, *block = blocks,
                 *ahead = blocks + 1;
    buffer records = {0}, remarks = {0};
    uint64_t line = 1, skipped = 0;
    cut_block(&text, lines_per_block, &line, block);
    for (bool more = true; more;) {
        cut_block(&text, lines_per_block, &line, ahead);
        parser_try_ahead(file, ahead);
        parser_settle(file, block);
        describe_block(block, &records, &remarks);
        skipped += block->skipped_lines;
        buffer_append(&remarks, buffer_span(&block->parse_error));
        more = !block->ends_file && block->parse_error.size == 0;
        record_block *settled = block;
        block = ahead;
        ahead = settled;
    }
    buffer_printf(&records, "%s\nskipped %" PRIu64 "\n", buffer_string(&remarks), skipped);
    buffer_free(&remarks);
    block_free(&blocks[0]);
    block_free(&blocks[1]);
    parser_free(file);
    return records;
}

static void compare_cuts(span text, const reader_options *options, size_t lines_per_block) {
    buffer whole = transcribe(text, options, SIZE_MAX, false);
    buffer cut = transcribe(text, options, lines_per_block, false);
    if (!span_equals(buffer_span(&whole), buffer_span(&cut))) {
        fprintf(stderr, "Whole:%s\nIn blocks of %zu:%s", whole.data, lines_per_block, cut.data);
        abort();
    }
    buffer_free(&whole);
    buffer_free(&cut);
}

// A writer that pauses, here after every other block, may get other answers, so this only looks for
// crashes.
static void read_with_pauses(span text, const reader_options *options, size_t lines_per_block) {
    buffer answers = transcribe(text, options, lines_per_block, true);
    buffer_free(&answers);
}

static void read_selection(reader_options options) {
    options.skip = options.bytes.size % 3;
    options.limit = options.bytes.size % 5;
    options.has_limit = options.limit < 4;
    reader *input = reader_open(&options);
    record_block block = {0};
    buffer records = {0};
    size_t count = 0;
    while (reader_next(input, &block)) {
        describe_block(&block, &records, &records);
        count += block.count;
    }
    if (options.has_limit && count > options.limit)
        abort();
    buffer_free(&records);
    block_free(&block);
    reader_close(input);
}

// The size picks the options and the check, so that every seed is a file as people have them.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const reader_options choices[] = {
        {.keep_fields = true},
        {.keep_fields = false},
        {.keep_fields = true, .want_partners = true},
        {.column = "prompt"},
        {.form = FORM_TABLE},
        {.form = FORM_JSON, .column = "messages"},
        {.form = FORM_XML, .keep_fields = true},
        {.form = FORM_GRIDS},
        {.keep_fields = true, .column = "2"},
        {.column = "board", .want_partners = true},
        {.want_partners = true, .partner_column = "solution"},
    };
    reader_options options = choices[size % COUNT_OF(choices)];
    options.bytes = (span){(const char *)data, size};
    source *input = source_of_bytes("fuzz", options.bytes);
    buffer text = {0};
    source_read_all(input, &text, LONGEST_TEXT);
    source_close(input);
    size_t check = size / COUNT_OF(choices) % 4;
    if (text.size <= LONGEST_TEXT && check == 0)
        read_selection(options);
    else if (text.size <= LONGEST_TEXT && check == 1)
        read_with_pauses(buffer_span(&text), &options, 1 + size % 4);
    else if (text.size <= LONGEST_TEXT)
        compare_cuts(buffer_span(&text), &options, 1 + size % 4);
    buffer_free(&text);
    return 0;
}
