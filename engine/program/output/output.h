// Where results go. Files take their names together, when the last output that is open has been
// closed. So a failure leaves no half of one, and leaves all older files as they were. Any failure
// to write ends the program.
#pragma once

#include "base/buffer.h"

typedef struct output output;

// Null or "-" is standard output. A name that ends in .gz gets gzip, and one that belies the format
// a warning, unless that is null. A command opens all its outputs before the work.
output *output_open(const char *path, const char *format);

// The same for one that need not be asked for, such as a report. A null path gives null.
output *open_side_file(const char *path, const char *format);

// Buffered, for one thread at a time. A flush is for whoever is waiting to read a stream.
void output_write(output *out, span text);
void output_printf(output *out, const char *format, ...) PRINTF_LIKE(2);
void output_flush(output *out);

// A write and a flush in two halves, for pipelines: an ordered stage hands the text over, and a
// parallel one after it does any compressing.
void output_hand_over(output *out, span text);
void output_compress(output *out);

// Adds members of blocked gzip to a gzip output, outside any pipeline.
void output_write_packed(output *out, span members);

bool output_is_terminal(const output *out);
bool output_is_gzip(const output *out);

// False for a stream, a pipe or a device, which gets its text as it is written.
bool output_is_file(const output *out);

// Each frees the output. `finish_file` first writes the text, and frees that too.
void output_close(output *out);
void finish_file(output *out, buffer *text);

// Closes an output that may not be whole. If it is not, and is a file, it replaces nothing: its
// name gets ".partial", and a number if that is taken. Returns that name, or else nothing.
buffer output_close_if(output *out, bool is_whole);

// Waits until a file is on the disk. Without that, a crash just after a rename could leave an empty
// file in place of the old one. False, with `errno` set, if it failed.
bool sync_file(int descriptor);
