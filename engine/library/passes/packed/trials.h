// What the two trial passes share: rounds of singles, for sixteen suppositions at once.
//
// Each bit of a byte is a slot, which holds one trial. A round is one long chain of look-ups, so
// two tables of eight slots play side by side. Trials differ much in length, so a slot takes the
// next one as soon as its own has ended.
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

enum { TABLES = 2 };

typedef struct {
    slot_sets supposed, placed, possible;
    bytes64 doomed;          // Any slots here are to die in the next round.
    unsigned busy;           // The slots that hold a trial.
    unsigned dead, advanced; // What the last round came to.
} trial_table;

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

SPECIALISED bytes64 in_all_slots(byte_set candidates) {
    return keep_bytes(candidates, ~NO_BYTES);
}

// The candidates of a page that have any of the `slots`.
SPECIALISED byte_set in_slots(const slot_sets *sets, int page, unsigned slots) {
    return bytes_sharing(sets->of[page], EACH_BYTE(slots));
}

SPECIALISED void clear_tables(trial_table tables[TABLES], int pages) {
    UNROLLED(table, TABLES) {
        tables[table].busy = 0;
        tables[table].doomed = NO_BYTES;
        FOR_EACH_PAGE(page, pages)
            tables[table].supposed.of[page] = tables[table].placed.of[page] = NO_BYTES;
    }
}

// The slots that any candidate or group has.
SPECIALISED unsigned any_slots(bytes64 sets) {
    byte_set slots = nonzero_bytes(sort_by_bit(sets));
    slots |= slots >> 32;
    slots |= slots >> 16;
    return (uint8_t)(slots | slots >> 8);
}

// For each group of a kind, the slots of its nth rival. `early` has them if it lies in the first
// two pages, and `late` otherwise. The other is then empty.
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

// A candidate stays possible if it is allowed, and nothing else has filled one of its groups.
SPECIALISED void find_possible(const trial_groups *groups, const survey *now, trial_table *tables,
                               const slot_sets *allowed, bytes64 filled[TABLES][KINDS], int pages) {
    UNROLLED(table, TABLES)
        UNROLLED(kind, KINDS)
            filled[table][kind] = tables[table].placed.of[TRUTHS];
    for (int nth = 0; nth < groups->size; nth++) {
        UNROLLED(kind, KINDS) {
            UNROLLED(table, TABLES) {
                member_slots members = nth_members(groups, &tables[table].placed, nth, kind, pages);
                filled[table][kind] =
                    ANY_OF_THREE(filled[table][kind], members.early, members.late);
            }
        }
    }
    FOR_EACH_PAGE(page, pages) {
        UNROLLED(table, TABLES) {
            bytes64 in_units, in_cell;
            at_groups(now, filled[table], page, &in_units, &in_cell);
            tables[table].possible.of[page] =
                BITWISE(~(X | Y) | Z, in_units, in_cell, tables[table].placed.of[page]) &
                allowed->of[page];
        }
    }
}

// Places every single. A slot dies if a group has nothing possible, or is filled twice.
SPECIALISED void play_round(const packed_board *board, trial_table *tables,
                            const slot_sets *allowed, int pages) {
    const trial_groups *groups = opaque(&board->groups);
    const survey *now = opaque(&board->now);
    bytes64 filled[TABLES][KINDS], one[TABLES][KINDS], two[TABLES][KINDS];
    find_possible(groups, now, tables, allowed, filled, pages);
    UNROLLED(table, TABLES) {
        UNROLLED(kind, KINDS) {
            one[table][kind] = tables[table].possible.of[TRUTHS];
            two[table][kind] = NO_BYTES;
        }
    }
    for (int nth = 0; nth < groups->size; nth++) {
        UNROLLED(kind, KINDS) {
            UNROLLED(table, TABLES) {
                member_slots members =
                    nth_members(groups, &tables[table].possible, nth, kind, pages);
                bytes64 member = members.early | members.late;
                ADD_COMMON(two[table][kind], one[table][kind], member);
                one[table][kind] |= member;
            }
        }
    }
    UNROLLED(table, TABLES) {
        bytes64 dead[KINDS], still[KINDS];
        UNROLLED(kind, KINDS) {
            dead[kind] =
                BITWISE(~X | (Y & Z), one[table][kind], two[table][kind], filled[table][kind]);
            still[kind] = two[table][kind] | filled[table][kind];
            two[table][kind] = ~two[table][kind];
        }
        tables[table].dead = any_slots(
            ANY_OF_THREE(ANY_OF_THREE(dead[0], dead[1], dead[2]), dead[3], tables[table].doomed));
        tables[table].advanced =
            any_slots(BITWISE(~(X & Y & Z), still[0] & still[1], still[2], still[3]));
    }
    FOR_EACH_PAGE(page, pages) {
        UNROLLED(table, TABLES) {
            bytes64 in_units, in_cell;
            at_groups(now, two[table], page, &in_units, &in_cell);
            tables[table].placed.of[page] =
                BITWISE((X | Y) & Z, in_units, in_cell, tables[table].possible.of[page]);
        }
    }
}

// Gives the slots that are not busy their next suppositions, which it takes from the `waiting`.
SPECIALISED void restock(trial_table *trials, listed_set *waiting, bool with_truths, int pages) {
    unsigned free = ~trials->busy & 0xff, wanted = (1U << count_of(free)) - 1, taken = 0;
    uint64_t slots = compress_bits(expand_bits(0x0101010101010101, free) * 0xff, SINGLE_BITS);
    bytes64 kept = EACH_BYTE(trials->busy);
    FOR_EACH_PAGE(page, pages) {
        if (page == TRUTHS && !with_truths) {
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

// The rivals that have a home among some groups.
SPECIALISED listed_set in_groups(const survey *now, const bytes64 by_group[KINDS], int pages) {
    listed_set found = {{0}};
    UNROLLED(page, pages) {
        bytes64 in_units, in_cell;
        at_groups(now, by_group, page, &in_units, &in_cell);
        found.of[page] = nonzero_bytes(in_units | in_cell) & now->listed.of[page];
    }
    return found;
}

SPECIALISED listed_set linked_rivals(const survey *now, int pages) {
    bytes64 strong[KINDS];
    UNROLLED(kind, KINDS)
        strong[kind] = in_all_slots(now->strong[kind]);
    return in_groups(now, strong, pages);
}

// A rival that rules out a truth places that truth's partners. So it is refuted if one of them is.
SPECIALISED listed_set heirs_of(const packed_board *board, const listed_set *refuted, int pages) {
    slot_sets marked;
    UNROLLED(page, pages)
        marked.of[page] = in_all_slots(refuted->of[page]);
    bytes64 homes = NO_BYTES;
    UNROLLED(kind, KINDS) {
        member_slots partners = nth_members(&board->groups, &marked, 0, kind, pages);
        homes |= keep_bytes(board->now.strong[kind], partners.early | partners.late);
    }
    return in_groups(&board->now, (bytes64[KINDS]){homes, homes, homes, homes}, pages);
}
