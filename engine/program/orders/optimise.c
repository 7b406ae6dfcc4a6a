// Hill climbing. Each pass in turn is tried in every place open to it, and moves to the best one
// if the gain is more than noise. The search ends when no pass will move, or time is up.
//
// A search picks winners partly by luck, so what it found is measured afresh on other puzzles.
#include "orders/optimise.h"

#include "pipeline/pace.h"
#include "text/figures.h"

#include <math.h>
#include <stdlib.h>

enum { PUZZLES_FOR_A_SECOND = 1024, SEARCH_REPEATS = 3, CONFIRMING_REPEATS = 7 };

// The shares of the time limit that one rating of the searched puzzles may take: by the first
// order, and by any other.
static const double first_order_share = 0.02, slowest_order_share = 0.1;

// Timings that agree within one run can still differ by this much from the next.
static const double least_time_noise = 0.01;

typedef struct {
    const order_search *options;
    comparison how;
    corpus puzzles;
    contender_list path; // The first order, and each improvement.
    size_t arrangements;
} climb;

double cost_of(const contender_list *orders, const contender *entry, search_goal goal) {
    return goal == GOAL_ROUNDS ? (double)entry->counts.rounds / (double)orders->puzzles : entry->ns;
}

static double gain_of(const contender_list *orders, const contender *entry, search_goal goal) {
    return cost_of(orders, orders->at, goal) - cost_of(orders, entry, goal);
}

// Both orders rated the same puzzles at the same moments, so only their difference matters. Its
// noise is twice its spread over the repeats, or twice its standard error over the puzzles.
static double noise_of(const contender_list *orders, const contender *entry, search_goal goal) {
    if (goal == GOAL_TIME)
        return fmax(2 * entry->gap_spread, least_time_noise * orders->at[0].ns);
    double count = (double)orders->puzzles, gain = gain_of(orders, entry, goal);
    double variance = (double)entry->counts.squared_gaps / count - gain * gain;
    return count > 1 ? 2 * sqrt(fmax(variance, 0) / (count - 1)) : fabs(gain);
}

static bool is_better(const climb *search, const contender_list *orders, const contender *entry) {
    search_goal goal = search->options->goal;
    return (search->options->allow_regrade || entry->counts.regraded == 0) &&
           entry->counts.finished >= orders->at[0].counts.finished &&
           gain_of(orders, entry, goal) > noise_of(orders, entry, goal);
}

static bool in_time(const climb *search) {
    return clock_seconds() < search->how.deadline;
}

// Passing a pass of another grade would regrade some puzzle, even if none of those at hand. Where
// that is allowed, it can make an order a thousand times slower.
static bool may_move(const climb *search, const gradoku_order *order, int from, int to) {
    bool keeps_grades = true;
    for (int passed = to; passed != from; passed += to < from ? 1 : -1)
        keeps_grades &=
            gradoku_pass_grade(order->passes[passed]) == gradoku_pass_grade(order->passes[from]);
    if (keeps_grades || !search->options->allow_regrade || !in_time(search))
        return keeps_grades;
    gradoku_order moved = move_pass(*order, from, to);
    double seconds = search->options->seconds * slowest_order_share;
    return affordable_part(search->how.engines, &moved, search->puzzles, seconds).count ==
           search->puzzles.count;
}

static bool move_to_best_place(climb *search, gradoku_pass pass) {
    gradoku_order order = search->path.at[search->path.count - 1].order;
    int from = gradoku_order_position(&order, pass);
    contender_list moves = {0};
    contenders_add(&moves, &order, NULL);
    for (int to = 0; to < order.length; to++) {
        gradoku_order moved = move_pass(order, from, to);
        if (to != from && may_move(search, &order, from, to))
            contenders_add(&moves, &moved, NULL);
    }
    const contender *best = moves.at;
    search_goal goal = search->options->goal;
    if (moves.count > 1 && compare_orders(&search->how, search->puzzles, &moves)) {
        search->arrangements += moves.count - 1;
        for (const contender *move = moves.at + 1; move < moves.at + moves.count; move++)
            if (is_better(search, &moves, move) &&
                cost_of(&moves, move, goal) < cost_of(&moves, best, goal))
                best = move;
    }
    bool moved = best != moves.at;
    if (moved)
        contenders_add(&search->path, &best->order, NULL);
    free(moves.at);
    return moved;
}

