// What the two trial passes share: rounds of singles, for eight suppositions at once.
//
// Each bit of a byte is a slot, which holds one trial. Trials differ much in length, so a slot
// takes the next one as soon as its own has ended. Two sets of eight take turns, and each is
// restocked while the other plays.
#pragma once

#include "passes/packed/survey.h"

// The pages of the rivals, and then the truths.
#define FOR_EACH_PAGE(page, pages)                                                                 \
    UNROLLED(page, MOST_PAGES + 1)                                                                 \
        if ((page) < (pages) || (page) == TRUTHS)

// Calls a function with one more argument: the survey's number of pages, as a constant.
#define WITH_PAGES(now, function, ...)                                                             \
    ((now)->pages == 2   ? function(__VA_ARGS__, 2)                                                \
     : (now)->pages == 3 ? function(__VA_ARGS__, 3)                                                \
                         : function(__VA_ARGS__, MOST_PAGES))

// For each candidate, a set of slots.
typedef struct {
    bytes64 of[MOST_PAGES + 1];
} slot_sets;

typedef struct {
    slot_sets supposed, placed;
    unsigned busy; // The slots that hold a trial.
} eight_trials;

// What a round came to, as sets of slots.
typedef struct {
    unsigned dead, advanced;
} round_result;

void gk_group_rivals(packed_board *board) PER_ISA(gk_group_rivals);

SPECIALISED bool has_trial_groups(packed_board *board) {
    if (!has_survey(board))
        return false;
    if (lacks(board, TRIAL_GROUPS))
        gk_group_rivals(board);
    return true;
}

SPECIALISED int count_listed(const listed_set *set) {
    int count = 0;
    FOR_EACH_PAGE(page, MOST_PAGES)
    count += count_of(set->of[page]);
    return count;
}

// The slots that any candidate or group has.
SPECIALISED unsigned any_slots(bytes64 sets) {
    byte_set slots = nonzero_bytes(sort_by_bit(sets));
    slots |= slots >> 32;
    slots |= slots >> 16;
    return (uint8_t)(slots | slots >> 8);
}

// For each group of a kind, the slots of its nth rival. It is in one of two halves.
typedef struct {
    bytes64 early, late;
} member_slots;

SPECIALISED member_slots nth_members(const trial_groups *groups, const slot_sets *sets, int nth,
                                     int kind, int pages) {
    const bytes64 *of = sets->of;
    member_slots found = {look_up_in_two(of[0], of[1], groups->early[nth][kind]), NO_BYTES};
    if (pages > 2)
        found.late = pages == 3 ? look_up(of[2], groups->late[nth][kind])
                                : look_up_in_two(of[2], of[3], groups->late[nth][kind]);
    return found;
}

// For each candidate of a page, the union of some sets at its groups, in two parts.
SPECIALISED void at_groups(const survey *now, const bytes64 by_group[KINDS], int page,
                           bytes64 *in_units, bytes64 *in_cell) {
    bytes64 found[KINDS];
    UNROLLED(kind, KINDS)
        found[kind] =
            page == TRUTHS ? by_group[kind] : look_up(by_group[kind], now->homes[page][kind]);
    *in_units = ANY_OF_THREE(found[ROW], found[COLUMN], found[BOX]);
    *in_cell = found[CELL];
}

// Finds what is still `possible` of the `allowed` candidates, and places every single. A slot dies
// if a group has nothing possible, or is filled twice, or if it had placed something `doomed`.
SPECIALISED round_result play_round(const packed_board *board, slot_sets *placed,
                                    const slot_sets *allowed, bytes64 doomed, slot_sets *possible,
                                    int pages) {
    const trial_groups *groups = opaque(&board->groups);
    const survey *now = opaque(&board->now);
    bytes64 filled[KINDS], one[KINDS], two[KINDS], in_units, in_cell;
    UNROLLED(kind, KINDS)
        filled[kind] = placed->of[TRUTHS];
    for (int nth = 0; nth < groups->size; nth++) {
        UNROLLED(kind, KINDS) {
            member_slots members = nth_members(groups, placed, nth, kind, pages);
            filled[kind] = ANY_OF_THREE(filled[kind], members.early, members.late);
        }
    }
    FOR_EACH_PAGE(page, pages) {
        at_groups(now, filled, page, &in_units, &in_cell);
        possible->of[page] =
            BITWISE(~(X | Y) | Z, in_units, in_cell, placed->of[page]) & allowed->of[page];
    }
    UNROLLED(kind, KINDS) {
        one[kind] = possible->of[TRUTHS];
        two[kind] = NO_BYTES;
    }
    for (int nth = 0; nth < groups->size; nth++) {
        UNROLLED(kind, KINDS) {
            member_slots members = nth_members(groups, possible, nth, kind, pages);
            bytes64 member = members.early | members.late;
            ADD_COMMON(two[kind], one[kind], member);
            one[kind] |= member;
        }
    }
    bytes64 dead = doomed, advanced = NO_BYTES, single[KINDS];
    UNROLLED(kind, KINDS) {
        dead |= BITWISE(~X | (Y & Z), one[kind], two[kind], filled[kind]);
        advanced = BITWISE(X | ~(Y | Z), advanced, two[kind], filled[kind]);
        single[kind] = ~two[kind];
    }
    FOR_EACH_PAGE(page, pages) {
        at_groups(now, single, page, &in_units, &in_cell);
        placed->of[page] = BITWISE((X | Y) & Z, in_units, in_cell, possible->of[page]);
    }
    return (round_result){any_slots(dead), any_slots(advanced)};
}

// Gives the slots that are not busy their next suppositions, which it takes from the `waiting`.
// Only those pages are looked at that come before the `end`.
SPECIALISED void restock(eight_trials *trials, listed_set *waiting, int end, int pages) {
    unsigned free = ~trials->busy & 0xff, wanted = (1U << count_of(free)) - 1, taken = 0;
    uint64_t slots = compress_bits(expand_bits(0x0101010101010101, free) * 0xff, SINGLE_BITS);
    bytes64 kept = EACH_BYTE(trials->busy);
    FOR_EACH_PAGE(page, pages) {
        if (page >= end) {
            trials->placed.of[page] &= kept;
            continue;
        }
        byte_set chosen = expand_bits(waiting->of[page], wanted >> taken);
        bytes64 fresh = expand_bytes(chosen, EACH_EIGHT(slots >> 8 * taken % 64));
        waiting->of[page] ^= chosen;
        taken += (unsigned)count_of(chosen);
        trials->supposed.of[page] = BITWISE((X & Y) | Z, trials->supposed.of[page], kept, fresh);
        trials->placed.of[page] = BITWISE((X & Y) | Z, trials->placed.of[page], kept, fresh);
    }
    trials->busy |= (unsigned)expand_bits(free, (1U << taken) - 1);
}

// Every rival in every slot, and every truth.
SPECIALISED slot_sets all_allowed(const survey *now, int pages) {
    slot_sets allowed;
    FOR_EACH_PAGE(page, pages)
    allowed.of[page] = page == TRUTHS ? ~NO_BYTES : keep_bytes(now->listed.of[page], ~NO_BYTES);
    return allowed;
}
