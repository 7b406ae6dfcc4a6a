#include "passes/catalogue.h"

static_assert((int)RANK_SEARCH == (int)GRADOKU_PASS_COUNT, "every pass needs exactly one row");
static_assert(GRADOKU_PASS_COUNT <= GRADOKU_MAX_PASSES, "orders and ratings must hold every pass");
static_assert(GRADOKU_MAX_PASSES < 64, "a set of passes must fit a positive int64_t");
#define PASS(number, name, ...)                                                                    \
    static_assert(sizeof #name <= GRADOKU_NAME_ROOM, #name " is too long");
#include "passes/catalogue.inc"

typedef struct {
    const char *pattern;
    gradoku_grade grade;
    int rank;
    bool assumes_unique;
} pass_facts;

static const pass_facts facts_by_number[GRADOKU_PASS_COUNT] = {
#define PASS(number, name, grade, form, tier, packed, plain, size, unique, pattern)                \
    [GRADOKU_##number] = {pattern, GRADOKU_##grade, RANK_##number, unique},
#include "passes/catalogue.inc"
};

static const gradoku_pass numbers_by_rank[GRADOKU_PASS_COUNT] = {
#define PASS(number, ...) GRADOKU_##number,
#include "passes/catalogue.inc"
};

const char *const gk_pass_names[] = {"none",
#define PASS(number, name, ...) #name,
#include "passes/catalogue.inc"
                                     "search", NULL};

// Anything before the passes counts as GRADOKU_NONE, and anything after as GRADOKU_SEARCH.
static const pass_facts *facts_of(gradoku_pass pass) {
    static const pass_facts none = {.grade = GRADOKU_EASY, RANK_NONE};
    static const pass_facts search = {.grade = GRADOKU_BEYOND, RANK_SEARCH};
    return pass < 0 ? &none : pass < GRADOKU_PASS_COUNT ? &facts_by_number[pass] : &search;
}

gradoku_pass gradoku_pass_at_rank(int rank) {
    return rank < 0 ? GRADOKU_NONE : rank < RANK_SEARCH ? numbers_by_rank[rank] : GRADOKU_SEARCH;
}

int gradoku_pass_rank(gradoku_pass pass) {
    return facts_of(pass)->rank;
}

gradoku_grade gradoku_pass_grade(gradoku_pass pass) {
    return facts_of(pass)->grade;
}

const char *gradoku_pass_name(gradoku_pass pass) {
    int rank = gradoku_pass_rank(pass);
    return gradoku_pass_at_rank(rank) == pass ? gk_pass_names[rank + 1] : NULL;
}

const char *gradoku_pass_pattern(gradoku_pass pass) {
    return facts_of(pass)->pattern;
}

int gradoku_pass_assumes_unique(gradoku_pass pass) {
    return facts_of(pass)->assumes_unique;
}
