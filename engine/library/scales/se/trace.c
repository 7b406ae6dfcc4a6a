#include "scales/se/trace.h"

void gk_se_set_base(chain_base *base, const se_puzzle *s, const pencil_marks *marks,
                    link_rules rules) {
    base->s = s;
    base->marks = *marks;
    base->rules = rules;
    base->most_nodes = INT_MAX;
    memset(base->neighbour_counts, 0, sizeof base->neighbour_counts);
}

static void list_neighbours(chain_base *base, size_t node) {
    const node_address *at = &base->s->nodes[node];
    uint16_t *list = base->neighbours[node];
    int count = 0;
    for (int kind = base->rules == ONE_DIGIT ? IN_BOX : IN_CELL; kind < GROUP_KINDS; kind++)
        FOR_EACH_BIT(position, base->marks.groups[at->groups[kind]] & at->fresh[kind])
            list[count++] = base->s->members[at->groups[kind]][position];
    UNROLLED(i, 4)
        list[count + i] = NO_NODE;
    base->neighbour_counts[node] = (uint8_t)(count ? count : 1);
}

inference *gk_se_begin_inference(trace *t) {
    inference *next = &t->inferences[t->inference_count];
    *next = (inference){.reason = NO_REASON};
    return next;
}

// A table of single bits spares a write to memory between the vector operations.
SPECIALISED void add_with_node(node_set *set, const node_set *more, const se_puzzle *s,
                               size_t node) {
    UNROLLED(i, NODE_VECTORS) {
        lanes own;
        memcpy(&own, only_node(s, node) + (size_t)i * sizeof own, sizeof own);
        set->vectors[i] |= more->vectors[i] | own;
    }
}

SPECIALISED void add_parents(inference *next, const trace *t, const se_puzzle *s, size_t group,
                             unsigned positions) {
    FOR_EACH_BIT(position, positions) {
        size_t parent = s->members[group][position];
        const inference *earlier = inference_of(t, t->states[parent]);
        add_with_node(&next->nodes, &earlier->nodes, s, parent);
        next->least_inner =
            earlier->least_inner > next->least_inner ? earlier->least_inner : next->least_inner;
    }
}

static inline node_state end_inference(trace *t, node_state value) {
    inference *next = &t->inferences[t->inference_count];
    int size = 0;
    UNROLLED(word, NODE_WORDS)
        size += __builtin_popcountll(next->nodes.words[word]);
    next->size = (uint16_t)size;
    return (node_state)(t->inference_count++ << VALUE_BITS | value);
}

void gk_se_add_losses(trace *t, const chain_base *base, int group, unsigned positions) {
    add_parents(&t->inferences[t->inference_count], t, base->s, (size_t)group,
                positions & base->marks.groups[group] & ~(unsigned)t->marks.groups[group]);
}

// Sukaku Explainer reads a hint's cells from a hash table, which it keeps under three quarters
// full.
static void sort_as_hashed(uint16_t *victims, int count) {
    int cells = 1, buckets = 16;
    for (int i = 1; i < count; i++)
        cells += victims[i] / DIGITS != victims[i - 1] / DIGITS;
    while (4 * cells > 3 * buckets)
        buckets *= 2;
    for (int i = 1; i < count; i++) {
        uint16_t victim = victims[i];
        int place = i;
        for (; place > 0 && victims[place - 1] / DIGITS % buckets > victim / DIGITS % buckets;
             place--)
            victims[place] = victims[place - 1];
        victims[place] = victim;
    }
}

void gk_se_add_victims(trace *t, const chain_base *base, uint16_t *victims, int count) {
    if (base->s->is_sukaku)
        sort_as_hashed(victims, count);
    inference *added = &t->inferences[t->inference_count];
    node_state state = end_inference(t, IS_FALSE);
    added->least_inner += added->inner_size;
    int before = t->false_count;
    for (int i = 0; i < count && added->size > 0; i++) {
        if (t->states[victims[i]])
            continue;
        t->states[victims[i]] = state;
        t->falses[t->false_count++] = victims[i];
        if (added->inner_size)
            add_node(&t->by_inner_chains, victims[i]);
    }
    if (t->false_count == before)
        t->inference_count--;
    t->useful_falses = t->false_count;
}

// Each of these returns false if it has met a contradiction.

static inline bool conclude_true(trace *t, const chain_base *base, size_t group, unsigned last) {
    size_t node = base->s->members[group][lowest_bit(last)];
    if (t->states[node] & IS_TRUE)
        return true;
    inference next = {.reason = (uint16_t)group};
    add_with_node(&next.nodes, &next.nodes, base->s, node);
    add_parents(&next, t, base->s, group, base->marks.groups[group] ^ last);
    t->inferences[t->inference_count] = next;
    node_state state = end_inference(t, IS_TRUE);
    if (t->states[node]) {
        t->clash = (int)node;
        t->clash_state = state;
        return false;
    }
    t->states[node] = state;
    t->trues[t->true_count++] = (uint16_t)node;
    return true;
}

