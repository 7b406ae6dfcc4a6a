#include "options/named_files.h"

#include "output/paths.h"
#include "process/exit.h"

#include <stdlib.h>
#include <unistd.h>

typedef enum { READ, WRITTEN, FILLED_FOLDER, MESSAGES } file_use;

typedef struct named_file {
    file_use use;
    const char *name;
    const option_row *option; // Null for an operand or a stream.
    int descriptor;           // Negative unless the name is that of a stream.
    file_place place;
} named_file;

static void add(named_files *files, file_use use, const char *path, const option_row *option) {
    static const char *const streams[] = {"standard input", "standard output", "standard error"};
    int descriptor = descriptor_named(path, use == READ ? STDIN_FILENO : STDOUT_FILENO);
    named_file file = {use, path, option, .descriptor = use == FILLED_FOLDER ? -1 : descriptor};
    if (file.descriptor < 0) {
        file.place = place_of(path);
    } else {
        file.name = descriptor <= STDERR_FILENO ? streams[descriptor] : path;
        if (use != MESSAGES && !was_inherited(descriptor))
            fail("cannot %s %s: it is closed", use == READ ? "read" : "write", file.name);
        fstat(descriptor, &file.place.found);
    }
    files->items = grow_array(files->items, &files->capacity, files->count + 1, sizeof file);
    files->items[files->count++] = file;
}

void name_option_file(named_files *files, const option_row *option, const char *value) {
    if (option->flags & READS_FILE)
        add(files, READ, value, option);
    else if (option->flags & READS_AFTER_AT_SIGN && *value == '@')
        add(files, READ, value + 1, option);
    else if (option->flags & (WRITES_FILE | FILLS_FOLDER))
        add(files, option->flags & WRITES_FILE ? WRITTEN : FILLED_FOLDER, value, option);
}

void name_input(named_files *files, const char *path) {
    add(files, READ, path, NULL);
}

void name_output(named_files *files, const char *path) {
    add(files, WRITTEN, path, NULL);
}

static bool is_same(const named_file *file, const named_file *other) {
    return same_inode(&file->place.found, &other->place.found) &&
           span_equals(buffer_span(&file->place.rest), buffer_span(&other->place.rest));
}

// Writing to a device or a pipe replaces nothing, and a stream takes its texts in turn.
static void check_written(const named_file *file, const named_file *other) {
    if (!is_same(file, other) ||
        (file->place.rest.size == 0 && !S_ISREG(file->place.found.st_mode)))
        return;
    const char *name = file->descriptor < 0 ? file->name : other->name;
    if (other->use == READ && other->option)
        fail_usage("%s is read by --%s, so it cannot be written to", name, other->option->name);
    if (other->use == READ)
        fail_usage("%s is an input, so it cannot be written to", name);
    if (other->use == MESSAGES && file->descriptor < 0)
        fail_usage("%s is also standard error, so messages would be mixed into it", name);
    bool both_streams = file->descriptor >= 0 && other->descriptor >= 0;
    if (other->use == WRITTEN && !both_streams)
        fail_usage("%s is named for two different outputs", name);
}

// A file that is there already needs no check, since the folder must be empty.
static void check_folder(const named_file *folder, const named_file *other) {
    span way = buffer_span(&folder->place.rest), other_way = buffer_span(&other->place.rest);
    if (same_inode(&folder->place.found, &other->place.found) && other_way.size > way.size &&
        memcmp(way.data, other_way.data, way.size) == 0 && other_way.data[way.size] == '/')
        fail_usage("%s is in %s, which is to hold only what is written now", other->name,
                   folder->name);
}

// The second reader would find nothing left.
static void check_read(const named_file *file, const named_file *other) {
    mode_t kind = file->place.found.st_mode;
    bool same_stream = file->descriptor >= 0 && file->descriptor == other->descriptor;
    bool same_pipe = (S_ISFIFO(kind) || S_ISSOCK(kind)) && is_same(file, other);
    if (other->use == READ && (same_stream || same_pipe))
        fail_usage("%s is read by --%s, and cannot be read twice", file->name, file->option->name);
}

void check_named_files(named_files *files) {
    static void (*const checks[])(const named_file *, const named_file *) = {
        [READ] = check_read, [WRITTEN] = check_written, [FILLED_FOLDER] = check_folder};
    add(files, MESSAGES, "/dev/stderr", NULL);
    const named_file *end = files->items + files->count;
    for (const named_file *file = files->items; file < end; file++) {
        // There may be very many operands, so they are not compared with each other.
        if (file->use == MESSAGES || (file->use == READ && !file->option))
            continue;
        for (const named_file *other = files->items; other < end; other++)
            if (other != file)
                checks[file->use](file, other);
    }
    for (size_t i = 0; i < files->count; i++)
        buffer_free(&files->items[i].place.rest);
    free(files->items);
}
