// Dynamic chains, plain and nested. Every candidate is traced as true and as false, and the chains
// are read from those branches. The levels differ only in what a branch tries when it stalls.
#include "scales/se/conclusions.h"
#include "scales/se/inner_simple.h"
#include "scales/se/techniques.h"

// A stalled board on which some ways out found no chain. Other branches and steps often meet it
// again.
typedef struct {
    uint16_t digits[CELLS], ways;
} dead_end;

enum { DEAD_END_BITS = 11 };

// For the inner searches of one thread, at one depth.
typedef struct stall_room {
    gradoku_engine *engine;
    link_screen screen;
    walker walks;
    inner_chains found;
    chain_search *search;
    struct stall_room *deeper;
    dead_end dead_ends[1 << DEAD_END_BITS];
} stall_room;

// DYNAMIC_CHAINS + n is a whole search of level n.
enum { GIVE_UP, PATTERNS, SIMPLE_CHAINS, MULTIPLE_CHAINS, DYNAMIC_CHAINS };

static const struct {
    int rating;
    bool resumes; // Its list begins with the last level's, so branches go on from where they
                  // stalled.
    int ways_out[4];
} levels[] = {
    [PLAIN_LEVEL] = {SE_DYNAMIC_CHAINS, false, {GIVE_UP}},
    [WITH_PATTERNS] = {SE_DYNAMIC_PLUS, true, {PATTERNS}},
    [WITH_SIMPLE_CHAINS] = {SE_NESTED_CHAINS, true, {PATTERNS, SIMPLE_CHAINS}},
    [WITH_MULTIPLE_CHAINS] = {SE_NESTED_MULTIPLE, true, {PATTERNS, SIMPLE_CHAINS, MULTIPLE_CHAINS}},
    [WITH_PLAIN_LEVEL] = {SE_NESTED_DYNAMIC, false, {PATTERNS, DYNAMIC_CHAINS}},
    [WITH_TWO_LEVELS] = {SE_TWICE_NESTED, true, {PATTERNS, DYNAMIC_CHAINS, DYNAMIC_CHAINS + 2}},
    [WITH_LEVEL_ONE] = {SE_NESTED_DYNAMIC, false, {PATTERNS, DYNAMIC_CHAINS + 1}},
    [WITH_LEVEL_TWO] = {SE_NESTED_DYNAMIC, false, {PATTERNS, DYNAMIC_CHAINS + 2}},
    [WITH_LEVEL_THREE] = {SE_NESTED_DYNAMIC, false, {PATTERNS, DYNAMIC_CHAINS + 3}},
};

static unsigned size_of_trace(int candidates) {
    return (unsigned)(sizeof(trace) + (size_t)(candidates + 2) * sizeof(inference));
}

gradoku_error gk_se_make_room(chain_search *search, int candidates, gradoku_engine *engine) {
    int last = 2 * candidates / (int)(PAGE_BYTES / size_of_trace(candidates));
    for (char **page = search->pages; page <= search->pages + last; page++)
        if (!*page && !(*page = gk_engine_memory(engine, page, PAGE_BYTES)))
            return GRADOKU_ERROR_MEMORY;
    return GRADOKU_SUCCESS;
}

static void begin_search(chain_search *search, const se_puzzle *s, const pencil_marks *marks,
                         link_rules rules) {
    gk_se_set_base(&search->base, s, marks, rules);
    uint16_t starts[CELLS];
    // A cell that the outer branch has filled starts nothing.
    for (int cell = 0; cell < CELLS; cell++)
        starts[cell] = at_most_one(marks->digits[cell]) ? 0 : marks->digits[cell];
    search->count = list_nodes(s, starts, search->nodes);
    search->trace_size = size_of_trace(search->count);
    search->traces_in_page = PAGE_BYTES / search->trace_size;
    for (int i = 0; i < search->count; i++) {
        search->numbers[search->nodes[i]] = (uint16_t)i;
        search->branches[search->nodes[i]][0] = search->branches[search->nodes[i]][1] = NULL;
    }
    search->level = 0;
}

