#include "scales/se/links.h"

#define EACH_BYTE(bits) (UINT32_C(0x01010101) * (bits))

void gk_se_find_links(link_graph *restrict graph, const se_puzzle *restrict s, unsigned digits) {
    uint8_t home_of_group[GROUPS];
    memset(home_of_group, NO_PARTNER, CELLS);
    cell_set truths = 0, places = 0;
    UNROLLED(digit, DIGITS) {
        cell_set wanted = s->board.places[digit] & -(cell_set)(digits >> digit & 1);
        truths |= wanted & s->truths[digit];
        places |= wanted;
    }
    size_t homes = 0, rivals = 0, linked = 0;
    FOR_EACH_CELL_OF(cell, VECTOR_OF(truths)) {
        int digit = true_digit(s, (int)cell);
        UNROLLED(kind, GROUP_KINDS) {
            size_t group = s->nodes[node_of((int)cell, digit)].groups[kind];
            home_of_group[group] =
                (uint8_t)(homes + (count_bits(s->marks.groups[group]) > 2 ? NO_PARTNER : 0));
        }
        graph->truths[homes++] = (gk_candidate){(uint8_t)cell, (uint8_t)digit};
    }
    uint16_t nodes[CANDIDATES + 8];
    FOR_EACH_CELL_OF(cell, VECTOR_OF(places)) {
        unsigned false_ones = s->marks.digits[cell] & digits & ~(1U << true_digit(s, (int)cell));
        rivals += (size_t)list_nodes_of(s, (int)cell, false_ones, nodes + rivals);
    }
    for (size_t rival = 0; rival < rivals; rival++) {
        const node_address *at = &s->nodes[nodes[rival]];
        uint32_t found = 0; // A byte for each group.
        UNROLLED(kind, GROUP_KINDS)
            found |= (uint32_t)home_of_group[at->groups[kind]] << 8 * kind;
        uint32_t own_homes = found & ~EACH_BYTE(NO_PARTNER);
        memcpy(graph->rivals[rival].homes, &own_homes, sizeof own_homes);
        graph->rivals[rival].is = at->is;
        graph->linked[linked].rival = (uint16_t)rival;
        memcpy(graph->linked[linked].homes, &own_homes, sizeof own_homes);
        memcpy(graph->linked[linked].partners, &found, sizeof found);
        linked += (found & EACH_BYTE(NO_PARTNER)) != EACH_BYTE(NO_PARTNER);
    }
    memset(graph->partners, UINT8_MAX, MOST_OPEN * sizeof *graph->partners);
    for (const linked_rival *links = graph->linked; links < graph->linked + linked; links++)
        UNROLLED(kind, GROUP_KINDS)
            graph->partners[links->partners[kind]][kind] = links->rival;
    graph->home_count = (int)homes;
    graph->rival_count = (int)rivals;
    graph->linked_count = (int)linked;
}
