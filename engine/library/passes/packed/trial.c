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

extern long ROUNDS[8];
SPECIALISED outcome try_rivals(packed_board *board, int pages) {
    listed_set waiting = board->now.listed, refuted = {{0}};
    slot_sets allowed = all_allowed(&board->now, pages), possible;
    eight_trials both[2] = {0};
    restock(&both[0], &waiting, TRUTHS, pages);
    restock(&both[1], &waiting, TRUTHS, pages);
    ROUNDS[0]++;
    for (int turn = 0; both[0].busy | both[1].busy; turn ^= 1) {
        eight_trials *trials = &both[turn];
        bytes64 doomed = NO_BYTES;
        ROUNDS[1]++;
        UNROLLED(page, pages)
            doomed |= keep_bytes(refuted.of[page], trials->placed.of[page]);
        round_result result =
            play_round(board, &trials->placed, &allowed, doomed, &possible, pages);
        unsigned dead = trials->busy & result.dead;
        unsigned survived = trials->busy & ~(result.dead | result.advanced);
        UNROLLED(page, pages) {
            refuted.of[page] |= bytes_sharing(trials->supposed.of[page], EACH_BYTE(dead));
            waiting.of[page] &= ~bytes_sharing(trials->placed.of[page], EACH_BYTE(survived));
        }
        trials->busy ^= dead | survived;
        restock(trials, &waiting, TRUTHS, pages);
    }
    return remove_listed(board, &refuted);
}

outcome gk_packed_trial(packed_board *board) {
    return has_trial_groups(board) ? WITH_PAGES(&board->now, try_rivals, board) : UNSURE;
}
