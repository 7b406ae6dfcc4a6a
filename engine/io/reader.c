#include "io/reader.h"

#include "batch/pace.h"
#include "io/cells.h"
#include "io/parser.h"
#include "io/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_READ = 1 << 10, LARGEST_READ = 1 << 16, PLAIN_LINE = GRADOKU_CELLS + 1 };

// How long a slow writer can keep lines that have arrived from being worked on.
static const double longest_wait_seconds = 0.05;

struct reader {
    reader_options options;

    // For reader_fill.
    size_t next_input;
    source *source;
    const char *file;
    buffer carried; // The start of a line that the last block did not finish.
    uint64_t next_line, bytes_done, bytes_in_all;

    // For reader_settle.
    uint64_t records_seen, records_in_file, skipped_lines;
    buffer error;
    bool finished;
};

bool is_puzzle_argument(const char *argument) {
    gradoku_grid grid;
    return strlen(argument) == GRADOKU_CELLS && read_cells(argument, &grid) &&
           access(argument, F_OK) != 0;
}

// Zero if that of any input is unknown.
static uint64_t total_size(const reader_options *options) {
    uint64_t total = 0;
    for (size_t i = 0; i < options->input_count; i++) {
        struct stat file;
        const char *path = options->inputs[i];
        if ((strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &file) : stat(path, &file)) != 0 ||
            !S_ISREG(file.st_mode))
            return 0;
        total += (uint64_t)file.st_size;
    }
    return total;
}

reader *reader_open(const reader_options *options) {
    static char *const standard_input[] = {"-"};
    reader *input = allocate_zeroed(1, sizeof *input);
    input->options = *options;
    if (options->input_count == 0) {
        input->options.inputs = standard_input;
        input->options.input_count = 1;
    }
    input->bytes_in_all = total_size(&input->options);
    return input;
}

void reader_close(reader *input) {
    source_close(input->source);
    buffer_free(&input->carried);
    buffer_free(&input->error);
    free(input);
}

static void open_next(reader *input) {
    const char *path = input->file = input->options.inputs[input->next_input++];
    if (input->options.bytes.data) {
        input->source = source_of_bytes(path, input->options.bytes);
    } else if (is_puzzle_argument(path)) {
        input->file = "argument";
        input->source = source_of_bytes(input->file, span_of(path));
    } else {
        input->source = source_open(path);
    }
    input->next_line = 1;
}

static ptrdiff_t read_lines(reader *input, record_block *block, size_t lines) {
    buffer *text = &block->text;
    double deadline = clock_seconds() + longest_wait_seconds;
    for (;;) {
        size_t room = (lines - block->line_count) * PLAIN_LINE;
        room = room < SMALLEST_READ ? SMALLEST_READ : room > LARGEST_READ ? LARGEST_READ : room;
        char *out = buffer_reserve(text, room);
        ptrdiff_t size = source_read(input->source, out, room);
        if (size <= 0)
            return size;
        bool after_return = text->size > 0 && out[-1] == '\r';
        block->line_count += count_line_ends(span_between(out - after_return, out + size));
        text->size += (size_t)size;
        if (block->line_count >= lines || text->size > LONGEST_LINE || clock_seconds() > deadline)
            return size;
    }
}

static void carry_last_line(reader *input, buffer *text) {
    size_t end = text->size - (text->size > 0 && text->data[text->size - 1] == '\r');
    while (end > 0 && !is_line_end(text->data[end - 1]))
        end--;
    buffer_append(&input->carried, (span){text->data + end, text->size - end});
    text->size = end;
}

bool reader_fill(reader *input, record_block *block, size_t records) {
    if (!input->source)
        open_next(input);
    block_clear_records(block);
    block->text.size = block->error.size = block->line_count = 0;
    block->file = input->file;
    block->first_line = input->next_line;
    buffer_append(&block->text, buffer_span(&input->carried));
    input->carried.size = 0;

    ptrdiff_t result = read_lines(input, block, records);
    input->next_line += block->line_count;
    block->ends_file = result == STREAM_END;
    if (!block->ends_file)
        carry_last_line(input, &block->text);
    if (result == STREAM_FAILED)
        buffer_printf(&block->error, "%s: %s", display_name(block->file),
                      source_error(input->source));
    else if (input->carried.size > LONGEST_LINE)
        buffer_printf(&block->error, "%s:%" PRIu64 ": the line is longer than %d bytes",
                      display_name(block->file), input->next_line, LONGEST_LINE);

    uint64_t position = input->bytes_done + source_position(input->source);
    block->fraction_read =
        input->bytes_in_all ? (double)position / (double)input->bytes_in_all : -1;
    if (block->ends_file) {
        input->bytes_done = position;
        source_close(input->source);
        input->source = NULL;
    }
    return block->error.size == 0 &&
           (input->source || input->next_input < input->options.input_count);
}

void reader_parse(reader *input, record_block *block) {
    (void)input;
    parse_block(block);
}

// Applies --skip and --limit. False once the limit is reached.
static bool select_records(reader *input, record_block *block) {
    const reader_options *options = &input->options;
    uint64_t before = input->records_seen;
    input->records_seen += block->count;
    if (before < options->skip) {
        size_t dropped =
            options->skip - before < block->count ? options->skip - before : block->count;
        block->count -= dropped;
        memmove(block->records, block->records + dropped, block->count * sizeof(record));
        memmove(block->puzzles, block->puzzles + dropped, block->count * sizeof(gradoku_grid));
    }
    uint64_t taken = before > options->skip ? before - options->skip : 0;
    if (!options->has_limit || taken + block->count < options->limit)
        return true;
    block->count = options->limit - taken;
    return false;
}

bool reader_settle(reader *input, record_block *block) {
    input->skipped_lines += block->skipped_lines;
    input->records_in_file += block->count;
    if (block->ends_file && input->records_in_file == 0)
        buffer_printf(&block->error, "%s: there is no puzzle in it", display_name(block->file));
    if (block->ends_file)
        input->records_in_file = 0;
    bool wants_more = select_records(input, block);
    for (size_t i = 0; i < block->count; i++)
        if (block->records[i].fault.kind != FAULT_NONE)
            block_add_remark(block, block->records[i].line, block->records[i].fault);
    if (wants_more)
        buffer_append(&input->error, buffer_span(&block->error));
    return wants_more && input->error.size == 0;
}

bool reader_next(reader *input, record_block *block) {
    if (input->finished)
        return false;
    bool more = reader_fill(input, block, LARGEST_BLOCK);
    reader_parse(input, block);
    input->finished = !reader_settle(input, block) || !more;
    return true;
}

const char *reader_error(reader *input) {
    return input->error.size > 0 ? buffer_string(&input->error) : NULL;
}

size_t reader_field_count(const reader *input) {
    (void)input;
    return 0;
}

const char *reader_field_name(const reader *input, size_t index) {
    (void)input, (void)index;
    return "";
}

uint64_t reader_skipped_lines(const reader *input) {
    return input->skipped_lines;
}
