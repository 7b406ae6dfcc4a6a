// A block of input, and the records found in it. They may come from several files.
#pragma once

#include "gradoku.h"
#include "grids/faults.h"

typedef struct {
    uint64_t line; // Where the record starts, from 1.
    fault fault;   // Any but FAULT_NONE makes the record malformed.
    uint32_t first_field;
    uint16_t field_count;
    bool has_partner;
    uint8_t file; // For record_file.
} record;

enum { MOST_FILES_IN_BLOCK = UINT8_MAX + 1 };

// A zeroed block is empty.
typedef struct record_block {
    size_t count;
    record *records;
    // Blanks are '.'. A malformed record holds a stand-in that any engine rejects at once.
    gradoku_grid *puzzles;
    gradoku_grid *partners; // The grid beside each puzzle, if the reader was asked for it.
    // Null unless the block is `with_marks`: as rule_out_others gives it for each puzzle, and the
    // player's own marks.
    gradoku_marks *ruled_out, *notes;
    bool with_marks;
    bool has_malformed; // Never false if it has.
    remark *remarks;
    size_t remark_count;

    // The rest is the reader's.
    size_t capacity, remark_capacity, kept_count;
    buffer field_text;
    LIST_OF(uint32_t) field_ends;
    const char *input; // As it was named.
    const char *name;  // Of the file, which may be inside the input.
    // If the text ends its file, the next files may follow in blocks of their own. Their records
    // join these, since many small batches take far longer to rate than one large one.
    LIST_OF(struct record_block) followers;
    bool allows_decimal_comma;
    bool has_other_text; // Besides records, comments and a header.
    bool is_link;        // The file is only that, in an archive.
    struct parser *parser;
    buffer text;
    uint64_t first_line;
    size_t line_count, skipped_lines;
    bool ends_mid_line, ends_file, ends_input; // An input may be an archive of files.
    bool read_failed, parsed;
    bool is_idle; // The writer has paused after a whole line, and may be waiting for an answer.
    buffer parse_error;
    double fraction_read;
} record_block;

// One of the fields kept beside a record's puzzle. The last takes in any surplus.
span record_field(const record_block *block, const record *entry, size_t index);

// The name of a record's or remark's `file`, or "-" for standard input. Valid as long as the
// reader.
static inline const char *record_file(const record_block *block, uint8_t file) {
    return (file == 0 ? block : &block->followers.at[file - 1])->name;
}

// Whether "3,5" in a kept field may be a number, as in a table that is not separated by commas.
static inline bool record_allows_decimal_comma(const record_block *block, const record *entry) {
    return (entry->file == 0 ? block : &block->followers.at[entry->file - 1])->allows_decimal_comma;
}

remark *block_add_remark(record_block *block, uint64_t line, fault problem);

// For parsers. Adds a record and returns its index; fields go to the latest one.
void block_reserve(record_block *block, size_t more);
size_t block_add_record(record_block *block, uint64_t line);
void block_add_malformed(record_block *block, uint64_t line, fault problem);
void block_add_field(record_block *block, span text, char joiner);

// Replaces the records from `at` on with those of a block from `first` on. It may be the same one.
void block_copy_records(record_block *block, size_t at, const record_block *from, size_t first);

// Forgets all that was found in the text.
void block_clear_records(record_block *block);
void block_free(record_block *block);

// The name of an input as messages give it.
const char *display_name(const char *file);
