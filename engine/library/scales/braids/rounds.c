#include "scales/braids/board.h"

SPECIALISED lanes in_any_group(round_table *table, const braid_puzzle *puzzle, size_t index) {
    lanes found = NO_LANES;
    UNROLLED(which, CLASSIC_GROUPS)
        found |= *plane_at(table->by_group, puzzle->groups.groups_of[index][which]);
    return found;
}

void gk_prepare_rounds(round_table *table, const braid_puzzle *puzzle) {
    const group_table *groups = &puzzle->groups;
    table->puzzle = puzzle;
    int count = groups->candidate_count;
    for (int seat = 0; seat < count * CLASSIC_GROUPS; seat++)
        table->seats[seat] =
            (plane_offset)(groups->members[seat * CLASSIC_GROUPS + NUMBER_OF_MEMBER] *
                           sizeof(lanes));
    for (int first = 0; first < count; first += LANES) {
        lanes *sees = table->sees[first / LANES];
        memset(table->by_group, 0, (size_t)groups->group_count * sizeof(lanes));
        for (int lane = 0; lane < batch_size(first, count); lane++)
            UNROLLED(which, CLASSIC_GROUPS)
                add_lane(plane_at(table->by_group, groups->groups_of[first + lane][which]), lane);
        for (size_t index = 0; index < (size_t)count; index++)
            sees[index] = in_any_group(table, puzzle, index);
        for (int lane = 0; lane < batch_size(first, count); lane++)
            drop_lane(&sees[first + lane], lane);
    }
}

typedef enum { FIND_SINGLES, FIND_FILLED } group_question;

// Notes `by_group` where each has at most one member left, or else where one of them is placed.
// Returns where a group is empty, or else has two placed.
SPECIALISED lanes survey_groups(round_table *table, group_question question) {
    const uint16_t *up_to = table->puzzle->groups.groups_up_to;
    const plane_offset *seats = table->seats;
    lanes *planes = question == FIND_SINGLES ? table->removed : table->placed,
          *group = table->by_group;
    lanes broken = NO_LANES;
    UNROLLED(others, 9) {
        for (lanes *end = table->by_group + up_to[others + 1]; others > 0 && group < end;
             group++, seats += others + 1) {
            lanes all = *plane_at(planes, seats[0]), some = all, two = NO_LANES,
                  all_but_one = ALL_LANES;
            UNROLLED(i, others) {
                lanes member = *plane_at(planes, seats[i + 1]);
                all_but_one &= all | member;
                all &= member;
                two |= some & member;
                some |= member;
            }
            *group = question == FIND_SINGLES ? all_but_one : some;
            broken |= question == FIND_SINGLES ? all : two;
        }
    }
    return broken;
}

// Returns where that placed something new, if `comparing`.
SPECIALISED lanes place_singles(round_table *table, const braid_puzzle *puzzle, bool comparing) {
    lanes moved = NO_LANES;
    for (size_t index = 0, count = (size_t)puzzle->groups.candidate_count; index < count; index++) {
        lanes placed = in_any_group(table, puzzle, index) & ~table->removed[index];
        if (comparing)
            moved |= placed ^ table->placed[index];
        table->placed[index] = placed;
    }
    return moved;
}

enum { FEW_ROUNDS = 3 };

void gk_play_rounds(round_table *table, const braid_board *board, int part, int targets, int rounds,
                    breaking *found) {
    const braid_puzzle *puzzle = table->puzzle;
    size_t count = (size_t)puzzle->groups.candidate_count;
    const lanes *sees = table->sees[part];
    word_of_lanes live[TARGET_PARTS * LANE_WORDS] = {0};
    for (size_t first = 0; first < count; first += 64) {
        uint64_t found_live = 0;
        for (size_t index = first + 64 < count ? first + 64 : count; index-- > first;) {
            uint64_t is_there = is_live(puzzle, board, index);
            table->removed[index] = sees[index] | (is_there - 1);
            found_live += found_live + is_there;
        }
        live[first / 64] = found_live;
    }
    lanes playing;
    memcpy(&playing, &live[part * LANE_WORDS], sizeof playing);
    playing &= first_lanes(targets - part * LANES);
    lanes broken = survey_groups(table, FIND_SINGLES);
    found->count = 1;
    found->all = found->after[0] = broken & playing;
    for (int round = 0; round < rounds; round++) {
        // So few rounds seldom run out of singles, and it takes time to ask.
        if (round < FEW_ROUNDS)
            place_singles(table, puzzle, false);
        else if (!any_lane(place_singles(table, puzzle, true) & playing & ~broken))
            break;
        broken |= survey_groups(table, FIND_FILLED);
        for (size_t index = 0; index < count; index++)
            table->removed[index] |= in_any_group(table, puzzle, index) & ~table->placed[index];
        broken |= survey_groups(table, FIND_SINGLES);
        if (found->count < MOST_BREAKS)
            found->after[found->count++] = NO_LANES;
        found->after[found->count - 1] |= broken & playing & ~found->all;
        found->all = broken & playing;
    }
}
