// One test for subsets of every size, which costs less than the search for any large one.
//
// Let row a lead to row b when a has a candidate in the column of b's true one. That candidate
// belongs to some full matching of rows and columns exactly when b leads back to a. By Hall's
// theorem, those that belong to none are the ones that subsets remove.
#include "passes/matrix/matrix.h"

SPECIALISED void find_leads(const lanes *candidates, const lanes *truths, const uint8_t rows[9],
                            int column_step, lanes leads[restrict 9][9]) {
    for (int b = 0; b < 9; b++) {
        lanes truth[9];
        UNROLLED(column, 9)
            truth[column] = truths[rows[b] + column * column_step];
        UNROLLED(a, 9) {
            const lanes *row = candidates + rows[a];
            lanes sum = NO_LANES;
            UNROLLED(column, 9)
                sum |= truth[column] & row[column * column_step];
            leads[a][b] = sum;
        }
    }
}

static lanes has_one_way_path(lanes reaches[9][9]) {
    UNROLLED(via, 9) {
        UNROLLED(a, 9)
            UNROLLED(b, 9)
                if (a != via && b != via && a != b)
                    reaches[a][b] |= reaches[a][via] & reaches[via][b];
        FORGET_LOADS();
    }
    lanes one_way = NO_LANES;
    UNROLLED(a, 9)
        UNROLLED(b, a)
            one_way |= reaches[a][b] ^ reaches[b][a];
    return one_way;
}

lanes gk_unit_has_subsets(const lanes *places, const lanes *truths, const uint8_t cells[9]) {
    lanes leads[9][9];
    find_leads(places, truths, cells, SET_PLANES, leads);
    return has_one_way_path(leads);
}

lanes gk_digit_has_fish(const lanes rivals[CELLS], const lanes truths[CELLS]) {
    lanes leads[9][9];
    find_leads(rivals, truths, (const uint8_t[]){0, 9, 18, 27, 36, 45, 54, 63, 72}, 1, leads);
    return has_one_way_path(leads);
}
