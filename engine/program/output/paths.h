// What a name stands for: many names can reach one file, even one that is not there yet. And what
// its ending says of the content.
#pragma once

#include "base/buffer.h"

#include <sys/stat.h>

// The length of a path up to and with its last slash.
size_t folder_length(const char *path);

// Changes the path to that of the file which a write through it reaches.
void follow_links(buffer *path);

// The descriptor that a name such as /dev/stdout or /dev/fd/3 stands for, or -1. For "-" and null
// it is `standard`.
int descriptor_named(const char *path, int standard);

bool same_inode(const struct stat *one, const struct stat *other);

// Equal for all the names of a file.
typedef struct {
    struct stat found; // The file, or else the nearest folder above it that exists.
    buffer rest; // The way down from there, with a slash before each name. The owner frees it.
} file_place;

file_place place_of(const char *path);

bool has_gzip_ending(const char *path);

// Says so if the name promises another format than "csv", "text", "json", "jsonl" or "html",
// whichever is given. The path may be null.
void warn_of_misleading_name(const char *path, const char *format);
