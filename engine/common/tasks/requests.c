// What a job asks of the library's generator, once its filter is taken into account.
#include "tasks/generation.h"

#include <math.h>

// Fresh grids hardly ever give more.
static const double highest_usual_se = 9.1;

// The search can steer by these, and by `se` and `se_sukaku`.
static const gradoku_column aimed_columns[] = {GRADOKU_COLUMN_EFFORT, GRADOKU_COLUMN_DEPTH,
                                               GRADOKU_COLUMN_BRAID};

typedef struct {
    const where *condition; // May be null.
    gradoku_variant variant;
} demand;

static where_range filter_range(const demand *wanted, gradoku_column column) {
    return where_range_of(wanted->condition, column);
}

// The first step and the first placement never rate above the whole.
static where_range implied_range(const demand *wanted, gradoku_column column) {
    where_range range = filter_range(wanted, column);
    if (column == GRADOKU_COLUMN_SE)
        range.least = fmax(range.least, fmax(filter_range(wanted, GRADOKU_COLUMN_SE_EP).least,
                                             filter_range(wanted, GRADOKU_COLUMN_SE_ED).least));
    return range;
}

// Returns whether anything is left.
static bool narrow(gradoku_range *range, where_range allowed) {
    double least = fmax(range->least, ceil(allowed.least));
    double most = fmin(range->most, floor(allowed.most));
    if (least <= most)
        *range = (gradoku_range){(uint16_t)least, (uint16_t)most};
    return least <= most;
}

static bool asks_for_clues(const gradoku_request *request) {
    return request->clues.least > 0 || request->clues.most < UINT16_MAX;
}

// GRADOKU_ANY if the request leaves it open.
static int grade_of(const gradoku_request *request) {
    return request->hardest == GRADOKU_ANY ? request->grade
                                           : (int)gradoku_pass_grade(request->hardest);
}

static bool has_pass_in(const gradoku_order *order, where_range ordinals) {
    for (int ordinal = 0; ordinal_name(PASSES, ordinal); ordinal++)
        if (ordinal >= ordinals.least && ordinal <= ordinals.most &&
            gradoku_order_position(order, (gradoku_pass)value_at(PASSES, ordinal)) >= 0)
            return true;
    return false;
}

// Narrows a request to the puzzles that can pass the filter. Returns null, or why none can.
static const char *apply_filter(gradoku_request *request, const demand *wanted) {
    int grade = grade_of(request);
    request->minimal |=
        grade == GRADOKU_ANY && !asks_for_clues(request) && IS_ZEROED(request->pattern);
    if (!narrow(&request->clues, filter_range(wanted, GRADOKU_COLUMN_CLUES)))
        return "the filter allows none of those numbers of clues";
    if (!narrow(&request->rounds, filter_range(wanted, GRADOKU_COLUMN_ROUNDS)))
        return "the filter allows none of those numbers of rounds";
    gradoku_range grades = {GRADOKU_EASY, GRADOKU_MONSTER};
    if (grade != GRADOKU_ANY)
        grades.least = grades.most = (uint16_t)grade;
    if (!narrow(&grades, filter_range(wanted, GRADOKU_COLUMN_GRADE)))
        return "the filter rules out that grade";
    if (grades.least == grades.most)
        request->grade = (int8_t)grades.least;
    if (filter_range(wanted, GRADOKU_COLUMN_STATUS).least > GRADOKU_OK)
        return "every puzzle that is made has one solution";
    if (!has_pass_in(&request->order, filter_range(wanted, GRADOKU_COLUMN_HARDEST)))
        return "the filter allows no hardest pass that is in the order";
    return NULL;
}

// In the column's units. It goes by the filter's own comparisons, since the filter's bounds could
// be a hair off once put in tenths. The range falls if no value is allowed.
static gradoku_aim aim_at(const demand *wanted, gradoku_column column) {
    where_range range = implied_range(wanted, column);
    double scale = pow(10, info_of(column)->decimals);
    double least = floor(fmax(range.least * scale, 0)), most = ceil(range.most * scale);
    least += least / scale < range.least;
    most = fmin(most - (most / scale > range.most), UINT16_MAX);
    return (gradoku_aim){(uint16_t)column, least <= most
                                               ? (gradoku_range){(uint16_t)least, (uint16_t)most}
                                               : (gradoku_range){1, 0}};
}

// A bound that every puzzle meets is no aim.
static bool is_demanding(gradoku_aim aim) {
    return aim.range.least > 0 || aim.range.most < UINT16_MAX;
}

// An aim that the caller has set stays as it is, and the filter sees to the rest.
static void add_aim(gradoku_request *request, gradoku_aim aim) {
    size_t place = 0;
    while (place < COUNT_OF(request->aims) && request->aims[place].column &&
           request->aims[place].column != aim.column)
        place++;
    if (is_demanding(aim) && place < COUNT_OF(request->aims) && !request->aims[place].column)
        request->aims[place] = aim;
}

// The request with all that the filter says, for a search that climbs. Any other search is quickest
// if it only filters what fresh grids give.
static gradoku_request steered(gradoku_request request, const demand *wanted) {
    gradoku_request aimed = request;
    apply_filter(&aimed, wanted);
    if (grade_of(&aimed) == GRADOKU_EASY && !aimed.minimal)
        aimed.clues = request.clues;
    for (size_t i = 0; i < COUNT_OF(aimed_columns); i++)
        add_aim(&aimed, aim_at(wanted, aimed_columns[i]));
    bool climbs = aimed.aims[0].column ||
                  filter_range(wanted, GRADOKU_COLUMN_SE_SUKAKU).least > highest_usual_se ||
                  implied_range(wanted, GRADOKU_COLUMN_SE).least > highest_usual_se ||
                  gradoku_request_grain(wanted->variant, &aimed) == 1;
    add_aim(&aimed, aim_at(wanted, GRADOKU_COLUMN_SE));
    add_aim(&aimed, aim_at(wanted, GRADOKU_COLUMN_SE_SUKAKU));
    return climbs ? aimed : request;
}

