#include "commands/commands.h"

#include "base/failure.h"
#include "cluster/cluster.h"
#include "gzip/codec.h"
#include "output/output.h"
#include "process/exit.h"
#include "text/figures.h"

#include <stdlib.h>

extern const command board_command, explain_command, generate_command, hint_command, orders_command,
    passes_command, print_command, rate_command, solve_command, split_command, stats_command,
    vary_command, verify_command;

const command *const commands[] = {
    &rate_command,     &solve_command,
    &stats_command,    &orders_command,
    &generate_command, &vary_command,
    &explain_command,  &hint_command,
    &print_command,    &verify_command,
    &board_command,    &split_command,
    &passes_command,   NULL,
};

static const command *find_command(const char *name) {
    scoped_buffer names = {0};
    for (const command *const *each = commands; *each; each++) {
        if (strcmp(name, (*each)->name) == 0)
            return *each;
        list_name(&names, (*each)->name);
    }
    fail_usage("there is no command '%s'; the commands are %s", name, buffer_string(&names));
}

static int describe_program(void) {
    buffer text = formatted("Usage: gradoku COMMAND [OPTION...] [FILE...]\n\n"
                            "Rates and solves Sudoku puzzles in bulk.\n\nCommands:\n");
    for (const command *const *each = commands; *each; each++)
        buffer_printf(&text, "  %-10s%s\n", (*each)->name, (*each)->summary);
    buffer_printf(&text, "\n'gradoku COMMAND --help' lists a command's options, and "
                         "'gradoku --version'\nnames this build.\n");
    finish_file(output_open(NULL, "text"), &text);
    return EXIT_SUCCESS;
}

static int describe_version(void) {
    gradoku_engine *engine;
    check_library(gradoku_engine_new(GRADOKU_CLASSIC, GRADOKU_ISA_AUTO, &engine));
    buffer text = formatted("gradoku %s (%s, %s)\n", gradoku_version(),
                            gradoku_isa_name(gradoku_engine_isa(engine)), codec_name);
    gradoku_engine_free(engine);
    finish_file(output_open(NULL, "text"), &text);
    return EXIT_SUCCESS;
}

int run_command_line(int argc, char **argv) {
    if (argc < 2)
        fail_usage("name a command, as in 'gradoku rate puzzles.txt'; see 'gradoku --help'");
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help"))
        return argc > 2 ? show_help(find_command(argv[2])) : describe_program();
    if (!strcmp(argv[1], "--version") || !strcmp(argv[1], "-V"))
        return describe_version();
    if (!strcmp(argv[1], "--plan-cluster"))
        return run_command(&plan_cluster_command, argc - 1, argv + 1);
    if (!strcmp(argv[1], "--merge-cluster") && (argc == 5 || argc == 6))
        return merge_cluster(argv[2], strtoull(argv[3], NULL, 10), argv[4], argv[5]);
    return run_command(find_command(argv[1]), argc - 1, argv + 1);
}