// Branch 2i supposes the ith node true, and branch 2i + 1 supposes it false.
static trace *start_branch(chain_search *search, int branch) {
    int node = search->nodes[branch / 2];
    char *page = search->pages[(unsigned)branch / search->traces_in_page];
    trace *t =
        (trace *)(page + (size_t)((unsigned)branch % search->traces_in_page) * search->trace_size);
    gk_se_suppose(t, &search->base, node, branch % 2 ? IS_FALSE : IS_TRUE);
    return search->branches[node][branch % 2] = t;
}

static trace *branch_of(const chain_search *search, int branch) {
    return search->branches[search->nodes[branch / 2]][branch % 2];
}

static void offer_group(const chain_reader *reader, chain_search *search, int group) {
    const trace *branches[DIGITS];
    int count = 0;
    FOR_EACH_BIT(position, search->base.marks.groups[group]) {
        int node = search->base.s->members[group][position];
        branches[count++] = search->branches[node][0]
                                ? search->branches[node][0]
                                : start_branch(search, 2 * search->numbers[node]);
    }
    gk_se_offer_common(reader, branches, count, group);
}

static void offer_all(const chain_reader *reader, chain_search *search) {
    const pencil_marks *marks = &search->base.marks;
    for (int branch = 0; branch < 2 * search->count; branch++)
        gk_se_offer_contradiction(reader, branch_of(search, branch), search->nodes[branch / 2]);
    for (int i = 0; i < search->count; i++) {
        const trace *const *both = (const trace *const *)search->branches[search->nodes[i]];
        bool has_consequences = both[1]->true_count + both[1]->false_count > 1; // Most have none.
        if (has_consequences && count_bits(marks->digits[search->nodes[i] / DIGITS]) >= 3)
            gk_se_offer_common(reader, both, 2, NO_REASON);
    }
    for (int group = 0; group < GROUPS; group++)
        if (!at_most_one(marks->groups[group]))
            offer_group(reader, search, group);
}

int gk_se_split_group(se_puzzle *s, chain_search *search, int group) {
    chain_choice choice = {.best = NO_CHAIN};
    begin_search(search, s, &s->marks, STATIC_LINKS);
    offer_group(&(chain_reader){&search->base, SE_MULTIPLE_CHAINS, .choice = &choice}, search,
                group);
    return apply_choice(s, &choice);
}

static void find_multiple_chains(const trace *t, stall_room *room) {
    node_set groups;
    if (!gk_se_find_agreeing(&room->screen, t, &groups))
        return;
    const se_puzzle *s = room->screen.base->s;
    begin_search(room->search, s, &t->marks, STATIC_LINKS);
    chain_reader reader = {&room->search->base, SE_MULTIPLE_CHAINS, .inner = &room->found};
    FOR_EACH_NODE(group, groups) {
        // A group is tried from its first member, and only if that cell has three candidates.
        int first = s->members[group][lowest_bit(t->marks.groups[group])];
        if (count_bits(t->marks.digits[first / DIGITS]) >= 3)
            offer_group(&reader, room->search, group);
    }
}

static void finish_branch(trace *t, chain_search *search, stall_room *room);

// Takes the place of whatever other board has the same hash.
static dead_end *dead_end_for(stall_room *room, const pencil_marks *marks) {
    uint64_t words[CELLS / 4], hash = 0;
    memcpy(words, marks->digits, sizeof words);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash = (hash + words[i]) * 0x9e3779b97f4a7c15;
    dead_end *entry = &room->dead_ends[hash >> (64 - DEAD_END_BITS)];
    if (memcmp(entry->digits, marks->digits, sizeof entry->digits) != 0)
        entry->ways = 0;
    memcpy(entry->digits, marks->digits, sizeof entry->digits);
    return entry;
}

// NOLINTBEGIN(misc-no-recursion): two deep at most.
static void find_dynamic_chains(const trace *t, stall_room *room, int level) {
    chain_search *search = room->search;
    begin_search(search, room->screen.base->s, &t->marks, DYNAMIC_LINKS);
    search->level = level;
    if (level >= WITH_SIMPLE_CHAINS)
        gk_se_prepare_screen(&room->deeper->screen, &search->base);
    for (int branch = 0; branch < 2 * search->count; branch++)
        finish_branch(start_branch(search, branch), search, room->deeper);
    offer_all(&(chain_reader){&search->base, levels[level].rating, .inner = &room->found}, search);
}

