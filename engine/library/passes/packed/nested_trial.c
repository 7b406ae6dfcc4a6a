// Nested trials: a rival is removed if placing it leads to a contradiction by repeated trials.
//
// One slot holds no trial, and so follows the outer board, on which the rival is placed. The others
// try that board's candidates in turn. One that dies is banned at once, and the trials under way
// simply go on, as a removal never undoes a deduction.
#include "passes/packed/trials.h"

#include <limits.h>

enum { OUTER = 0x80 }; // That slot, which is in the first table.

typedef struct {
    listed_set possible, placed;
    int rounds; // How many the last trials on it took.
} outer_board;

// Settles the trials that have ended. Returns whether the board may yet change.
SPECIALISED bool settle_trials(trial_table *tables, outer_board *outer, listed_set *unchecked,
                               listed_set *waiting, int pages) {
    unsigned banned = 0, busy = tables[0].advanced & OUTER;
    UNROLLED(table, TABLES) {
        trial_table *trials = &tables[table];
        unsigned trying = trials->busy & ~(table == 0 ? (unsigned)OUTER : 0);
        unsigned dead = trying & trials->dead, survived = trying & ~(dead | trials->advanced);
        FOR_EACH_PAGE(page, pages) {
            outer->possible.of[page] &= ~in_slots(&trials->supposed, page, dead);
            unchecked->of[page] &= ~in_slots(&trials->placed, page, survived);
        }
        trials->busy ^= dead | survived;
        banned |= dead;
        busy |= trying & ~survived;
    }
    FOR_EACH_PAGE(page, pages) {
        byte_set open = outer->possible.of[page] & ~outer->placed.of[page];
        waiting->of[page] &= unchecked->of[page] & open;
        unchecked->of[page] = (unchecked->of[page] | -(byte_set)(banned != 0)) & open;
    }
    return busy || has_any(unchecked);
}

// Goes on until every candidate has survived a trial since the last ban, or for the `most` rounds.
// Returns false for a contradiction, which placing a `refuted` rival would come to as well.
SPECIALISED bool repeat_trials(const packed_board *board, outer_board *result,
                               const listed_set *refuted, int most, int pages) {
    outer_board outer = *result;
    trial_table tables[TABLES];
    clear_tables(tables, pages);
    tables[0].busy = OUTER;
    listed_set waiting = {{0}}, unchecked = outer.possible;
    for (result->rounds = 1;; result->rounds++) {
        slot_sets allowed;
        UNROLLED(table, TABLES)
            restock(&tables[table], &waiting, true, pages);
        FOR_EACH_PAGE(page, pages) {
            allowed.of[page] = in_all_slots(outer.possible.of[page]);
            UNROLLED(table, TABLES)
                tables[table].placed.of[page] |= in_all_slots(outer.placed.of[page]);
        }
        play_round(board, tables, &allowed, pages);
        uint64_t contradiction = tables[0].dead & OUTER;
        FOR_EACH_PAGE(page, pages) {
            outer.possible.of[page] = in_slots(&tables[0].possible, page, OUTER);
            outer.placed.of[page] = in_slots(&tables[0].placed, page, OUTER);
            contradiction |= outer.placed.of[page] & refuted->of[page];
        }
        if (contradiction)
            return false;
        if (!settle_trials(tables, &outer, &unchecked, &waiting, pages) || result->rounds == most)
            break;
        if (has_any(&waiting))
            continue;
        FOR_EACH_PAGE(page, pages) {
            waiting.of[page] = unchecked.of[page];
            UNROLLED(table, TABLES)
                waiting.of[page] &= ~in_slots(&tables[table].supposed, page, tables[table].busy);
        }
    }
    result->possible = outer.possible;
    result->placed = outer.placed;
    return true;
}

static bool survives(const packed_board *board, outer_board *outer, const listed_set *refuted,
                     int most_rounds) {
    return WITH_PAGES(&board->now, repeat_trials, board, outer, refuted, most_rounds);
}

static outer_board with_placed(outer_board outer, int entry) {
    outer.placed.of[entry / 64] |= (byte_set)1 << entry % 64;
    return outer;
}

// Gives each rival the promise of a test of it, from the sizes of its groups.
SPECIALISED void weigh_rivals(const packed_board *board, const outer_board *outer,
                              slot_sets *promise, int pages) {
    slot_sets ones;
    FOR_EACH_PAGE(page, pages) {
        ones.of[page] = keep_bytes(outer->possible.of[page], EACH_BYTE(1));
        promise->of[page] = NO_BYTES;
    }
    UNROLLED(kind, KINDS) {
        bytes64 sizes = ones.of[TRUTHS], by_size = NO_BYTES;
        for (int nth = 0; nth < board->groups.size; nth++) {
            member_slots members = nth_members(&board->groups, &ones, nth, kind, pages);
            sizes += members.early + members.late;
        }
        memcpy(&by_size, promise_of_size[kind == CELL], sizeof *promise_of_size);
        UNROLLED(page, pages)
            promise->of[page] += look_up(look_up(by_size, sizes), board->now.homes[page][kind]);
    }
}

