// Where results go. A file takes its name only when it is complete, so that a failure leaves no
// half of one, and leaves an older file as it was. Any failure to write ends the program.
#ifndef GRADOKU_OUTPUT_OUTPUT_H
#define GRADOKU_OUTPUT_OUTPUT_H

#include "base/buffer.h"
#include "pipeline/pipeline.h"

typedef struct output output;

// Null or "-" is standard output. A name that ends in .gz gets gzip.
output *output_open(const char *path);

// Buffered, for one thread at a time.
void output_write(output *out, span text);
void output_printf(output *out, const char *format, ...) PRINTF_LIKE(2);
void output_flush(output *out);

// For pipelines. Any worker may pack text, which compresses it into `scratch` if the output is
// gzip. The result is written unbuffered, one thread at a time.
span output_pack(output *out, span text, buffer *scratch, const worker *self);
void output_write_packed(output *out, span packed);

bool output_is_terminal(const output *out);
bool output_is_gzip(const output *out);

// False for a stream, a pipe or a device, which gets its text as it is written.
bool output_is_file(const output *out);

// Each frees the output. `output_close_beside` is for a file, and replaces nothing: it adds the
// suffix to the name, and a number if that is taken. The caller frees the name that it returns.
void output_close(output *out);
char *output_close_beside(output *out, const char *suffix);

// Waits until a file is on the disk. Without that, a crash just after a rename could leave an empty
// file in place of the old one. False, with `errno` set, if it failed.
bool sync_file(int descriptor);

#endif
