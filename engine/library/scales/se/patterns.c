// The patterns that a stalled trace tries first.
//
// In each, one or two groups are confined to as many others, which cover them. The covering groups
// then lose the rest of their members. No pattern has victims on the base, so only those are looked
// for in which the trace has changed a confined group.
#include "scales/se/trace.h"

// In the sequence in which they are tried.
typedef enum { LOCKED, HIDDEN_PAIR, NAKED_PAIR, X_WING } pattern_kind;

typedef struct {
    uint32_t turn; // By its kind, and then by how early a scan for that kind would meet it.
    uint16_t confined[2], cover[2]; // Locked candidates have one of each, and give it twice.
    uint16_t shared;                // The positions in the confined groups that are covered.
} pattern;

enum { TURNS_OF_A_KIND = 1 << 24, PAIR_MASKS = 1 << 9 };

// Sorted by turn. A group pairs with at most eight others in each of three ways.
typedef struct {
    const se_puzzle *s;
    const pencil_marks *marks;
    int count;
    pattern found[3 * GROUPS * 8];
} pattern_list;

// Lists a pattern if it has victims: if the covering groups have more members than the confined.
static void note(pattern_list *list, pattern_kind kind, int turn, int first, int second,
                 int first_cover, int second_cover, unsigned shared) {
    const uint16_t *groups = list->marks->groups;
    if (count_bits(groups[first_cover]) + count_bits(groups[second_cover]) <=
        2 * count_bits(groups[first]))
        return;
    pattern next = {(uint32_t)then_by((int)kind, turn, TURNS_OF_A_KIND),
                    {(uint16_t)first, (uint16_t)second},
                    {(uint16_t)first_cover, (uint16_t)second_cover},
                    (uint16_t)shared};
    int place = list->count++;
    for (; place > 0 && list->found[place - 1].turn > next.turn; place--)
        list->found[place] = list->found[place - 1];
    list->found[place] = next;
}

static void note_locked(pattern_list *list, int group) {
    enum { BOX_TO_COLUMN, BOX_TO_ROW, COLUMN_TO_BOX, ROW_TO_BOX }; // As they are scanned.
    unsigned spots = list->marks->groups[group];
    int cover = covering_group(list->s, group, spots);
    int digit = digit_of_group(group), unit = unit_of_group(group), target = unit_of_group(cover);
    int direction = unit >= FIRST_BOX ? (target < FIRST_COLUMN ? BOX_TO_ROW : BOX_TO_COLUMN)
                                      : (unit < FIRST_COLUMN ? ROW_TO_BOX : COLUMN_TO_BOX);
    int turn_of_units = then_by(then_by(direction, unit % 9, 9), target % 9, 9);
    int first = lowest_bit(spots);
    note(list, LOCKED, then_by(turn_of_units, digit, DIGITS), group, group, cover, cover,
         direction == BOX_TO_COLUMN ? (unsigned)LEFT_OF_BOX << first % 3 : third_around(first));
}

// Within one part of a scan, pairs of cells, digits or lines go by their bit masks.
static int turn_of_pair(int part, int one, int other) {
    return then_by(part, 1 << one | 1 << other, PAIR_MASKS);
}

// Those of nine groups, `step` apart, that have just these members.
SPECIALISED unsigned find_twins(const uint16_t *first, int step, unsigned members) {
    unsigned twins = 0;
    UNROLLED(i, 9)
        twins |= (unsigned)(first[i * step] == members) << i;
    return twins;
}

