// Runs one group of the library's tests: library_tests GROUP [PATTERN]
#include "library/engines.h"
#include "library/groups.h"
#include "support/lines.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(void);
    bool needs_corpora;
} groups[] = {
    {"agreement", test_agreement, false},     {"api", test_api, false},
    {"bad_puzzles", test_bad_puzzles, false}, {"corpora", test_corpora, true},
    {"columns", test_columns, false},         {"grids", test_grids, false},
    {"passes", test_passes, false},           {"se", test_se, false},
    {"braids", test_braids, false},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 1 && i < COUNT_OF(groups); i++) {
        if (strcmp(argv[1], groups[i].name) != 0)
            continue;
        if (groups[i].needs_corpora && !have_corpora())
            return EXIT_SKIPPED;
        if (argc > 2)
            cmocka_set_test_filter(argv[2]);
        open_engines();
        int failures = groups[i].run();
        close_engines();
        return failures != 0;
    }
    fprintf(stderr, "usage: %s GROUP [PATTERN]\n", argv[0]);
    return 2;
}
