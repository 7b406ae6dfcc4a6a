// gradoku_bench [--benchmark_OPTION...] [CORPUS [PUZZLES]]
#include "input/reader.h"
#include "process/exit.h"
#include "suites.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_PUZZLES = 40000 };

static const struct {
    gradoku_isa isa;
    void (*add_lane_benchmarks)(const workload *load);
} builds[] = {
    {GRADOKU_ISA_PORTABLE, add_lane_benchmarks_portable},
#ifdef __x86_64__
    {GRADOKU_ISA_AVX2, add_lane_benchmarks_avx2},
    {GRADOKU_ISA_AVX512, add_lane_benchmarks_avx512},
    {GRADOKU_ISA_GFNI, add_lane_benchmarks_gfni},
#endif
};

enum { BUILDS = sizeof builds / sizeof *builds };

const char *name_with_isa(const char *name, const workload *load) {
    static char text[80];
    snprintf(text, sizeof text, "%s/%s", name, gradoku_isa_name(gradoku_engine_isa(load->engine)));
    return text;
}

static workload read_corpus(char *path, uint64_t limit) {
    reader *input = reader_open(
        &(reader_options){.inputs = &path, .input_count = 1, .limit = limit, .has_limit = true});
    workload load = {0};
    record_block block = {0};
    size_t capacity = 0;
    while (reader_next(input, &block)) {
        load.puzzles =
            grow_array(load.puzzles, &capacity, load.count + block.count, sizeof(gradoku_grid));
        for (size_t i = 0; i < block.count; i++)
            load.puzzles[load.count++] = block.puzzles[i];
    }
    if (reader_error(input))
        fail("%s", reader_error(input));
    if (load.count == 0)
        fail("%s: no puzzles", path);
    block_free(&block);
    reader_close(input);
    return load;
}

int main(int argc, char **argv) {
    bench_initialize(&argc, argv);
    char *rest = "";
    long long limit = argc > 2 ? strtoll(argv[2], &rest, 10) : DEFAULT_PUZZLES;
    if (argc > 3 || limit < 1 || *rest || (argc > 1 && argv[1][0] == '-'))
        fail_usage("usage: gradoku_bench [--benchmark_OPTION...] [CORPUS [PUZZLES]]");
    workload corpus = read_corpus(argc > 1 ? argv[1] : DEFAULT_CORPUS, (uint64_t)limit);

    workload loads[BUILDS];
    for (int i = 0; i < BUILDS; i++) {
        loads[i] = corpus;
        gradoku_error error = gradoku_engine_new(GRADOKU_CLASSIC, builds[i].isa, &loads[i].engine);
        if (error != GRADOKU_SUCCESS) {
            say("skipping %s: %s", gradoku_isa_name(builds[i].isa), gradoku_error_message(error));
            continue;
        }
        add_engine_benchmarks(&loads[i]);
        builds[i].add_lane_benchmarks(&loads[i]);
    }
    add_text_benchmarks(&corpus);

    bool ran = bench_run_all();
    for (int i = 0; i < BUILDS; i++)
        gradoku_engine_free(loads[i].engine);
    free(corpus.puzzles);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
