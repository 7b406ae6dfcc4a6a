#include "options/named_files.h"

#include "output/paths.h"
#include "process/exit.h"

#include <unistd.h>

typedef struct {
    file_use use;
    const char *name;
    const option_row *option; // Null for an operand.
    int descriptor;           // Negative unless the name is that of a stream.
    file_place place;
} named_file;

static LIST_OF(named_file) files;

void name_file(file_use use, const char *path, const option_row *option) {
    static const char *const streams[] = {"standard input", "standard output", "standard error"};
    int descriptor = descriptor_named(path, use == USE_READ ? STDIN_FILENO : STDOUT_FILENO);
    named_file file = {use, path, option, .descriptor = use == USE_FILL ? -1 : descriptor};
    if (file.descriptor < 0) {
        file.place = place_of(path);
    } else {
        file.name = descriptor <= STDERR_FILENO ? streams[descriptor] : path;
        if (use != USE_FOR_MESSAGES && !was_inherited(descriptor))
            fail("cannot %s %s: it is closed", use == USE_READ ? "read" : "write", file.name);
        fstat(descriptor, &file.place.found);
    }
    *LIST_ADD(files) = file;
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
    if (other->use == USE_READ && other->option)
        fail_usage("%s is read by --%s, so it cannot be written to", name, other->option->name);
    if (other->use == USE_READ)
        fail_usage("%s is an input, so it cannot be written to", name);
    if (other->use == USE_FOR_MESSAGES && file->descriptor < 0)
        fail_usage("%s is also standard error, so messages would be mixed into it", name);
    bool both_streams = file->descriptor >= 0 && other->descriptor >= 0;
    if (other->use == USE_WRITE && !both_streams)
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
    if (other->use == USE_READ && (same_stream || same_pipe))
        fail_usage("%s is read by --%s, and cannot be read twice", file->name, file->option->name);
}

void check_named_files(void) {
    static void (*const checks[])(const named_file *, const named_file *) = {
        [USE_READ] = check_read, [USE_WRITE] = check_written, [USE_FILL] = check_folder};
    name_file(USE_FOR_MESSAGES, "/dev/stderr", NULL);
    const named_file *end = files.at + files.count;
    for (const named_file *file = files.at; file < end; file++) {
        // There may be very many operands, so they are not compared with each other.
        if (file->use == USE_FOR_MESSAGES || (file->use == USE_READ && !file->option))
            continue;
        for (const named_file *other = files.at; other < end; other++)
            if (other != file)
                checks[file->use](file, other);
    }
}

void check_late_output(const char *path) {
    named_file file = {USE_WRITE, path, .descriptor = -1, .place = place_of(path)};
    for (size_t i = 0; i < files.count; i++)
        check_written(&file, &files.at[i]);
    buffer_free(&file.place.rest);
}
