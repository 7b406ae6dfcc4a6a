// Chains whose nodes may be groups: a digit's two or three places in a triad.
//
// Each lane supposes one rival true. As in aic.c, it is enough to follow the false nodes that this
// forces on: the rival is refuted if some node is then both on and off.
#include "passes/solo/position.h"

// A candidate has a strong link in each of six groups at most, and a group has fewer.
enum { NODES_EACH = CELLS + MAX_TRIADS, MOST_NODES = DIGITS * NODES_EACH, MAX_PARTNERS = 6 };
enum { MOST_WEAK_LINKS = 8192 };

typedef struct {
    cell_vector cells, sight;
    uint16_t partners[MAX_PARTNERS];
    uint8_t partner_count, digit, cell; // The last is CELLS for a group.
    bool is_false;
} node;

// Only the candidates with a strong link are nodes. Those of a digit lie together.
typedef struct {
    position *at;
    int count, starts[DIGITS + 1];
    uint16_t numbers[CELLS + 1][DIGITS]; // Of candidates.
    uint16_t in_cell[CELLS + 1];         // The digits that are nodes.
    node nodes[MOST_NODES];
    // Each false node, with those that are weakly linked to it.
    int false_count;
    uint16_t falses[MOST_NODES], ends[MOST_NODES],
        neighbours[MOST_WEAK_LINKS + NODES_EACH + DIGITS];
    lanes on[MOST_NODES], off[MOST_NODES];
} node_graph;

static int add_node(node_graph *graph, int digit, cell_set cells, cell_set sight, int cell) {
    graph->nodes[graph->count] =
        (node){(cell_vector)cells, (cell_vector)sight, .digit = (uint8_t)digit, (uint8_t)cell,
               !(cells & graph->at->truths[digit])};
    return graph->count++;
}

static int node_at(node_graph *graph, int cell, int digit) {
    if (!(graph->in_cell[cell] >> digit & 1))
        graph->numbers[cell][digit] = (uint16_t)add_node(graph, digit, only_cell(cell),
                                                         graph->at->geometry->peers[cell], cell);
    graph->in_cell[cell] |= (uint16_t)(1U << digit);
    return graph->numbers[cell][digit];
}

static void link_nodes(node_graph *graph, int one, int other) {
    graph->nodes[one].partners[graph->nodes[one].partner_count++] = (uint16_t)other;
    graph->nodes[other].partners[graph->nodes[other].partner_count++] = (uint16_t)one;
}

static void link_groups(node_graph *graph, int digit, cell_set places) {
    const gk_geometry *geometry = graph->at->geometry;
    int in_unit[UNIT_SLOTS][8], counts[UNIT_SLOTS] = {0};
    for (const gk_triad *triad = geometry->triads; triad < geometry->triads + geometry->triad_count;
         triad++) {
        cell_set cells = places & triad->cells;
        if (!(cells & (cells - 1)))
            continue;
        cell_set sight =
            (geometry->unit_sets[triad->line] | geometry->unit_sets[triad->box]) & ~cells;
        if (geometry->diagonal) {
            sight = ALL_CELLS;
            FOR_EACH_CELL(cell, cells)
                sight &= geometry->peers[cell];
        }
        int group = add_node(graph, digit, cells, sight, CELLS);
        UNROLLED(side, 2) {
            int unit = side ? triad->box : triad->line;
            cell_set rest = places & geometry->unit_sets[unit] & ~cells;
            if (!rest)
                continue;
            if (is_one_cell(rest))
                link_nodes(graph, group, node_at(graph, first_cell(rest), digit));
            for (int i = 0; i < counts[unit]; i++)
                if (!(rest & ~(cell_set)graph->nodes[in_unit[unit][i]].cells))
                    link_nodes(graph, group, in_unit[unit][i]);
            in_unit[unit][counts[unit]++] = group;
        }
    }
}

