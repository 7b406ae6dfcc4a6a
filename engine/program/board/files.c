// Loading and saving a game.
#include "board/game.h"

#include "grids/position.h"
#include "output/access.h"
#include "output/output.h"
#include "output/paths.h"
#include "text/figures.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>

// Whether a grid beside the puzzle is a game in progress. A full one is the answer, which the
// player does not want to see yet.
static bool is_progress(const gradoku_grid *puzzle, const gradoku_grid *grid) {
    for (int cell = 0; cell < GRADOKU_CELLS; cell++)
        if (puzzle->cells[cell] != '.' && puzzle->cells[cell] != grid->cells[cell])
            return false;
    return !is_full(grid);
}

static void load_record(game *play, const record_block *block) {
    const record *first = &block->records[0];
    if (first->fault.kind != FAULT_NONE) {
        tell(play, "%s:%" PRIu64 ": ", display_name(record_file(block, first->file)), first->line);
        describe_fault(first->fault, &play->message);
        return;
    }
    const gradoku_grid *puzzle = block->puzzles;
    bool has_progress =
        first->has_partner ? is_progress(puzzle, block->partners) : !IS_ZEROED(block->notes->cells);
    if (!has_progress && !common.table.marks) {
        game_set_clues(play, *puzzle);
        tell(play, "Loaded. Change the clues if you like, then lock them.");
        return;
    }
    game_start(play, puzzle, common.table.marks ? block->ruled_out : NULL);
    if (has_progress) {
        game_resume(play, first->has_partner ? block->partners : puzzle, block->notes);
        tell(play, "Loaded, with the digits filled in so far.");
    }
}

void load_game(game *play, reader_options options) {
    options.want_partners = options.only_named_partners = options.want_notes = true;
    options.marks = common.table.marks;
    options.has_limit = true;
    options.limit = 1;
    reader *input = reader_open(&options);
    record_block block = {0};
    while (block.count == 0 && reader_next(input, &block))
        continue;
    if (block.count > 0)
        load_record(play, &block);
    else
        tell(play, "%s", reader_error(input) ? reader_error(input) : "There is no puzzle to load.");
    block_free(&block);
    reader_close(input);
}

// Returns false with `errno` set. The descriptor is closed either way.
static bool write_text(int descriptor, span text, bool compressed) {
    gzFile file = gzdopen(descriptor, compressed ? "wb" : "wbT");
    if (!file) {
        close(descriptor);
        return false;
    }
    bool written = gzwrite(file, text.data, (unsigned)text.size) > 0 &&
                   gzflush(file, Z_FINISH) == Z_OK && sync_file(descriptor);
    return gzclose(file) == Z_OK && written;
}

// Unlike output/output.h, this must not end the program when it fails.
static bool replace_file(const char *path, span text, const struct stat *old) {
    scoped_buffer draft = formatted("%s.%ld.tmp", path, (long)getpid());
    int descriptor = open(draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor >= 0 && old)
        copy_access(descriptor, path, old);
    bool saved = descriptor >= 0 && write_text(descriptor, text, has_gzip_ending(path)) &&
                 rename(draft.data, path) == 0;
    int cause = errno;
    if (!saved && descriptor >= 0)
        unlink(draft.data);
    errno = cause;
    return saved;
}

static void append_marks(buffer *text, const gradoku_marks *ruled_out) {
    buffer_commit(text, put_marks(buffer_reserve(text, CANDIDATES), ruled_out));
}

static buffer text_of_game(const game *play) {
    bool has_marks = !IS_ZEROED(play->erased.cells);
    bool has_progress = has_marks || memcmp(&play->grid, &play->clues, GRADOKU_CELLS) != 0;
    buffer text = formatted("%s", has_marks      ? "puzzle,grid,marks\n"
                                  : has_progress ? "puzzle,grid\n"
                                                 : "");
    if (play->locked && play->lock.is_position)
        append_marks(&text, &play->lock.ruled_out);
    else
        buffer_append(&text, (span){play->clues.cells, GRADOKU_CELLS});
    if (has_progress)
        buffer_printf(&text, ",%.81s%s", play->grid.cells, has_marks ? "," : "");
    if (has_marks) {
        gradoku_marks ruled_out;
        rule_out_others(&play->grid, &play->candidates, common.table.variant, &ruled_out);
        append_marks(&text, &ruled_out);
    }
    buffer_put(&text, '\n');
    return text;
}

void save_game(game *play, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        tell(play, "Cannot save %s: it is not an ordinary file.", path);
        return;
    }
    scoped_buffer text = text_of_game(play);
    scoped_buffer target = formatted("%s", path);
    follow_links(&target);
    bool may_write = access(path, W_OK) == 0 || errno == ENOENT;
    if (!may_write ||
        !replace_file(buffer_string(&target), buffer_span(&text), exists ? &old : NULL)) {
        tell(play, "Cannot save %s: %s.", path, strerror(errno));
        return;
    }
    play->is_unsaved = false;
    tell(play, "Saved %s.", path);
}
