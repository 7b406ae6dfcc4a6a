// The reader's serial work: opening the inputs in turn, and cutting their text into blocks.
#include "grids/marks.h"
#include "input/reader.h"
#include "input/reader_state.h"
#include "pipeline/pace.h"

#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_READ = 1 << 10, LARGEST_READ = 1 << 16, PLAIN_LINE = GRADOKU_CELLS + 1 };

// How long a slow writer can keep lines that have arrived from being worked on.
static const double longest_wait_seconds = 0.05;

bool is_puzzle_argument(const char *argument) {
    size_t cells = 0;
    while (is_cell(argument[cells]))
        cells++;
    written_marks marks;
    bool is_puzzle = (cells == GRADOKU_CELLS && !argument[cells]) ||
                     read_marks(span_of(argument), &marks) ||
                     read_hodoku(span_of(argument), &marks);
    return is_puzzle && access(argument, F_OK) != 0;
}

bool reads_standard_input(const reader_options *options) {
    for (size_t i = 0; i < options->input_count; i++)
        if (strcmp(options->inputs[i], "-") == 0)
            return true;
    return options->input_count == 0;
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
    input->fill.bytes_in_all = total_size(&input->options);
    input->lines_per_record = 1;
    return input;
}

void reader_close(reader *input) {
    for (size_t i = 0; i < input->fill.files.count; i++)
        parser_free(input->fill.files.at[i]);
    free(input->fill.files.at);
    source_close(input->fill.source);
    buffer_free(&input->fill.carried);
    buffer_free(&input->settle.error);
    free(input);
}

static source *open_input(const reader_options *options, const char *path) {
    if (options->bytes.data)
        return source_of_bytes(path, options->bytes);
    return is_puzzle_argument(path) ? source_of_bytes("argument", span_of(path))
                                    : source_open(path);
}

static void begin_file(reader *input) {
    fill_state *fill = &input->fill;
    if (!fill->source)
        fill->source = open_input(&input->options, input->options.inputs[fill->next_input++]);
    fill->file = *LIST_ADD(fill->files) = parser_new(&input->options);
    fill->next_line = 1;
}

static ptrdiff_t read_lines(fill_state *fill, record_block *block, size_t lines) {
    buffer *text = &block->text;
    double deadline = clock_seconds() + longest_wait_seconds;
    // So few lines are asked for only where each is slow work.
    size_t least = lines < SMALLEST_BLOCK ? PLAIN_LINE : SMALLEST_READ;
    for (;;) {
        size_t room = MAX(least, MIN((lines - block->line_count) * PLAIN_LINE, LARGEST_READ));
        char *out = buffer_reserve(text, room);
        ptrdiff_t size = source_read(fill->source, out, room);
        block->is_idle = size == STREAM_IDLE && fill->is_busy;
        fill->is_busy = size > 0;
        if (size <= 0)
            return size;
        bool after_return = text->size > 0 && out[-1] == '\r';
        block->line_count += count_line_ends(span_between(out - after_return, out + size));
        text->size += (size_t)size;
        if (block->line_count >= lines || text->size > LONGEST_LINE || clock_seconds() > deadline)
            return size;
    }
}

// A line over the limit is cut where it stands; the parser knows whether its form allows that.
static void carry_last_line(fill_state *fill, record_block *block) {
    buffer *text = &block->text;
    size_t whole = text->size - (text->size > 0 && text->data[text->size - 1] == '\r'), end = whole;
    while (end > 0 && !is_line_end(text->data[end - 1]))
        end--;
    block->ends_mid_line = end == 0 && whole > LONGEST_LINE;
    end = block->ends_mid_line ? whole : end;
    buffer_append(&fill->carried, (span){text->data + end, text->size - end});
    text->size = end;
    block->is_idle &= fill->carried.size == 0;
}

static void end_file(fill_state *fill, record_block *block) {
    fill->file = NULL;
    block->ends_input = !source_next_file(fill->source);
    if (block->ends_input) {
        fill->bytes_done += source_position(fill->source);
        source_close(fill->source);
        fill->source = NULL;
    }
}

// Takes up to so many lines of one file. False if they are the last of all.
static bool fill_text(reader *input, record_block *block, size_t lines) {
    fill_state *fill = &input->fill;
    if (!fill->file)
        begin_file(input);
    buffer_keep(&block->text, buffer_span(&fill->carried));
    block->line_count = fill->carried.size = 0;
    ptrdiff_t result = read_lines(fill, block, lines);

    // The name of a file in an archive is known only once it has given some text.
    if (!fill->file->name && (result != STREAM_IDLE || block->text.size > 0))
        fill->file->name = copy_string(span_of(source_name(fill->source)));
    block->name = fill->file->name ? fill->file->name : "";
    block->input = input->options.inputs[fill->next_input - 1];
    block->parser = fill->file;
    block->with_marks = takes_marks(&input->options);
    block->first_line = fill->next_line;
    fill->next_line += block->line_count;
    double position = (double)(fill->bytes_done + source_position(fill->source));
    block->fraction_read = fill->bytes_in_all ? position / (double)fill->bytes_in_all : -1;

    block->read_failed = result == STREAM_FAILED;
    block->ends_file = result == STREAM_END;
    block->is_link = block->ends_file && source_is_link(fill->source);
    block->ends_input = block->ends_mid_line = false;
    if (block->ends_file)
        end_file(fill, block);
    else
        carry_last_line(fill, block);
    return !block->read_failed && (fill->source || fill->next_input < input->options.input_count);
}

bool reader_fill(reader *input, record_block *block, size_t records) {
    fill_state *fill = &input->fill;
    size_t wanted = records * input->lines_per_record;
    while (block->followers.count > 0)
        block_free(&block->followers.at[--block->followers.count]);
    bool more = fill_text(input, block, wanted);
    size_t lines = block->line_count, bytes = block->text.size;
    // Only plain files have a known size. Any other input could keep these records waiting.
    while (more && !fill->file && fill->bytes_in_all > 0 && lines < wanted &&
           bytes < LONGEST_LINE && block->followers.count + 1 < MOST_FILES_IN_BLOCK) {
        record_block *follower = LIST_ADD(block->followers);
        *follower = (record_block){0};
        more = fill_text(input, follower, wanted - lines);
        lines += follower->line_count;
        bytes += follower->text.size;
        block->fraction_read = follower->fraction_read;
    }
    return more;
}

bool reader_next(reader *input, record_block *block) {
    if (input->finished)
        return false;
    bool more = reader_fill(input, block, CACHED_BLOCK);
    reader_parse(block);
    input->finished = !reader_settle(input, block) || !more;
    return true;
}
