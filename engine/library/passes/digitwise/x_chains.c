// Chains on one digit: turbot fish and X-chains.
//
// This follows the reasoning in passes/solo/aic.c, which uses the solution. One digit has only
// nine true places, one in each row, so its whole graph fits in 9 x 9 matrices of planes, indexed
// by those rows. Call the other places rivals. A rival that is supposed true knocks out the true
// places that it sees; a true place knocked out forces on its partners, the rivals strongly linked
// to it.
#include "passes/digitwise/digits.h"
#include "simd/counting.h"

// The rows that a unit touches.
static inline int first_row_of(const gk_geometry *geometry, int unit) {
    return row_of(geometry->unit_cells[unit][0]);
}

static inline int last_row_of(const gk_geometry *geometry, int unit) {
    return row_of(geometry->unit_cells[unit][8]);
}

SPECIALISED lanes overlap(const row_set a, const row_set b) {
    lanes common = NO_LANES;
    UNROLLED(row, 9)
        common |= a[row] & b[row];
    return common;
}

// For a table with nine planes for each unit, the union of those of one cell's units. The table's
// last entry, which stands for no unit, must be clear.
SPECIALISED void gather_from_units(const gk_geometry *geometry, int cell,
                                   lanes table[MAX_UNITS + 1][9], lanes gathered[9]) {
    const uint8_t *units = geometry->cell_units[cell];
    UNROLLED(i, 9)
        gathered[i] = table[units[0]][i] | table[units[1]][i] | table[units[2]][i];
    if (geometry->diagonal)
        UNROLLED(i, 9)
            gathered[i] |= table[units[3]][i] | table[units[4]][i];
}

static void find_partners(digit_batch *batch) {
    const gk_geometry *geometry = batch->geometry;
    digit_graph *graph = &batch->graph;
    row_set linked[MAX_UNITS + 1];
    memset(graph->owner, 0, sizeof graph->owner);
    memset(linked[MAX_UNITS], 0, sizeof(row_set));
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        census rivals = {0};
        UNROLLED(position, 9) {
            int cell = geometry->unit_cells[unit][position];
            rivals = census_add(rivals, batch->rivals[cell]);
            graph->owner[unit][geometry->cell_units[cell][0]] |= batch->truths[cell];
        }
        UNROLLED(row, 9)
            linked[unit][row] = graph->owner[unit][row] & rivals.one & ~rivals.two;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        row_set nearby;
        gather_from_units(geometry, cell, linked, nearby);
        UNROLLED(row, 9)
            graph->forces[cell][row] = nearby[row] & batch->rivals[cell];
    }
}

// Finds what each true place's partners see.
static void follow_partners(digit_graph *graph, const gk_geometry *geometry) {
    row_set partners_in[MAX_UNITS + 1];
    memset(partners_in[MAX_UNITS], 0, sizeof(row_set));
    memset(graph->clashes, 0, sizeof graph->clashes);
    memset(graph->knocks_out, 0, sizeof graph->knocks_out);
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        const uint8_t *cells = geometry->unit_cells[unit];
        // Without diagonals, two partners of one place can meet only in its box.
        bool may_meet = unit >= FIRST_BOX || geometry->diagonal;
        for (int row = 0; row < 9; row++) {
            census partners = {0};
            UNROLLED(position, 9)
                partners = census_add(partners, graph->forces[cells[position]][row]);
            partners_in[unit][row] = partners.one;
            if (may_meet)
                graph->clashes[row][row] |= partners.two;
        }
        for (int row = first_row_of(geometry, unit); row <= last_row_of(geometry, unit); row++)
            UNROLLED(source, 9)
                graph->knocks_out[source][row] |=
                    partners_in[unit][source] & graph->owner[unit][row];
    }
    // Leaving out a place's own partners loses only those that meet, which were noted above.
    for (int cell = 0; cell < CELLS; cell++) {
        row_set nearby;
        gather_from_units(geometry, cell, partners_in, nearby);
        UNROLLED(row, 9)
            graph->opposes[cell][row] = nearby[row] & ~graph->forces[cell][row];
    }
    UNROLLED(s, 9) {
        row_set clashing = {0};
        for (int cell = 0; s > 0 && cell < CELLS; cell++)
            UNROLLED(t, s)
                clashing[t] |= graph->opposes[cell][s] & graph->forces[cell][t];
        UNROLLED(t, s)
            graph->clashes[s][t] = graph->clashes[t][s] = clashing[t];
    }
}

