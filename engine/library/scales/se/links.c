#include "scales/se/links.h"

#define EACH_BYTE(bits) (UINT32_C(0x01010101) * (bits))

void gk_se_find_links(link_graph *restrict graph, const se_puzzle *restrict s) {
    uint8_t home_of_group[GROUPS];
    uint16_t rival_digits[CELLS], nodes[CANDIDATES + 8];
    memcpy(rival_digits, s->marks.digits, sizeof rival_digits);
    size_t homes = 0, linked = 0;
    FOR_EACH_CELL_OF(cell, VECTOR_OF(s->board.open)) {
        int digit = true_digit(s, (int)cell);
        rival_digits[cell] ^= (uint16_t)(1U << digit);
        UNROLLED(kind, GROUP_KINDS) {
            size_t group = s->nodes[node_of((int)cell, digit)].groups[kind];
            home_of_group[group] =
                (uint8_t)(homes + (count_bits(s->marks.groups[group]) > 2 ? NO_PARTNER : 0));
        }
        graph->truths[homes++] = (gk_candidate){(uint8_t)cell, (uint8_t)digit};
    }
    size_t rivals = (size_t)list_nodes(s, rival_digits, nodes);
    for (size_t rival = 0; rival < rivals; rival++) {
        const uint16_t *groups = s->nodes[nodes[rival]].groups;
        uint32_t found = 0; // A byte for each group.
        UNROLLED(kind, GROUP_KINDS)
            found |= (uint32_t)home_of_group[groups[kind]] << 8 * kind;
        uint32_t own_homes = found & ~EACH_BYTE(NO_PARTNER);
        memcpy(graph->rivals[rival].homes, &own_homes, sizeof own_homes);
        graph->rivals[rival].is = (gk_candidate){
            (uint8_t)groups[IN_CELL], (uint8_t)(nodes[rival] - groups[IN_CELL] * DIGITS)};
        graph->linked[linked].rival = (uint16_t)rival;
        memcpy(graph->linked[linked].homes, &own_homes, sizeof own_homes);
        memcpy(graph->linked[linked].partners, &found, sizeof found);
        linked += (found & EACH_BYTE(NO_PARTNER)) != EACH_BYTE(NO_PARTNER);
    }
    memset(graph->partners, UINT8_MAX, homes * sizeof *graph->partners);
    for (const linked_rival *links = graph->linked; links < graph->linked + linked; links++)
        UNROLLED(kind, GROUP_KINDS)
            graph->partners[links->partners[kind]][kind] = links->rival;
    graph->home_count = (int)homes;
    graph->rival_count = (int)rivals;
    graph->linked_count = (int)linked;
}