// A digit with two spots makes a hidden pair with another digit that has the same two, and an
// X-wing with a parallel line that has.
static void find_two_spots(pattern_list *list, int group) {
    const se_puzzle *s = list->s;
    unsigned spots = list->marks->groups[group];
    int digit = digit_of_group(group), unit = unit_of_group(group), low = lowest_bit(spots),
        high = second_bit(spots);
    unsigned digits = find_twins(&list->marks->groups[group_of(0, unit)], CLASSIC_UNITS, spots);
    FOR_EACH_BIT(twin, digits ^ 1U << digit)
        if (open_cells_in(s, unit) >= 5)
            note(list, HIDDEN_PAIR, turn_of_pair(unit_in_scan(unit), digit, twin), group,
                 group_of(twin, unit), cell_at(s, unit, low), cell_at(s, unit, high), spots);
    bool is_row = unit < FIRST_COLUMN; // Columns are scanned first.
    int line = unit % 9, parallel = unit - line, crossing = is_row ? FIRST_COLUMN : FIRST_ROW;
    FOR_EACH_BIT(twin, find_twins(&list->marks->spots[digit][parallel], 1, spots) & ~(1U << line) &
                           -(unsigned)(unit < FIRST_BOX))
        note(list, X_WING, then_by(turn_of_pair(is_row, line, twin), digit, DIGITS), group,
             group_of(digit, parallel + twin), group_of(digit, crossing + low),
             group_of(digit, crossing + high), spots);
}

static void find_naked_pairs(pattern_list *list, int cell) {
    const se_puzzle *s = list->s;
    unsigned digits = list->marks->digits[cell];
    int low = lowest_bit(digits), high = second_bit(digits);
    UNROLLED(i, 3) {
        int unit = s->addresses[cell].units[i], own = s->addresses[cell].positions[i];
        FOR_EACH_BIT(position,
                     (list->marks->spots[low][unit] & list->marks->spots[high][unit]) ^ 1U << own)
            if (list->marks->digits[cell_at(s, unit, position)] == digits &&
                open_cells_in(s, unit) >= 4)
                note(list, NAKED_PAIR, turn_of_pair(unit_in_scan(unit), own, position), cell,
                     cell_at(s, unit, position), group_of(low, unit), group_of(high, unit), digits);
    }
}

static void apply(trace *t, const chain_base *base, const pattern *found) {
    node_set doomed = {0};
    UNROLLED(i, 2)
        FOR_EACH_BIT(position, t->marks.groups[found->cover[i]])
            add_node(&doomed, base->s->members[found->cover[i]][position]);
    gk_se_begin_inference(t);
    UNROLLED(i, 2) {
        FOR_EACH_BIT(position, t->marks.groups[found->confined[i]])
            drop_node(&doomed, base->s->members[found->confined[i]][position]);
        gk_se_add_losses(t, base, found->confined[i], ~(unsigned)found->shared);
    }
    uint16_t victims[2 * 9];
    int count = 0;
    FOR_EACH_NODE(node, doomed)
        victims[count++] = (uint16_t)node;
    gk_se_add_victims(t, base, victims, count);
}

void gk_se_add_patterns(trace *t, const chain_base *base) {
    for (int group = 0; group < GROUP_ROOM; group++)
        t->marks.groups[group] &= (uint16_t)~FILLED;
    uint16_t changed[GROUPS];
    size_t count = gk_se_list_small_groups(&t->marks, &base->marks, true, changed);
    pattern_list list;
    list.s = base->s;
    list.marks = &t->marks;
    list.count = 0;
    // The groups are sorted into lists without a branch, as each would be a coin toss.
    uint16_t locked[GROUPS], pair_cells[CELLS + 1], two_spots[GROUPS];
    size_t lockeds = 0, cells = 0, twos = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t group = locked[lockeds] = pair_cells[cells] = two_spots[twos] = changed[i];
        unsigned members = t->marks.groups[group];
        int size = count_bits(members);
        lockeds += count_bits(t->marks.groups[covering_group(base->s, group, members)]) > size;
        cells += (size == 2) & (group < CELLS);
        twos += (size == 2) & (group >= CELLS);
    }
    for (size_t i = 0; i < lockeds; i++)
        note_locked(&list, locked[i]);
    for (size_t i = 0; i < twos && !lockeds; i++)
        find_two_spots(&list, two_spots[i]);
    for (size_t i = 0; i < cells && !lockeds; i++)
        find_naked_pairs(&list, pair_cells[i]);
    int before = t->false_count;
    for (const pattern *each = list.found; each < list.found + list.count; each++) {
        if (t->false_count > before &&
            each[0].turn / TURNS_OF_A_KIND != each[-1].turn / TURNS_OF_A_KIND)
            break; // An earlier kind has found victims.
        apply(t, base, each);
    }
}
