#include "output/output.h"

#include "gzip/bgzf.h"
#include "output/paths.h"
#include "process/exit.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLUSH_SIZE = 1 << 18 };

struct output {
    int descriptor;
    bool borrowed, terminal;
    char *name;
    buffer target, draft; // The file is written at `draft`, unless that is empty.
    buffer pending, packed;
    deflater **deflaters; // One for each worker, made when first needed. Null unless gzip.
};

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static _Noreturn void fail_to_write(const output *out) {
    if (errno == EPIPE)
        end_by_signal(SIGPIPE);
    fail("cannot write %s: %s", out->name, strerror(errno));
}

static void open_draft(output *out, const char *path, const struct stat *existing) {
    buffer_append(&out->target, span_of(path));
    follow_links(&out->target);
    const char *target = buffer_string(&out->target);
    if (existing && access(target, W_OK) != 0)
        fail_to_write(out);
    static unsigned serial;
    do {
        out->draft.size = 0;
        buffer_printf(&out->draft, "%.*s.gradoku-%ld-%u.tmp", (int)folder_length(target), target,
                      (long)getpid(), serial++);
    } while (lstat(out->draft.data, &(struct stat){0}) == 0);
    remove_on_early_exit(out->draft.data);
    mode_t mode = existing ? existing->st_mode & 0777 : 0666;
    out->descriptor = open(out->draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (out->descriptor < 0)
        keep_on_early_exit(out->draft.data); // Any file of that name is somebody else's.
    else if (existing)
        fchmod(out->descriptor, mode);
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
        open_draft(out, path, exists ? &file : NULL);
    if (out->descriptor < 0)
        fail_to_write(out);
}

output *output_open(const char *path) {
    output *out = allocate_zeroed(1, sizeof *out);
    out->name = copy_string(span_of(is_standard(path) ? "standard output" : path));
    out->descriptor = descriptor_named(path, STDOUT_FILENO);
    out->borrowed = true;
    if (out->descriptor < 0)
        open_path(out, path);
    const char *extension = strrchr(out->name, '.');
    if (extension && strcmp(extension, ".gz") == 0)
        out->deflaters = allocate_zeroed(MAX_THREADS + 1, sizeof(deflater *));
    out->terminal = isatty(out->descriptor);
    return out;
}

static void write_all(output *out, span bytes) {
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

span output_pack(output *out, span text, buffer *scratch, const worker *self) {
    if (!out->deflaters || text.size == 0)
        return text;
    deflater **state = &out->deflaters[self->index];
    if (!*state)
        *state = deflater_new();
    scratch->size = 0;
    bgzf_compress(*state, text, scratch);
    return buffer_span(scratch);
}

void output_flush(output *out) {
    const worker own = {.index = MAX_THREADS}; // Workers may be packing meanwhile.
    write_all(out, output_pack(out, buffer_span(&out->pending), &out->packed, &own));
    out->pending.size = 0;
}

void output_write_packed(output *out, span packed) {
    output_flush(out);
    write_all(out, packed);
}

void output_write(output *out, span text) {
    buffer_append(&out->pending, text);
    if (out->pending.size >= FLUSH_SIZE)
        output_flush(out);
}

void output_printf(output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(&out->pending, format, arguments);
    va_end(arguments);
    if (out->pending.size >= FLUSH_SIZE)
        output_flush(out);
}

bool output_is_terminal(const output *out) {
    return out->terminal;
}

bool output_is_gzip(const output *out) {
    return out->deflaters;
}

static void release(output *out) {
    if (out->draft.size > 0)
        keep_on_early_exit(out->draft.data);
    for (int i = 0; out->deflaters && i <= MAX_THREADS; i++)
        deflater_free(out->deflaters[i]);
    free(out->deflaters);
    buffer_free(&out->target);
    buffer_free(&out->draft);
    buffer_free(&out->pending);
    buffer_free(&out->packed);
    free(out->name);
    free(out);
}

bool output_is_file(const output *out) {
    return out->draft.size > 0;
}

bool sync_file(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL; // Some file systems have no way to sync.
}

static void complete(output *out) {
    output_write_packed(out, out->deflaters ? bgzf_end_mark : span_of(""));
    if ((output_is_file(out) && !sync_file(out->descriptor)) ||
        (!out->borrowed && close(out->descriptor) != 0))
        fail_to_write(out);
}

void output_close(output *out) {
    complete(out);
    if (output_is_file(out) && rename(out->draft.data, buffer_string(&out->target)) != 0)
        fail_to_write(out);
    release(out);
}

// Making an empty file claims the name, even against another run that wants it at the same moment.
static void claim_free_name(const output *out, const char *suffix, buffer *name) {
    for (unsigned number = 1;; number++) {
        name->size = 0;
        buffer_printf(name, "%s%s", out->name, suffix);
        if (number > 1)
            buffer_printf(name, ".%u", number);
        int claim = open(buffer_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (claim >= 0) {
            close(claim);
            return;
        }
        if (errno != EEXIST)
            fail("cannot write %s: %s", name->data, strerror(errno));
    }
}

char *output_close_beside(output *out, const char *suffix) {
    complete(out);
    buffer name = {0};
    claim_free_name(out, suffix, &name);
    if (rename(out->draft.data, name.data) != 0) {
        remove_on_early_exit(name.data);
        fail_to_write(out);
    }
    release(out);
    return name.data;
}