static inline bool follow_true(trace *t, chain_base *base, size_t node) {
    if (!base->neighbour_counts[node])
        list_neighbours(base, node);
    node_state state = t->states[node] ^ VALUE; // The same inference, but IS_FALSE.
    size_t count = (size_t)t->false_count;
    const uint16_t *list = base->neighbours[node], *end = list + base->neighbour_counts[node];
    for (; list < end; list += 4) {
        UNROLLED(i, 4) {
            uint16_t other = list[i];
            node_state known = t->states[other];
            if (__builtin_expect(known & IS_TRUE, 0)) {
                t->false_count = (int)count;
                t->clash = other;
                t->clash_state = state;
                return false;
            }
            // Only an unknown node becomes false and joins the list. A branch would be slower.
            node_state if_unknown = (node_state)(0 - (known == 0));
            t->states[other] = known | (state & if_unknown);
            t->falses[count] = other;
            count += known == 0;
        }
    }
    t->false_count = (int)count;
    // A proof that goes on from these nodes adds at least one, and one more for its other branch.
    t->useful_falses = proof_size(t, state) + 2 <= base->most_nodes ? (int)count : t->useful_falses;
    UNROLLED(kind, GROUP_KINDS)
        t->marks.groups[base->s->nodes[node].groups[kind]] |= FILLED;
    return true;
}

SPECIALISED bool follow_false(trace *t, const chain_base *base, link_rules rules, size_t node) {
    const node_address *at = &base->s->nodes[node];
    UNROLLED(kind, GROUP_KINDS) {
        if (kind == IN_CELL && rules == ONE_DIGIT)
            continue;
        size_t group = at->groups[kind];
        unsigned left = t->marks.groups[group] & at->others[kind];
        if (rules != STATIC_LINKS)
            t->marks.groups[group] = (uint16_t)left;
        if (count_bits(left) == 1 && !conclude_true(t, base, group, left))
            return false;
    }
    return true;
}

SPECIALISED void follow(trace *t, chain_base *base, link_rules rules) {
    for (;;) {
        while (t->next_true < t->true_count)
            if (!follow_true(t, base, t->trues[t->next_true++]))
                return;
        if (t->next_false >= t->useful_falses)
            break;
        if (!follow_false(t, base, rules, t->falses[t->next_false++]))
            return;
    }
}

void gk_se_resume(trace *t, chain_base *base) {
    t->tried = 0;
    if (base->rules == DYNAMIC_LINKS) // The usual case gets a copy of its own.
        follow(t, base, DYNAMIC_LINKS);
    else
        follow(t, base, base->rules);
}

void gk_se_suppose(trace *t, chain_base *base, int node, node_state value) {
    t->true_count = t->false_count = t->inference_count = 0;
    t->next_true = t->next_false = 0;
    t->clash = NO_NODE;
    t->marks = base->marks;
    t->by_inner_chains = (node_set){0};
    memset(t->states, 0, sizeof t->states);
    t->states[NO_NODE] = IS_FALSE;
    inference *first = gk_se_begin_inference(t);
    if (value == IS_TRUE) {
        add_node(&first->nodes, (size_t)node);
        t->trues[t->true_count++] = (uint16_t)node;
    } else {
        t->falses[t->false_count++] = (uint16_t)node;
    }
    t->states[node] = end_inference(t, value);
    t->useful_falses = t->false_count;
    gk_se_resume(t, base);
}

size_t gk_se_list_small_groups(const pencil_marks *marks, const pencil_marks *before,
                               bool with_three, uint16_t groups[GROUPS]) {
    typedef uint16_t group_vector
        __attribute__((vector_size(sizeof(lanes)), aligned(2), may_alias));
    enum {
        WIDTH = sizeof(group_vector) / sizeof(uint16_t),
        BITS = 16,
        VECTORS = GROUP_ROOM / WIDTH
    };
    size_t count = 0;
    for (size_t first = 0; first < VECTORS; first += BITS) {
        group_vector found = {0}; // Bit n of an element stands for that element of the nth vector.
        for (size_t i = first; i < first + BITS && i < VECTORS; i++) {
            group_vector now = ((const group_vector *)marks)[i], less_one = now & (now - 1);
            group_vector rest = less_one & (less_one - 1);
            rest &= rest - (uint16_t)with_three;
            found |= (group_vector)((less_one != 0) & (rest == 0) &
                                    (now != ((const group_vector *)before)[i])) &
                     (uint16_t)(1U << (i - first));
        }
        FOR_EACH_LANE(bit, (lanes)found)
            groups[count++] = (uint16_t)((first + (size_t)bit % BITS) * WIDTH + (size_t)bit / BITS);
    }
    return count;
}