// Returns null, or why the request is impossible. It adds to `*rarity`.
static const char *ask_library(const gradoku_request *request, const demand *wanted,
                               const char **rarity) {
    const char *remark;
    gradoku_error error = gradoku_request_check(wanted->variant, request, &remark);
    if (error == GRADOKU_ERROR_IMPOSSIBLE)
        return remark;
    check_library(error);
    *rarity = *rarity ? *rarity : remark;
    return NULL;
}

// The library knows what each column can be, so the filter's demands are put to it one by one.
static const char *find_obstacle(gradoku_request request, const demand *wanted, const char **rarity,
                                 buffer *words) {
    const char *obstacle = ask_library(&request, wanted, rarity);
    if (obstacle || !wanted->condition || (obstacle = apply_filter(&request, wanted)) ||
        (obstacle = ask_library(&request, wanted, rarity)))
        return obstacle;
    memset(request.aims, 0, sizeof request.aims);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT && !obstacle; column++) {
        request.aims[0] = aim_at(wanted, column);
        if (info_of(column)->type != GRADOKU_TYPE_NUMBER || !is_demanding(request.aims[0]))
            continue;
        if (request.aims[0].range.least > request.aims[0].range.most) {
            buffer_printf(words, "the filter allows no %s that the search can reach",
                          info_of(column)->name);
            return buffer_string(words);
        }
        obstacle = ask_library(&request, wanted, rarity);
    }
    return obstacle;
}

static bool fit_request(gradoku_request *request, const demand *wanted, const char **rarity,
                        buffer *error) {
    // A filter that no easy puzzle would pass by default says that fewer clues are wanted.
    where_range clues = filter_range(wanted, GRADOKU_COLUMN_CLUES);
    if (grade_of(request) == GRADOKU_EASY && !asks_for_clues(request) &&
        clues.most < GRADOKU_EASY_CLUES)
        narrow(&request->clues, clues);
    *rarity = NULL;
    buffer words = {0};
    const char *obstacle = find_obstacle(*request, wanted, rarity, &words);
    if (!obstacle) {
        *request = wanted->condition ? steered(*request, wanted) : *request;
        return true;
    }
    const char *level = request->hardest != GRADOKU_ANY
                            ? gradoku_pass_name(request->hardest)
                            : gradoku_grade_name((gradoku_grade)request->grade);
    buffer_printf(error, "there are no such %s%spuzzles: %s", level ? level : "", level ? " " : "",
                  obstacle);
    buffer_free(&words);
    return false;
}

// What a level's filter says of the grade, the hardest pass, the clues and the rounds counts as if
// it had been asked for directly. Anything that it rules out is left for fit_request to tell.
static void take_from_filter(gradoku_request *request, const demand *own) {
    gradoku_range grades = {GRADOKU_EASY, GRADOKU_BEYOND}, passes = {1, GRADOKU_PASS_COUNT};
    if (narrow(&grades, filter_range(own, GRADOKU_COLUMN_GRADE)) && grades.least == grades.most &&
        request->grade == GRADOKU_ANY)
        request->grade = (int8_t)grades.least;
    if (narrow(&passes, filter_range(own, GRADOKU_COLUMN_HARDEST)) && passes.least == passes.most &&
        request->hardest == GRADOKU_ANY)
        request->hardest = (int8_t)value_at(PASSES, passes.least);
    narrow(&request->clues, filter_range(own, GRADOKU_COLUMN_CLUES));
    narrow(&request->rounds, filter_range(own, GRADOKU_COLUMN_ROUNDS));
}

// The text may be null.
static bool set_condition(set_level *level, const char *text, const query *wanted, buffer *error) {
    where_free(level->condition);
    level->condition = text ? where_parse(text, error) : NULL;
    return !text || (level->condition && where_bind(level->condition, wanted->plan.table, error));
}

static bool fit_level(set_level *level, const query *wanted, const char **rarity, buffer *error) {
    gradoku_variant variant = wanted->plan.table->variant;
    const char *shared = wanted->condition ? wanted->condition->text : NULL;
    if (!set_condition(level, level->filter, wanted, error))
        return false;
    take_from_filter(&level->request, &(demand){level->condition, variant});
    scoped_buffer both = {0};
    if (shared && level->filter)
        buffer_printf(&both, "(%s) and (%s)", level->filter, shared);
    return (!shared || set_condition(level, both.data ? both.data : shared, wanted, error)) &&
           fit_request(&level->request, &(demand){level->condition, variant}, rarity, error);
}

bool fit_levels(level_list *levels, gradoku_request common, const query *wanted,
                const char **rarity, buffer *error) {
    *rarity = NULL;
    for (size_t place = 0; place < levels->count; place++) {
        set_level *level = &levels->at[place];
        const char *remark;
        level->place = place;
        level->request = common;
        if (level->name)
            buffer_printf(error, "the level %s: ", level->name);
        if (!fit_level(level, wanted, &remark, error))
            return false;
        error->size = 0;
        *rarity = *rarity || level->wanted == 0 ? *rarity : remark;
    }
    return true;
}
