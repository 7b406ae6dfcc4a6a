// Trials: a rival is removed if placing it leads to a contradiction. A trial that places a refuted
// rival is refuted too, and all that a survivor places survives.
#include "passes/packed/trials.h"

// Turns eight vectors, in which each eight is a list, into eight in which each byte is the nth
// entry of one of those 64 lists. Each turn deals out the even bytes and the odd ones.
SPECIALISED void deal_out(bytes64 lists[8]) {
    UNROLLED(turn, 3) {
        bytes64 dealt[8];
        UNROLLED(i, 8)
            dealt[i] = look_up_in_two(lists[i % 4 * 2], lists[i % 4 * 2 + 1],
                                      BYTE_NUMBERS * 2 + (uint8_t)(i / 4));
        UNROLLED(i, 8)
            lists[i] = dealt[i];
    }
}

void gk_group_rivals(packed_board *board) {
    trial_groups *groups = &board->groups;
    union {
        uint64_t of_group[SEAT_COUNT];
        bytes64 vectors[8];
    } lists[KINDS];
    UNROLLED(kind, KINDS)
        UNROLLED(i, 8)
            lists[kind].vectors[i] = NO_BYTES;
    for (size_t entry = 1, end = (size_t)board->now.list.end; entry < end; entry++) {
        const uint8_t *homes = (const uint8_t *)board->now.homes[entry / 64] + entry % 64;
        UNROLLED(kind, KINDS) {
            uint64_t *list = &lists[kind].of_group[homes[64 * kind]];
            *list = *list << 8 | entry;
        }
    }
    bytes64 in_use[8] = {0};
    UNROLLED(kind, KINDS) {
        deal_out(lists[kind].vectors);
        UNROLLED(nth, 8) {
            bytes64 entries = lists[kind].vectors[nth];
            byte_set are_early = bytes_at_most(entries, EACH_BYTE(127));
            groups->early[nth][kind] = keep_bytes(are_early, entries);
            groups->late[nth][kind] = choose_bytes(are_early, ~NO_BYTES, entries);
            in_use[nth] |= entries;
        }
    }
    groups->size = 0;
    UNROLLED(nth, 8)
        groups->size += nonzero_bytes(in_use[nth]) != 0;
}

// The rivals with a strong link go first, since only those are placed by the first round of
// another's trial. Refuting one frees a single, which is enough for the shortcut.
SPECIALISED outcome try_rivals(packed_board *board, int pages) {
    listed_set later = board->now.listed, waiting = linked_rivals(&board->now, pages);
    listed_set refuted = {{0}};
    slot_sets allowed = {.of[TRUTHS] = ~NO_BYTES};
    UNROLLED(page, pages) {
        allowed.of[page] = in_all_slots(later.of[page]);
        later.of[page] ^= waiting.of[page];
    }
    trial_table tables[TABLES];
    clear_tables(tables, pages);
    for (;;) {
        if (!has_any(&waiting)) {
            if (board->allowed == SAME_END && has_any(&refuted))
                break;
            waiting = later;
            later = (listed_set){{0}};
        }
        unsigned busy = 0;
        UNROLLED(table, TABLES) {
            trial_table *trials = &tables[table];
            restock(trials, &waiting, false, pages);
            busy |= trials->busy;
            trials->doomed = NO_BYTES;
            UNROLLED(page, pages)
                trials->doomed |= keep_bytes(refuted.of[page], trials->placed.of[page]);
        }
        if (!busy)
            break;
        listed_set heirs = heirs_of(board, &refuted, pages), settled = heirs;
        play_round(board, tables, &allowed, pages);
        UNROLLED(table, TABLES) {
            trial_table *trials = &tables[table];
            unsigned dead = trials->busy & trials->dead;
            unsigned survived = trials->busy & ~(dead | trials->advanced);
            UNROLLED(page, pages) {
                refuted.of[page] |= in_slots(&trials->supposed, page, dead);
                settled.of[page] |= in_slots(&trials->placed, page, survived);
            }
            trials->busy ^= dead | survived;
        }
        UNROLLED(page, pages) {
            refuted.of[page] |= heirs.of[page];
            waiting.of[page] &= ~settled.of[page];
            later.of[page] &= ~settled.of[page];
        }
    }
    return remove_listed(board, &refuted);
}

outcome gk_packed_trial(packed_board *board) {
    return has_trial_groups(board) ? WITH_PAGES(&board->now, try_rivals, board) : UNSURE;
}
