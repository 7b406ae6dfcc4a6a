// Counting in every lane at once.
#pragma once

#include "simd/vector.h"

// The lanes in which at least one, and at least two, of some planes are set.
typedef struct {
    lanes one, two;
} census;

static inline census census_add(census so_far, lanes plane) {
    return (census){so_far.one | plane, so_far.two | (so_far.one & plane)};
}

// The lanes in which a plane is set apart from this one, which was counted too.
static inline lanes any_other(census all, lanes own) {
    return all.two | (all.one & ~own);
}

static inline census census_of_three(lanes a, lanes b, lanes c) {
    return (census){any_of_three(a, b, c), two_of_three(a, b, c)};
}

static inline census census_merge(census a, census b, census c) {
    census merged = census_of_three(a.one, b.one, c.one);
    merged.two |= any_of_three(a.two, b.two, c.two);
    return merged;
}

// Of nine planes: three groups, `group_step` apart, of three that are `step` apart.
SPECIALISED census census_of_nine(const lanes *first, int step, int group_step) {
    census groups[3];
    UNROLLED(group, 3) {
        const lanes *planes = first + group * group_step;
        groups[group] = census_of_three(planes[0], planes[step], planes[2 * step]);
    }
    return census_merge(groups[0], groups[1], groups[2]);
}

// Adds the nine planes of `set` to those of `sum`, in the lanes `where`.
SPECIALISED void add_where(lanes sum[9], lanes where, const lanes set[9]) {
    UNROLLED(i, 9)
        sum[i] |= where & set[i];
}

// A full adder.
typedef struct {
    lanes ones, twos;
} small_sum;

static inline small_sum sum_of_three(lanes a, lanes b, lanes c) {
    return (small_sum){odd_of_three(a, b, c), two_of_three(a, b, c)};
}

// How many of nine planes are set: ones + 2 * (twos[0] + twos[1]) + 4 * fours.
typedef struct {
    lanes ones, twos[2], fours;
} nine_sum;

SPECIALISED nine_sum sum_of_nine(const lanes planes[9]) {
    small_sum a = sum_of_three(planes[0], planes[1], planes[2]);
    small_sum b = sum_of_three(planes[3], planes[4], planes[5]);
    small_sum c = sum_of_three(planes[6], planes[7], planes[8]);
    small_sum low = sum_of_three(a.ones, b.ones, c.ones);
    small_sum high = sum_of_three(a.twos, b.twos, c.twos);
    return (nine_sum){low.ones, {low.twos, high.ones}, high.twos};
}

// The lanes in which more than `limit` of nine planes are set, for a limit of 1 to 4.
SPECIALISED lanes more_than(int limit, const lanes planes[9]) {
    nine_sum sum = sum_of_nine(planes);
    lanes some_twos = sum.twos[0] | sum.twos[1], both_twos = sum.twos[0] & sum.twos[1];
    switch (limit) {
    case 1:
        return sum.fours | some_twos;
    case 2:
        return sum.fours | both_twos | (some_twos & sum.ones);
    case 3:
        return sum.fours | both_twos;
    default:
        return (sum.fours & (some_twos | sum.ones)) | (both_twos & sum.ones);
    }
}

// Numbers are kept as planes, the lowest bit first. This one needs four.
SPECIALISED void count_nine(const lanes planes[9], lanes count[4]) {
    nine_sum sum = sum_of_nine(planes);
    lanes carry = sum.twos[0] & sum.twos[1];
    count[0] = sum.ones;
    count[1] = sum.twos[0] ^ sum.twos[1];
    count[2] = sum.fours ^ carry;
    count[3] = sum.fours & carry;
}

// Adds two numbers of `bits` planes, and returns the carry out.
SPECIALISED lanes add_numbers(const lanes *a, const lanes *b, int bits, lanes *sum) {
    lanes carry = NO_LANES;
    UNROLLED(bit, bits) {
        small_sum column = sum_of_three(a[bit], b[bit], carry);
        sum[bit] = column.ones;
        carry = column.twos;
    }
    return carry;
}

// Adds one in some lanes.
SPECIALISED void increment(lanes *number, int bits, lanes where) {
    UNROLLED(bit, bits) {
        lanes carry = number[bit] & where;
        number[bit] ^= where;
        where = carry;
    }
}

// Counts 81 planes, into a number that needs seven.
static inline void count_81(const lanes planes[81], lanes count[7]) {
    lanes nines[9][4], of_bit[9], part[4 + 3] = {0};
    UNROLLED(i, 9)
        count_nine(planes + 9 * i, nines[i]);
    // Each of the four bits of the nine counts is counted in its turn, and added in its place.
    UNROLLED(bit, 7)
        count[bit] = NO_LANES;
    UNROLLED(bit, 4) {
        UNROLLED(i, 9)
            of_bit[i] = nines[i][bit];
        count_nine(of_bit, part);
        add_numbers(count + bit, part, 7 - bit, count + bit);
    }
}

// The lanes in which a number is `least` or more.
SPECIALISED lanes at_least(const lanes *number, int bits, int least) {
    lanes enough = ALL_LANES;
    UNROLLED(bit, bits)
        enough = (least >> bit) & 1 ? enough & number[bit] : enough | number[bit];
    return enough;
}