// Turns single steps into paths of any length.
static void extend_paths(row_set reaches[9], row_set clashes[9]) {
    for (int via = 0; via < 9; via++)
        for (int row = 0; row < 9; row++)
            add_where(reaches[row], reaches[row][via], reaches[via]);
    row_set threatens[9];
    for (int s = 0; s < 9; s++) {
        row_set sum = {0};
        for (int via = 0; via < 9; via++)
            add_where(sum, reaches[s][via], clashes[via]);
        UNROLLED(t, 9)
            threatens[s][t] = sum[t];
    }
    for (int s = 0; s < 9; s++)
        for (int t = 0; t <= s; t++)
            clashes[s][t] = clashes[t][s] = overlap(threatens[s], reaches[t]);
}

// For each unit, the matrix's row for the true place there.
static void select_by_owner(const digit_graph *graph, const gk_geometry *geometry,
                            row_set matrix[9], row_set selected[MAX_UNITS + 1]) {
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        row_set sum = {0};
        for (int row = first_row_of(geometry, unit); row <= last_row_of(geometry, unit); row++)
            add_where(sum, graph->owner[unit][row], matrix[row]);
        UNROLLED(row, 9)
            selected[unit][row] = sum[row];
    }
    memset(selected[MAX_UNITS], 0, sizeof(row_set));
}

// A rival is refuted if it forces on one that sees it, or two that see each other.
static void find_refuted(digit_batch *batch, row_set reaches[9], row_set clashes[9],
                         lanes victims[CELLS]) {
    const gk_geometry *geometry = batch->geometry;
    digit_graph *graph = &batch->graph;
    row_set reached_from[MAX_UNITS + 1], clashing_with[MAX_UNITS + 1];
    select_by_owner(graph, geometry, reaches, reached_from);
    select_by_owner(graph, geometry, clashes, clashing_with);
    for (int cell = 0; cell < CELLS; cell++) {
        row_set reached, seen, clashing;
        gather_from_units(geometry, cell, reached_from, reached);
        lanes refuted = overlap(reached, graph->opposes[cell]);
        gather_from_units(geometry, cell, graph->owner, seen);
        gather_from_units(geometry, cell, clashing_with, clashing);
        victims[cell] = (refuted | overlap(seen, clashing)) & batch->rivals[cell];
    }
}

static digit_graph *graph_of(digit_batch *batch) {
    if (!batch->has_graph) {
        find_partners(batch);
        follow_partners(&batch->graph, batch->geometry);
        for (int row = 0; row < 9; row++)
            batch->graph.knocks_out[row][row] = ALL_LANES;
    }
    batch->has_graph = true;
    return &batch->graph;
}

// With two strong links there is room for one step from place to place, or else for a clash.
const lanes *gk_chain_victims(digit_batch *batch, bool any_length) {
    if (!batch->has_chain_victims[any_length]) {
        const digit_graph *graph = graph_of(batch);
        row_set reaches[9], clashes[9];
        memcpy(reaches, graph->knocks_out, sizeof reaches);
        memcpy(clashes, graph->clashes, sizeof clashes);
        if (any_length)
            extend_paths(reaches, clashes);
        find_refuted(batch, reaches, clashes, batch->chain_victims[any_length]);
    }
    batch->has_chain_victims[any_length] = true;
    return batch->chain_victims[any_length];
}

void gk_turbot_fish(digit_batch *batch) {
    memcpy(batch->victims, gk_chain_victims(batch, false), CELLS * sizeof(lanes));
}

void gk_x_chain(digit_batch *batch) {
    memcpy(batch->victims, gk_chain_victims(batch, true), CELLS * sizeof(lanes));
}