static void find_inner_chains(trace *t, int way, stall_room *room) {
    dead_end *known = dead_end_for(room, &t->marks);
    if (known->ways >> way & 1)
        return;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only nested levels come here.
    room->found.marks = &t->marks;
    if (way == SIMPLE_CHAINS)
        gk_se_find_simple_chains(t, &room->screen, &room->walks, &room->found);
    else if (way == MULTIPLE_CHAINS)
        find_multiple_chains(t, room);
    else if (!gk_should_stop(room->engine))
        find_dynamic_chains(t, room, way - DYNAMIC_CHAINS);
    // What patterns find depends on more than the board.
    if (!room->found.count && way <= DYNAMIC_CHAINS && !gk_should_stop(room->engine))
        known->ways |= (uint16_t)(1U << way);
    gk_se_add_inner_chains(t, room->screen.base, &room->found);
}

// Tries the level's ways out of each stall, until the branch has a contradiction or they all fail.
static void finish_branch(trace *t, chain_search *search, stall_room *room) {
    while (t->clash == NO_NODE && levels[search->level].ways_out[t->tried] != GIVE_UP) {
        int way = levels[search->level].ways_out[t->tried++];
        if (way == PATTERNS)
            gk_se_add_patterns(t, &search->base);
        else
            find_inner_chains(t, way, room);
        if (t->next_false < t->false_count)
            gk_se_resume(t, &search->base);
    }
}
// NOLINTEND(misc-no-recursion)

static gradoku_error finish_nested_branches(const void *work, size_t begin, size_t end,
                                            gradoku_engine *engine) {
    chain_search *search = *(chain_search *const *)work;
    BORROW_MEMORY(stall_room, room, engine);
    BORROW_MEMORY(stall_room, deeper, engine);
    BORROW_MEMORY(chain_search, inner, engine);
    BORROW_MEMORY(chain_search, innermost, engine);
    if (gk_se_make_room(inner, search->count, engine) ||
        (search->level > WITH_PLAIN_LEVEL && gk_se_make_room(innermost, search->count, engine)))
        return GRADOKU_ERROR_MEMORY;
    room->engine = deeper->engine = engine;
    deeper->search = innermost;
    room->search = inner;
    room->deeper = deeper;
    gk_se_prepare_screen(&room->screen, &search->base);
    for (int branch = (int)begin; branch < (int)end && !gk_should_stop(engine); branch++)
        finish_branch(levels[search->level].resumes ? branch_of(search, branch)
                                                    : start_branch(search, branch),
                      search, room);
    return gk_should_stop(engine) ? GRADOKU_ERROR_STOPPED : GRADOKU_SUCCESS;
}

int gk_se_dynamic_chains(se_puzzle *s, scratch *room, int size) {
    (void)size;
    chain_search *search = &room->dynamic;
    chain_choice choice = {.best = NO_CHAIN};
    chain_reader reader = {&search->base, SE_DYNAMIC_CHAINS, .choice = &choice};
    begin_search(search, s, &s->marks, DYNAMIC_LINKS);
    // The wrong suppositions go first, as their contradictions cut the other branches short.
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (int i = 0; i < search->count; i++) {
            int node = search->nodes[i];
            bool is_truth = node % DIGITS == true_digit(s, node / DIGITS);
            bool as_false = wrong ? is_truth : !is_truth;
            const trace *t = start_branch(search, 2 * i + as_false);
            gk_se_offer_contradiction(&reader, t, node);
            if (t->clash != NO_NODE)
                search->base.most_nodes = nodes_of_rank(choice.best);
        }
    }
    offer_all(&reader, search);
    return apply_choice(s, &choice);
}

int gk_se_deeper_chains(se_puzzle *s, scratch *room, int level) {
    enum { GRAIN = 16 };
    chain_search *search = &room->dynamic;
    search->level = level;
    if (level >= WITH_SIMPLE_CHAINS)
        room->error = gk_share(room->engine, 2 * (size_t)search->count, GRAIN,
                               finish_nested_branches, &search);
    else
        for (int branch = 0; branch < 2 * search->count; branch++)
            finish_branch(branch_of(search, branch), search, NULL);
    if (room->error)
        return SE_NOTHING;
    chain_choice choice = {.best = NO_CHAIN};
    offer_all(&(chain_reader){&search->base, levels[level].rating, .choice = &choice}, search);
    return apply_choice(s, &choice);
}
