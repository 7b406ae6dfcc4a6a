// What a job asks of the library's generator, once its filter is taken into account.
#include "tasks/generation.h"

#include <math.h>

// Fresh grids hardly ever give more.
static const double highest_usual_se = 9.1;

// The search can steer by these, and by `se` and `se_sukaku`.
static const gradoku_column aimed_columns[] = {GRADOKU_COLUMN_EFFORT, GRADOKU_COLUMN_DEPTH,
                                               GRADOKU_COLUMN_BRAID};

static where_range filter_range(const query *wanted, gradoku_column column) {
    return where_range_of(wanted->condition, column);
}

// The first step and the first placement never rate above the whole.
static where_range implied_range(const query *wanted, gradoku_column column) {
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
static const char *apply_filter(gradoku_request *request, const query *wanted) {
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
static gradoku_aim aim_at(const query *wanted, gradoku_column column) {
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
static gradoku_request steered(gradoku_request request, const query *wanted) {
    gradoku_request aimed = request;
    apply_filter(&aimed, wanted);
    if (grade_of(&aimed) == GRADOKU_EASY && !aimed.minimal)
        aimed.clues = request.clues;
    for (size_t i = 0; i < COUNT_OF(aimed_columns); i++)
        add_aim(&aimed, aim_at(wanted, aimed_columns[i]));
    bool climbs = aimed.aims[0].column ||
                  filter_range(wanted, GRADOKU_COLUMN_SE_SUKAKU).least > highest_usual_se ||
                  implied_range(wanted, GRADOKU_COLUMN_SE).least > highest_usual_se ||
                  gradoku_request_grain(wanted->plan.table->variant, &aimed) == 1;
    add_aim(&aimed, aim_at(wanted, GRADOKU_COLUMN_SE));
    add_aim(&aimed, aim_at(wanted, GRADOKU_COLUMN_SE_SUKAKU));
    return climbs ? aimed : request;
}

// Returns null, or why the request is impossible. It adds to `*rarity`.
static const char *ask_library(const gradoku_request *request, const query *wanted,
                               const char **rarity) {
    const char *remark;
    gradoku_error error = gradoku_request_check(wanted->plan.table->variant, request, &remark);
    if (error == GRADOKU_ERROR_IMPOSSIBLE)
        return remark;
    check_library(error);
    *rarity = *rarity ? *rarity : remark;
    return NULL;
}

// The library knows what each column can be, so the filter's demands are put to it one by one.
static const char *find_obstacle(gradoku_request request, const query *wanted, const char **rarity,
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

bool fit_request(gradoku_request *request, const query *wanted, const char **rarity,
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
