#include "output/output.h"

#include "gzip/bgzf.h"
#include "gzip/packer.h"
#include "output/access.h"
#include "output/paths.h"
#include "process/exit.h"
#include "text/figures.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { FLUSH_SIZE = 1 << 16 };

struct output {
    int descriptor;
    bool borrowed, terminal;
    char *name;
    buffer pending, printed;
    packer *gzip;

    // A file is written at `draft`, which is empty for anything else.
    buffer target, draft, backup;
    output *next_finished;
};

static int open_outputs;
static output *finished_files; // They are waiting for their names.

static _Noreturn void fail_to_write(const output *out) {
    if (errno == EPIPE)
        end_by_signal(SIGPIPE);
    fail("cannot write %s: %s", out->name, strerror(errno));
}

// A draft that is to replace a file stays private until it is complete.
static void open_draft(output *out, const char *path, bool exists) {
    buffer_append(&out->target, span_of(path));
    follow_links(&out->target);
    const char *target = buffer_string(&out->target);
    if (exists && access(target, W_OK) != 0)
        fail_to_write(out);
    static unsigned serial;
    do {
        out->draft.size = 0;
        buffer_printf(&out->draft, "%.*s.gradoku-%ld-%u.tmp", (int)folder_length(target), target,
                      (long)getpid(), serial++);
    } while (lstat(out->draft.data, &(struct stat){0}) == 0);
    remove_on_early_exit(out->draft.data);
    out->descriptor =
        open(out->draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (out->descriptor < 0)
        keep_on_early_exit(out->draft.data); // Any file of that name is somebody else's.
}

// No name may replace the file that the shell has opened.
static int standard_descriptor_for(const struct stat *file) {
    struct stat standard;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (was_inherited(descriptor) && fstat(descriptor, &standard) == 0 &&
            same_inode(file, &standard))
            return descriptor;
    return -1;
}

static void open_path(output *out, const char *path) {
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (!exists && (errno != ENOENT || !*path))
        fail_to_write(out);
    out->descriptor = exists ? standard_descriptor_for(&file) : -1;
    out->borrowed = out->descriptor >= 0;
    if (out->borrowed)
        return;
    if (exists && !S_ISREG(file.st_mode))
        out->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    else
        open_draft(out, path, exists);
    if (out->descriptor < 0)
        fail_to_write(out);
}

static void write_all(void *context, span bytes) {
    output *out = context;
    if (out->terminal && bytes.size > 0)
        erase_status_line();
    while (bytes.size > 0) {
        ssize_t written = write(out->descriptor, bytes.data, bytes.size);
        if (written >= 0)
            bytes = span_between(bytes.data + written, span_end(bytes));
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = out->descriptor, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            fail_to_write(out);
    }
}

output *output_open(const char *path, const char *format) {
    if (format)
        warn_of_misleading_name(path, format);
    output *out = allocate_zeroed(1, sizeof *out);
    out->name = copy_string(span_of(!path || strcmp(path, "-") == 0 ? "standard output" : path));
    out->descriptor = descriptor_named(path, STDOUT_FILENO);
    out->borrowed = true;
    if (out->descriptor < 0)
        open_path(out, path);
    out->gzip = has_gzip_ending(out->name) ? packer_new(write_all, out) : NULL;
    out->terminal = isatty(out->descriptor);
    open_outputs++;
    return out;
}

output *open_side_file(const char *path, const char *format) {
    return path ? output_open(path, format) : NULL;
}

void output_write(output *out, span text) {
    if (out->gzip)
        packer_add(out->gzip, text);
    else if (out->pending.size + text.size < FLUSH_SIZE)
        buffer_append(&out->pending, text);
    else
        output_hand_over(out, text);
}

void output_printf(output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    out->printed.size = 0;
    buffer_print_list(&out->printed, format, arguments);
    va_end(arguments);
    output_write(out, buffer_span(&out->printed));
}

void output_hand_over(output *out, span text) {
    if (!out->gzip) {
        write_all(out, buffer_span(&out->pending));
        write_all(out, text);
        out->pending.size = 0;
        return;
    }
    packer_add(out->gzip, text);
    if (!output_is_file(out)) // In a file, a cut would make the bytes depend on the timing.
        packer_cut(out->gzip);
}

void output_compress(output *out) {
    if (out->gzip)
        packer_work(out->gzip);
}

void output_flush(output *out) {
    output_hand_over(out, span_of(""));
    output_compress(out);
}

void output_write_packed(output *out, span members) {
    packer_cut(out->gzip);
    packer_work(out->gzip);
    write_all(out, members);
}

bool output_is_terminal(const output *out) {
    return out->terminal;
}

bool output_is_gzip(const output *out) {
    return out->gzip;
}

bool output_is_file(const output *out) {
    return out->draft.size > 0;
}

bool sync_file(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL; // Some file systems have no way to sync.
}

static void release(output *out) {
    if (output_is_file(out))
        keep_on_early_exit(out->draft.data);
    if (out->gzip)
        packer_free(out->gzip);
    buffer_free(&out->target);
    buffer_free(&out->draft);
    buffer_free(&out->backup);
    buffer_free(&out->pending);
    buffer_free(&out->printed);
    free(out->name);
    free(out);
}

static void complete(output *out) {
    if (out->gzip)
        output_write_packed(out, bgzf_end_mark);
    else
        output_flush(out);
    struct stat old;
    if (output_is_file(out) && stat(out->target.data, &old) == 0)
        copy_access(out->descriptor, out->target.data, &old);
    if ((output_is_file(out) && !sync_file(out->descriptor)) ||
        (!out->borrowed && close(out->descriptor) != 0))
        fail_to_write(out);
}

// Gives the older file a second name, by which it can be put back. Another user's file gets none,
// since in a folder such as /tmp that name could not be removed again.
static void back_up(output *out) {
    struct stat old;
    if (stat(out->target.data, &old) != 0 || (geteuid() != old.st_uid && geteuid() != 0))
        return;
    buffer_printf(&out->backup, "%s.old", out->draft.data);
    if (link(out->target.data, out->backup.data) != 0)
        buffer_free(&out->backup);
}

// Names this file and the rest of its list. Returns the one that failed, with `errno` set, or null.
static output *name_files(output *out) {
    if (!out)
        return NULL;
    if (out->next_finished)
        back_up(out);
    output *failed =
        rename(out->draft.data, out->target.data) == 0 ? name_files(out->next_finished) : out;
    int cause = errno;
    if (out->backup.data && failed && failed != out)
        rename(out->backup.data, out->target.data);
    else if (out->backup.data)
        unlink(out->backup.data);
    errno = cause;
    return failed;
}

static void commit(output *out) {
    if (output_is_file(out)) {
        out->next_finished = finished_files;
        finished_files = out;
    } else {
        release(out);
    }
    if (--open_outputs > 0)
        return;
    hold_signals();
    output *failed = name_files(finished_files);
    if (failed)
        fail_to_write(failed);
    for (; (out = finished_files); release(out))
        finished_files = out->next_finished;
    release_signals();
}

void output_close(output *out) {
    complete(out);
    commit(out);
}

void finish_file(output *out, buffer *text) {
    output_write(out, buffer_span(text));
    output_close(out);
    buffer_free(text);
}

// Making an empty file claims the name, even against another run that wants it at the same moment.
buffer output_close_if(output *out, bool is_whole) {
    if (is_whole || !output_is_file(out)) {
        output_close(out);
        return (buffer){0};
    }
    complete(out);
    buffer *name = &out->target;
    int claim = -1;
    for (unsigned number = 1; claim < 0; number++) {
        name->size = 0;
        buffer_printf(name, number > 1 ? "%s.partial.%u" : "%s.partial", out->name, number);
        claim = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (claim < 0 && errno != EEXIST)
            fail("cannot write %s: %s", name->data, strerror(errno));
    }
    close(claim);
    buffer claimed = formatted("%s", name->data);
    commit(out);
    return claimed;
}
