// What the ending of a file's name says of its content.
#ifndef GRADOKU_OUTPUT_ENDINGS_H
#define GRADOKU_OUTPUT_ENDINGS_H

#include <stdbool.h>

bool has_gzip_ending(const char *path);

// Says so if the name promises another format than "csv", "text", "json", "jsonl" or "html",
// whichever is given. The path may be null.
void warn_of_misleading_name(const char *path, const char *format);

#endif