// The passes that fire most often matter most, so a short search should begin with them.
static gradoku_order busiest_first(climb *search) {
    comparison counting = {search->how.engines, search->how.threads, .per_pass = true};
    compare_orders(&counting, search->puzzles, &search->path);
    const gradoku_pass_profile *of_pass = search->path.at[0].counts.of_pass;
    gradoku_order passes = search->path.at[0].order;
    for (int from = 1; from < passes.length; from++) {
        int to = from;
        while (to > 0 && of_pass[passes.passes[to - 1]].fired < of_pass[passes.passes[from]].fired)
            to--;
        passes = move_pass(passes, from, to);
    }
    return passes;
}

static void climb_until_stuck(climb *search) {
    gradoku_order start = busiest_first(search);
    for (int turn = 0, idle = 0; idle < start.length && in_time(search); turn++)
        idle = move_to_best_place(search, start.passes[turn % start.length]) ? 0 : idle + 1;
}

static bool regrades(const comparison *how, corpus puzzles, const contender_list *path,
                     size_t step) {
    comparison counting = {how->engines, how->threads, .on_progress = how->on_progress};
    contender pair[] = {path->at[0], path->at[step]};
    compare_orders(&counting, puzzles, &(contender_list){pair, .count = COUNT_OF(pair)});
    return pair[1].counts.regraded > 0;
}

// On as many unseen puzzles as half the time limit allows.
static void confirm(const comparison *how, double seconds, corpus unseen, contender_list *orders) {
    comparison confirming = *how;
    confirming.repeats = MAX(how->repeats, CONFIRMING_REPEATS);
    double each = seconds / 2 * how->threads / (double)(orders->count * (confirming.repeats + 1));
    for (size_t index = 0; index < orders->count; index++)
        unseen = affordable_part(how->engines, &orders->at[index].order, unseen, each);
    compare_orders(&confirming, unseen, orders);
}

static void judge(const contender_list *orders, order_search *wish) {
    const contender *found = &orders->at[orders->count - 1];
    double before = fmax(cost_of(orders, orders->at, wish->goal), 1e-9);
    double noise = noise_of(orders, found, wish->goal) / before;
    wish->gain = gain_of(orders, found, wish->goal) / before;
    bool timed = wish->goal == GOAL_TIME;
    const char *less = timed ? "less" : "fewer";
    const char *upshot =
        wish->gain > 0 ? "which is beyond the noise" : "so the first order is better after all";
    buffer_printf(&wish->verdict,
                  ". On %s unseen, the one found takes %.1f%% %s %s (noise: %.1f%%), %s.",
                  grouped(orders->puzzles).text, 100 * fabs(wish->gain),
                  wish->gain < 0 ? "more" : less, timed ? "time" : "rounds", 100 * noise,
                  fabs(wish->gain) <= noise ? "which is within the noise" : upshot);
}

static void swap(gradoku_grid *grids, size_t one, size_t other) {
    gradoku_grid held = grids[one];
    grids[one] = grids[other];
    grids[other] = held;
}

void optimise_order(const comparison *how, order_search *wish, corpus puzzles, gk_random *random,
                    contender_list *orders) {
    for (size_t i = 1; i < puzzles.count; i++) {
        size_t other = random_next(random) % (i + 1);
        swap(puzzles.puzzles, i, other);
        swap(puzzles.solutions, i, other);
    }
    climb search = {wish, .how = {how->engines, how->threads,
                                  wish->goal == GOAL_TIME ? SEARCH_REPEATS : 0,
                                  .deadline = clock_seconds() + wish->seconds, how->on_progress}};
    contenders_add(&search.path, &orders->at[0].order, NULL);
    size_t half = puzzles.count / 2, wanted = PUZZLES_FOR_A_SECOND * (size_t)ceil(wish->seconds);
    search.puzzles = affordable_part(how->engines, &orders->at[0].order,
                                     corpus_slice(puzzles, 0, MIN(wanted, half)),
                                     wish->seconds * first_order_share);
    climb_until_stuck(&search);

    size_t step = search.path.count - 1;
    while (step > 0 && !wish->allow_regrade && regrades(how, puzzles, &search.path, step))
        step--;
    wish->has_found = step > 0;
    if (wish->has_found)
        contenders_add(orders, &search.path.at[step].order, "found");
    free(search.path.at);
    confirm(how, wish->seconds, corpus_slice(puzzles, search.puzzles.count, SIZE_MAX), orders);

    wish->verdict = formatted("Tried %s on %s", so_many(search.arrangements, "arrangement").text,
                              so_many(search.puzzles.count, "puzzle").text);
    if (wish->has_found)
        judge(orders, wish);
    else
        buffer_printf(&wish->verdict, ", and found no gain that is not within the noise.");
}