// The first of the `rivals` with the most promise; or else -1.
static int most_promising(const slot_sets *promise, const listed_set *rivals, int pages) {
    for (int least = MOST_PROMISE; least >= 0; least--) {
        for (int page = 0; page < pages; page++) {
            byte_set found = rivals->of[page] & bytes_equal(promise->of[page], EACH_BYTE(least));
            if (found)
                return 64 * page + __builtin_ctzll(found);
        }
    }
    return -1;
}

// The shortcut, as in the solo form. Returns the rivals that are left.
static listed_set refute_few(const packed_board *board, outer_board base) {
    enum { QUICK_TEST = 14 }; // In rounds.
    const survey *now = &board->now;
    const listed_set none = {{0}};
    listed_set left = now->listed, untested = left;
    for (bool refuted_any = false; has_any(&untested) || refuted_any;) {
        if (!has_any(&untested)) {
            untested = left;
            refuted_any = false;
            continue;
        }
        slot_sets promise;
        WITH_PAGES(now, weigh_rivals, board, &base, &promise);
        int entry = most_promising(&promise, &untested, now->pages);
        outer_board outer = with_placed(base, entry);
        if (!survives(board, &outer, &none, INT_MAX)) {
            base.possible.of[entry / 64] ^= (byte_set)1 << entry % 64;
            survives(board, &base, &none, outer.rounds <= QUICK_TEST ? INT_MAX : 1);
            outer.placed = none;
            refuted_any = true;
        }
        UNROLLED(page, MOST_PAGES) {
            left.of[page] &= base.possible.of[page];
            untested.of[page] &= left.of[page] & ~outer.placed.of[page];
        }
    }
    return left;
}

typedef struct {
    verdicts known; // First, so that a test can find the rest.
    const packed_board *board;
    outer_board base;
    listed_set refuted, survivors; // The same verdicts, by entry.
    uint8_t entries[DIGITS][CELLS];
} nested_search;

static void test_rival(verdicts *known, gk_candidate rival) {
    nested_search *search = (nested_search *)known;
    const packed_board *board = search->board;
    int entry = search->entries[rival.digit][rival.cell];
    outer_board outer = with_placed(search->base, entry);
    if (survives(board, &outer, &search->refuted, INT_MAX)) {
        UNROLLED(page, MOST_PAGES)
            search->survivors.of[page] |= outer.placed.of[page];
        gk_cells_of_listed(board, &search->survivors, known->survivors);
        return;
    }
    search->refuted.of[entry / 64] |= (byte_set)1 << entry % 64;
    listed_set heirs = WITH_PAGES(&board->now, heirs_of, board, &search->refuted);
    UNROLLED(page, MOST_PAGES)
        search->refuted.of[page] |= heirs.of[page];
    gk_cells_of_listed(board, &search->refuted, known->refuted);
}

static listed_set refute_enough(const packed_board *board, outer_board base) {
    nested_search search = {.known.test = test_rival, .board = board, .base = base};
    slot_sets promise;
    WITH_PAGES(&board->now, weigh_rivals, board, &base, &promise);
    gk_board copy;
    cell_set truths[DIGITS];
    unpack(board, &copy);
    for (int digit = 0, entry = 1; digit < DIGITS; digit++) {
        truths[digit] = cells_with(&board->solution, 1U << digit);
        FOR_EACH_CELL(cell, copy.places[digit] & ~truths[digit]) {
            search.known.worth[digit][cell] = promise.of[entry / 64][entry % 64];
            search.entries[digit][cell] = (uint8_t)entry++;
        }
    }
    gk_refute_enough(&search.known, board->geometry, &copy, truths, board->allowed);
    return search.refuted;
}

outcome gk_packed_nested_trial(packed_board *board) {
    if (!has_trial_groups(board))
        return UNSURE;
    outer_board base = {.possible = board->now.listed};
    if (count_listed(&base.possible) == board->rivals_at_stall)
        return IDLE;
    base.possible.of[TRUTHS] = UINT64_MAX;
    listed_set victims;
    if (board->allowed == SAME_END) {
        victims = refute_few(board, base);
        board->rivals_at_stall = count_listed(&victims);
        UNROLLED(page, MOST_PAGES)
            victims.of[page] ^= board->now.listed.of[page];
    } else {
        victims = refute_enough(board, base);
    }
    return remove_listed(board, &victims);
}