static void list_nodes(node_graph *graph) {
    const position *at = graph->at;
    cell_set pairs = gk_cells_with(at->board, 2);
    memset(graph->in_cell, 0, sizeof graph->in_cell);
    graph->count = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set places = candidates_of(at->board, digit);
        graph->starts[digit] = graph->count;
        FOR_EACH_CELL(cell, places & pairs)
            node_at(graph, cell, digit);
        FOR_EACH_BIT(unit, at->graph.strong_for_digit[digit] & ~(1U << CELL_BIT)) {
            cell_set two = places & at->geometry->unit_sets[unit];
            link_nodes(graph, node_at(graph, first_cell(two), digit),
                       node_at(graph, last_cell(two), digit));
        }
        link_groups(graph, digit, places);
    }
    graph->starts[DIGITS] = graph->count;
    FOR_EACH_CELL(cell, pairs) {
        unsigned digits = graph->in_cell[cell];
        link_nodes(graph, graph->numbers[cell][__builtin_ctz(digits)],
                   graph->numbers[cell][31 - __builtin_clz(digits)]);
    }
}

// False if there are too many.
static bool list_weak_links(node_graph *graph) {
    int end = graph->false_count = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        uint16_t linked[NODES_EACH], falses[NODES_EACH];
        int linked_count = 0, false_count = 0;
        for (int number = graph->starts[digit]; number < graph->starts[digit + 1]; number++) {
            const node *some = &graph->nodes[number];
            linked[linked_count] = falses[false_count] = (uint16_t)number;
            linked_count += some->partner_count > 0;
            false_count += (some->partner_count > 0) & some->is_false;
        }
        for (int i = 0; i < false_count; i++) {
            const node *some = &graph->nodes[falses[i]];
            for (int k = 0; k < linked_count; k++) {
                graph->neighbours[end] = linked[k];
                end += !any_cell(graph->nodes[linked[k]].cells & ~some->sight);
            }
            FOR_EACH_BIT(other, graph->in_cell[some->cell] & ~(1U << digit))
                graph->neighbours[end++] = graph->numbers[some->cell][other];
            graph->falses[graph->false_count] = falses[i];
            graph->ends[graph->false_count++] = (uint16_t)end;
            if (end > MOST_WEAK_LINKS)
                return false;
        }
    }
    return true;
}

// Turns off what each rival is weakly linked to.
static void suppose(node_graph *graph, const gk_candidate *rivals, int count) {
    lanes in_cell[CELLS + 1] = {0}, with_digit[DIGITS] = {0};
    for (int lane = 0; lane < count; lane++) {
        add_lane(&in_cell[rivals[lane].cell], lane);
        add_lane(&with_digit[rivals[lane].digit], lane);
    }
    for (int number = 0; number < graph->count; number++) {
        const node *some = &graph->nodes[number];
        lanes in_sight = NO_LANES;
        cell_set seen = (cell_set)some->sight & graph->at->board->places[some->digit];
        FOR_EACH_CELL(cell, some->partner_count ? seen & ~graph->at->truths[some->digit] : 0)
            in_sight |= in_cell[cell];
        graph->off[number] =
            (in_sight & with_digit[some->digit]) | (in_cell[some->cell] & ~with_digit[some->digit]);
        graph->on[number] = NO_LANES;
    }
}

static inline lanes off_partners(const node_graph *graph, int number) {
    lanes off = NO_LANES;
    for (int i = 0; i < graph->nodes[number].partner_count; i++)
        off |= graph->off[graph->nodes[number].partners[i]];
    return off;
}

static lanes find_refuted(node_graph *graph) {
    for (lanes added = ALL_LANES; any_lane(added);) {
        added = NO_LANES;
        for (int i = 0, link = 0; i < graph->false_count; i++) {
            lanes on = off_partners(graph, graph->falses[i]);
            added |= on & ~graph->on[graph->falses[i]];
            graph->on[graph->falses[i]] = on;
            for (; link < graph->ends[i]; link++)
                graph->off[graph->neighbours[link]] |= on;
        }
    }
    lanes refuted = NO_LANES;
    for (int number = 0; number < graph->count; number++)
        refuted |= graph->off[number] & off_partners(graph, number);
    return refuted;
}

bool gk_grouped_aic(position *at) {
    const candidate_graph *candidates = graph_at(at);
    node_graph whole, *graph = &whole;
    graph->at = at;
    list_nodes(graph);
    if (!list_weak_links(graph))
        return apply_plainly(at, GRADOKU_GROUPED_AIC);
    bool fired = false;
    for (int first = 0; first < candidates->rival_count; first += LANES) {
        suppose(graph, candidates->rivals + first, batch_size(first, candidates->rival_count));
        lanes refuted = find_refuted(graph);
        fired |= any_lane(refuted);
        FOR_EACH_LANE(lane, refuted)
            remove_rival(at->board, candidates->rivals[first + lane]);
    }
    return fired;
}
