// Chains of almost locked sets. A set that is robbed of one digit has all its others, and each of
// those robs the sets in which it sees every place of that digit.
//
// Each candidate is supposed true in turn, and the robberies are followed breadth first. Once a set
// is robbed of two digits, the two ways that led to it are the halves of a chain.
#include "passes/plain/almost_locked.h"
#include "passes/plain/chains.h"

enum { ALL_SETS = MAX_UNITS * MOST_SETS, DEEPEST = UINT8_MAX };

typedef struct {
    uint16_t by; // The set that robbed it, unless that was the victim.
    uint8_t digit;
    uint8_t depth; // The sets on the way here, with itself. Zero until it is robbed.
} robbery;

typedef struct {
    gk_finder *finder;
    subset sets[ALL_SETS];
    int starts[MAX_UNITS + 1];             // Of each unit's sets.
    uint16_t positions[MAX_UNITS][DIGITS]; // Each digit's places.

    uint64_t tried[MAX_UNITS][DIGITS][(1 << 9) / 64]; // A bit for each choice of safe places.
    robbery robbed[ALL_SETS];
    uint16_t queue[ALL_SETS];
    int queued;
    int length,
        meeting;    // Of the shortest chain so far: its sets, and the one that was robbed twice,
    robbery second; // the second time by this.
} set_graph;

static gk_set set_at(const set_graph *graph, int index) {
    int unit = 0;
    while (index >= graph->starts[unit + 1])
        unit++;
    return (gk_set){cells_at(graph->finder->geometry, unit, graph->sets[index].positions),
                    graph->sets[index].digits, unit};
}

// The candidates that see every place of a digit among the cells.
static cell_set in_sight(const gk_finder *finder, cell_set cells, int digit) {
    cell_set places = candidates_of(finder->board, digit);
    return seeing_all(finder->geometry, cells & places, places);
}

// Robs each set that has the digit in only these cells.
static void rob(set_graph *graph, cell_set cells, robbery how) {
    const gk_geometry *geometry = graph->finder->geometry;
    FOR_EACH_BIT(unit, units_of(geometry, cells)) {
        unsigned safe = graph->positions[unit][how.digit];
        FOR_EACH_BIT(position, safe)
            safe &= ~((unsigned)has_cell(cells, geometry->unit_cells[unit][position]) << position);
        // The same robbery by a later way, which is no shorter, would change nothing.
        uint64_t *tried = &graph->tried[unit][how.digit][safe / 64], bit = UINT64_C(1) << safe % 64;
        if (*tried & bit)
            continue;
        *tried |= bit;
        for (int i = graph->starts[unit]; i < graph->starts[unit + 1]; i++) {
            robbery *first = &graph->robbed[i];
            if (!(graph->sets[i].digits >> how.digit & 1) || graph->sets[i].positions & safe)
                continue;
            if (first->depth == 0) {
                *first = how;
                graph->queue[graph->queued++] = (uint16_t)i;
            } else if (first->digit != how.digit && first->depth + how.depth - 1 < graph->length) {
                graph->length = first->depth + how.depth - 1;
                graph->meeting = i;
                graph->second = how;
            }
        }
    }
}

static int find_chain(void *context, gk_candidate victim) {
    set_graph *graph = context;
    const gk_finder *finder = graph->finder;
    while (graph->queued > 0)
        graph->robbed[graph->queue[--graph->queued]].depth = 0;
    memset(graph->tried, 0, sizeof graph->tried);
    graph->length = finder->size + 1;
    rob(graph, in_sight(finder, only_cell(victim.cell), victim.digit),
        (robbery){0, victim.digit, 1});
    for (int i = 0; i < graph->queued; i++) {
        robbery own = graph->robbed[graph->queue[i]];
        if (2 * own.depth >= graph->length || own.depth == DEEPEST)
            break;
        gk_set set = set_at(graph, graph->queue[i]);
        FOR_EACH_BIT(digit, set.digits & ~(1U << own.digit))
            rob(graph, in_sight(finder, set.cells, digit),
                (robbery){graph->queue[i], (uint8_t)digit, (uint8_t)(own.depth + 1)});
    }
    return graph->length <= finder->size ? graph->length : 0;
}

// A link is drawn to the first of a set's places for the digit.
static gk_candidate node_of(const gk_finder *finder, gk_set set, int digit) {
    return candidate_at(first_cell(set.cells & candidates_of(finder->board, digit)), digit);
}

static void report_chain(void *context) {
    const set_graph *graph = context;
    gk_finder *finder = graph->finder;
    // Set n lies between the digits n and n + 1.
    gk_set sets[2 * DEEPEST] = {0};
    int digits[2 * DEEPEST + 1] = {0}, count = graph->length,
                             middle = graph->robbed[graph->meeting].depth - 1;
    for (int n = middle, at = graph->meeting; n >= 0; n--, at = graph->robbed[at].by) {
        sets[n] = set_at(graph, at);
        digits[n] = graph->robbed[at].digit;
    }
    robbery how = graph->second;
    for (int n = middle + 1; n <= count; n++, how = graph->robbed[how.by]) {
        digits[n] = how.digit;
        if (n < count)
            sets[n] = set_at(graph, how.by);
    }

    gk_link links[4 * DEEPEST];
    gk_step step = {
        .reason = {finder->pass == GRADOKU_ALS_XY_WING ? "ALS-XY-wing: " : "ALS chain: ",
                   "{digit0} is in the first or the last of these sets"},
        .sets = sets,
        .set_count = count,
        .links = links,
        .link_count = 2 * count - 1,
        .is_chain = true};
    for (int n = 0; n < count; n++) {
        gk_candidate from = node_of(finder, sets[n], digits[n]);
        if (n > 0)
            links[2 * n - 1] = weak_link(finder->geometry, links[2 * n - 2].to, from);
        links[2 * n] = strong_link(from, node_of(finder, sets[n], digits[n + 1]), sets[n].unit);
        add_cells(&step, sets[n].cells);
        ADD(step, digit, digits[n]);
        ADD(step, unit, sets[n].unit);
    }
    step.removals[*digits] = in_sight(finder, sets[0].cells | sets[count - 1].cells, *digits);
    gk_report_step(finder, &step);
}

void gk_plain_als_chain(gk_finder *finder) {
    set_graph graph;
    graph.finder = finder;
    graph.queued = graph.starts[0] = 0;
    for (int unit = 0; unit < finder->geometry->unit_count; unit++) {
        int start = graph.starts[unit];
        graph.starts[unit + 1] =
            start + gk_find_almost_locked(finder, unit, DIGITS, graph.sets + start);
        for (int digit = 0; digit < DIGITS; digit++) {
            graph.positions[unit][digit] = 0;
            for (int position = 0; position < 9; position++)
                if (has_candidate(
                        finder->board,
                        candidate_at(finder->geometry->unit_cells[unit][position], digit)))
                    graph.positions[unit][digit] |= (uint16_t)(1U << position);
        }
    }
    memset(graph.robbed, 0, (size_t)graph.starts[finder->geometry->unit_count] * sizeof(robbery));
    gk_report_chains(finder, &(chain_source){find_chain, report_chain, &graph});
}
