#include "tasks/requests.h"

#include "process/exit.h"

#include <math.h>

// Fresh grids hardly ever give more than the first, and climbs are slow to pass the second.
static const double highest_usual_se = 9.1, highest_climbed_se = 10.0;

// The search can steer by these, and by `se`.
static const gradoku_column aimed_columns[] = {GRADOKU_COLUMN_EFFORT, GRADOKU_COLUMN_DEPTH,
                                               GRADOKU_COLUMN_BRAID};

static where_range filter_range(const filters *sieve, gradoku_column column) {
    return sieve->condition ? where_range_of(sieve->condition, column)
                            : (where_range){-INFINITY, INFINITY};
}

// The first step and the first placement never rate above the whole.
static double least_se(const filters *sieve) {
    return fmax(filter_range(sieve, GRADOKU_COLUMN_SE).least,
                fmax(filter_range(sieve, GRADOKU_COLUMN_SE_EP).least,
                     filter_range(sieve, GRADOKU_COLUMN_SE_ED).least));
}

// Singles need no trial, and one does all that locked candidates do.
static int greatest_depth(gradoku_grade grade) {
    return grade == GRADOKU_EASY ? 0 : grade == GRADOKU_MEDIUM ? 1 : DEEPEST;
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

static bool has_pattern(const gradoku_request *request) {
    return memcmp(request->pattern, (gradoku_request){0}.pattern, sizeof request->pattern) != 0;
}

static bool has_pass_in(const gradoku_order *order, where_range ordinals) {
    for (int ordinal = 0; ordinal_name(PASSES, ordinal); ordinal++)
        if (ordinal >= ordinals.least && ordinal <= ordinals.most &&
            gk_order_position(order, (gradoku_pass)value_at(PASSES, ordinal)) >= 0)
            return true;
    return false;
}

// Narrows a request to the puzzles that can pass the filter. Returns null, or why none can.
static const char *apply_filter(gradoku_request *request, const filters *sieve) {
    int grade = grade_of(request);
    request->minimal |= grade == GRADOKU_ANY && !asks_for_clues(request) && !has_pattern(request);
    if (!narrow(&request->clues, filter_range(sieve, GRADOKU_COLUMN_CLUES)))
        return "the filter allows none of those numbers of clues";
    if (!narrow(&request->rounds, filter_range(sieve, GRADOKU_COLUMN_ROUNDS)))
        return "the filter allows none of those numbers of rounds";
    gradoku_range grades = {GRADOKU_EASY, GRADOKU_MONSTER};
    if (grade != GRADOKU_ANY)
        grades.least = grades.most = (uint16_t)grade;
    if (!narrow(&grades, filter_range(sieve, GRADOKU_COLUMN_GRADE)))
        return "the filter rules out that grade";
    if (grades.least == grades.most)
        request->grade = (int8_t)grades.least;
    if (least_se(sieve) > gk_highest_se_rating(grades.most) / 10.0)
        return "that grade has lower Sudoku Explainer ratings";
    if (filter_range(sieve, GRADOKU_COLUMN_DEPTH).least > greatest_depth(grades.most))
        return "that grade has a lower depth";
    for (size_t i = 0; i < COUNT_OF(aimed_columns); i++)
        if (!narrow(&(gradoku_range){0, UINT16_MAX}, filter_range(sieve, aimed_columns[i])))
            return "the filter allows no effort, depth or braid that the search can reach";
    if (!has_pass_in(&request->order, filter_range(sieve, GRADOKU_COLUMN_HARDEST)))
        return "the filter allows no hardest pass that is in the order";
    return NULL;
}

// A bound that every puzzle meets is no aim.
static void add_aim(gradoku_request *request, gradoku_column column, where_range wanted) {
    gradoku_aim aim = {(uint16_t)column, {0, UINT16_MAX}}, *vacant = request->aims;
    // By the filter's own comparisons, since its bounds could be a hair off once put in tenths.
    double scale = gk_columns[column].info.decimals ? 10 : 1;
    while (aim.range.least < UINT16_MAX && aim.range.least / scale < wanted.least)
        aim.range.least++;
    while (aim.range.most > aim.range.least && aim.range.most / scale > wanted.most)
        aim.range.most--;
    while (vacant->column)
        vacant++;
    if (aim.range.least > 0 || aim.range.most < UINT16_MAX)
        *vacant = aim;
}

// The request with all that the filter says, for a search that climbs. Any other search only
// filters what fresh grids give, and so a seed keeps the puzzles that it has always had.
static gradoku_request steered(gradoku_request request, const filters *sieve) {
    gradoku_request aimed = request;
    apply_filter(&aimed, sieve);
    if (grade_of(&aimed) == GRADOKU_EASY && !aimed.minimal)
        aimed.clues = request.clues;
    for (size_t i = 0; i < COUNT_OF(aimed_columns); i++)
        add_aim(&aimed, aimed_columns[i], filter_range(sieve, aimed_columns[i]));
    bool climbs = aimed.aims[0].column || least_se(sieve) > highest_usual_se ||
                  gradoku_request_grain(sieve->layout->options.variant, &aimed) == 1;
    add_aim(&aimed, GRADOKU_COLUMN_SE,
            (where_range){least_se(sieve), filter_range(sieve, GRADOKU_COLUMN_SE).most});
    return climbs ? aimed : request;
}

static gradoku_request request_of_part(const generate_options *own, int part,
                                       const filters *sieve) {
    gradoku_request request = own->request;
    request.grade = own->mix.parts[part].grade;
    // A filter that no easy puzzle would pass by default says that fewer clues are wanted.
    where_range clues = filter_range(sieve, GRADOKU_COLUMN_CLUES);
    if (grade_of(&request) == GRADOKU_EASY && !asks_for_clues(&request) &&
        clues.most < FEWEST_EASY_CLUES)
        narrow(&request.clues, clues);
    return request;
}

gradoku_request request_for(const generate_options *own, int part, const filters *sieve) {
    return steered(request_of_part(own, part, sieve), sieve);
}

// Returns null, or why such puzzles are very rare.
static const char *check_request(gradoku_request request, const filters *sieve) {
    const char *level = request.hardest != GRADOKU_ANY
                            ? gradoku_pass_name(request.hardest)
                            : gradoku_grade_name((gradoku_grade)request.grade);
    const char *remark;
    gradoku_error error = gradoku_request_check(sieve->layout->options.variant, &request, &remark);
    if (error == GRADOKU_SUCCESS && sieve->condition) {
        remark = apply_filter(&request, sieve);
        error = remark ? GRADOKU_ERROR_IMPOSSIBLE
                       : gradoku_request_check(sieve->layout->options.variant, &request, &remark);
    }
    if (error == GRADOKU_ERROR_IMPOSSIBLE)
        fail_usage("there are no such %s%spuzzles: %s", level ? level : "", level ? " " : "",
                   remark);
    check_library(error);
    if (!remark && least_se(sieve) > highest_climbed_se)
        return "puzzles with so high a Sudoku Explainer rating are very rare";
    if (!remark && filter_range(sieve, GRADOKU_COLUMN_DEPTH).least > 2)
        return "puzzles of so great a depth are very rare";
    return remark;
}

void check_requests(const generate_options *own, const filters *sieve) {
    const char *warned = NULL;
    for (int part = 0; part < own->mix.part_count; part++) {
        const char *remark = check_request(request_of_part(own, part, sieve), sieve);
        if (remark && remark != warned && own->mix.parts[part].count > 0)
            say("warning: %s, so this may run for very long%s", warned = remark,
                isinf(own->time_limit) ? "; --time-limit sets an end" : "");
    }
}
