#include "scales/se/links.h"

void gk_se_find_links(link_graph *restrict graph, const se_puzzle *restrict s) {
    uint8_t home_of_group[GROUPS];
    uint16_t rival_digits[CELLS], nodes[CANDIDATES + 8];
    memcpy(rival_digits, s->marks.digits, sizeof rival_digits);
    size_t homes = 0, linked = 0;
    FOR_EACH_CELL_OF(cell, VECTOR_OF(s->board.open)) {
        int digit = true_digit(s, (int)cell);
        rival_digits[cell] ^= (uint16_t)(1U << digit);
        UNROLLED(kind, GROUP_KINDS)
            home_of_group[s->nodes[node_of((int)cell, digit)].groups[kind]] = (uint8_t)homes;
        graph->truths[homes++] = (gk_candidate){(uint8_t)cell, (uint8_t)digit};
    }
    size_t rivals = (size_t)list_nodes(s, rival_digits, nodes);
    for (size_t rival = 0; rival < rivals; rival++) {
        const uint16_t *groups = s->nodes[nodes[rival]].groups;
        linked_rival *links = &graph->linked[linked];
        unsigned any_strong = 0, none = NO_PARTNER + linked * GROUP_KINDS % NO_PARTNER_CHOICES;
        UNROLLED(kind, GROUP_KINDS) {
            unsigned home = home_of_group[groups[kind]];
            unsigned if_weak = -(unsigned)(count_bits(s->marks.groups[groups[kind]]) > 2);
            graph->rivals[rival].homes[kind] = links->homes[kind] = (uint8_t)home;
            // The mask picks `none` or `home`, as a branch would often be mispredicted.
            links->partners[kind] = (uint8_t)(home ^ ((home ^ (none + (unsigned)kind)) & if_weak));
            graph->partners[home][kind] = (uint16_t)(rival | if_weak); // NO_RIVAL is all ones.
            any_strong |= ~if_weak;
        }
        graph->rivals[rival].is = (gk_candidate){
            (uint8_t)groups[IN_CELL], (uint8_t)(nodes[rival] - groups[IN_CELL] * DIGITS)};
        links->rival = (uint16_t)rival;
        linked += any_strong & 1;
    }
    graph->home_count = (int)homes;
    graph->rival_count = (int)rivals;
    graph->linked_count = (int)linked;
}
