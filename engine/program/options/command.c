#include "options/command.h"

#include "options/named_files.h"
#include "output/output.h"
#include "process/exit.h"
#include "text/figures.h"

#include <getopt.h>
#include <stdlib.h>

enum { FIRST_LONG_CODE = 256, HELP_WIDTH = 80, HELP_INDENT = 26 };

static const option_row help_option = {"help", 'h', .help = "Show this help"};

static void offer(option_list *list, const option_row *option) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->rows[i]->name, option->name) == 0)
            return;
    if (list->count == MAX_OPTIONS)
        fail("too many options");
    list->rows[list->count++] = option;
}

option_list options_of(const command *self, bool with_hidden) {
    option_list list = {0};
    unsigned groups = self->common | (with_hidden ? self->ignored | OPTIONS_HARMLESS : 0);
    for (const option_row *option = self->options; option && option->name; option++)
        if (option->help || with_hidden)
            offer(&list, option);
    list.own_count = list.count;
    for (const option_row *option = common_options; option->name; option++)
        if (option->flags & groups && (option->help || with_hidden))
            offer(&list, option);
    offer(&list, &help_option);
    return list;
}

// getopt_long knows an option by its letter, or else by a code that tells its place.
static const option_row *option_of(const option_list *list, int code) {
    for (size_t i = 0; code != 0 && i < list->count; i++)
        if (code == list->rows[i]->letter || code == FIRST_LONG_CODE + (int)i)
            return list->rows[i];
    return NULL;
}

static _Noreturn void reject(const command *self, const option_list *list, const char *argument) {
    const option_row *known = option_of(list, optopt);
    if (known)
        fail_usage("--%s %s", known->name, known->value ? "needs a value" : "takes no value");
    bool may_be_column = !optopt && self->common & OPTIONS_RATING;
    for (int column = 0; may_be_column && column < GRADOKU_COLUMN_COUNT; column++)
        if (column != GRADOKU_COLUMN_TALLIES &&
            spells(span_of(argument + 2), info_of(column)->name))
            fail_usage("%s has no option '%s', but a column, which --add or --where may name",
                       self->name, argument);
    buffer names = {0};
    int typed = (int)strcspn(argument, "=");
    for (size_t i = 0; !optopt && typed > 2 && i < list->count; i++)
        if (list->rows[i]->help &&
            strncmp(list->rows[i]->name, argument + 2, (size_t)typed - 2) == 0)
            buffer_printf(&names, "%s--%s", names.size ? " or " : "", list->rows[i]->name);
    if (names.size > 0)
        fail_usage("%.*s could be %s", typed, argument, buffer_string(&names));
    option_list shown = options_of(self, false);
    for (size_t i = 0; i < shown.count; i++)
        buffer_printf(&names, "%s--%s", i ? ", " : "", shown.rows[i]->name);
    fail_usage("%s has no option '%s'; its options are %s", self->name,
               optopt ? (char[]){'-', (char)optopt, '\0'} : argument, buffer_string(&names));
}

static void describe_option(const option_row *option, output *out) {
    short_text letter = option->letter ? short_printf("-%c,", option->letter) : (short_text){0};
    scoped_buffer names = formatted("%5s --%s%s%s", letter.text, option->name,
                                    option->value ? " " : "", option->value ? option->value : "");
    if (names.size + 2 > HELP_INDENT) {
        output_printf(out, "%s\n", names.data);
        names.size = 0;
    }
    for (const char *rest = option->help; *rest; names.size = 0) {
        size_t length = line_length(span_of(rest), HELP_WIDTH - HELP_INDENT);
        output_printf(out, "%-*s%.*s\n", HELP_INDENT, buffer_string(&names), (int)length, rest);
        rest += length + (rest[length] == ' ');
    }
}

int show_help(const command *self) {
    output *out = output_open(NULL, "text");
    output_printf(out, "Usage: gradoku%c%s [OPTION...]%s%s\n\n%s.\n%s\nOptions:\n",
                  self->is_script ? '-' : ' ', self->name, self->operands ? " " : "",
                  self->operands ? self->operands : "", self->summary,
                  self->details ? self->details : "");
    option_list list = options_of(self, false);
    for (size_t i = 0; i < list.count; i++)
        describe_option(list.rows[i], out);
    output_close(out);
    return EXIT_SUCCESS;
}

// Reads the option at argv[optind]. The leading '-' of `letters` makes getopt_long keep the
// sequence of the arguments.
static int next_option(const option_list *list, int argc, char **argv) {
    struct option longs[MAX_OPTIONS + 1] = {0};
    char letters[2 * MAX_OPTIONS + 2] = "-", *next_letter = letters + 1;
    for (size_t i = 0; i < list->count; i++) {
        const option_row *row = list->rows[i];
        longs[i] = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                   FIRST_LONG_CODE + (int)i};
        if (row->letter)
            *next_letter++ = row->letter;
        if (row->letter && row->value)
            *next_letter++ = ':';
    }
    return getopt_long(argc, argv, letters, longs, NULL);
}

// Of an option that writes, only the last value counts.
static void check_files(const command *self, const option_list *list) {
    if (self->operands && common.input.input_count == 0)
        name_file(USE_READ, "-", NULL);
    for (size_t i = 0; i < common.input.input_count; i++)
        if (!is_puzzle_argument(common.input.inputs[i]))
            name_file(USE_READ, common.input.inputs[i], NULL);
    for (size_t i = 0; i < list->count; i++) {
        const option_row *option = list->rows[i];
        const char *const *path = option->into;
        if (option->flags & (WRITES_FILE | FILLS_FOLDER) && (*path || path == &common.output))
            name_file(option->flags & WRITES_FILE ? USE_WRITE : USE_FILL, *path, option);
    }
    check_named_files();
}

// As after `--not-in *.csv`.
static void warn_of_second_file(const char *option, const text_list *files, char **operand) {
    if (files->count > 0 && operand[-1] == files->at[files->count - 1])
        say("warning: --%s takes one file, so %s is an input", option, *operand);
}

static void take_option(const command *self, const option_row *option) {
    option->set(option->into, optarg, option);
    if (option->flags & READS_FILE)
        name_file(USE_READ, optarg, option);
    if (option->flags & READS_AFTER_AT_SIGN && *optarg == '@')
        name_file(USE_READ, optarg + 1, option);
    if (self->hear)
        self->hear(option, optarg);
}

// Operands are gathered at the front of argv by hand, because a puzzle with '-' for its blanks
// would pass for options.
int run_command(const command *self, int argc, char **argv) {
    option_list list = options_of(self, true);
    size_t operands = 0;
    opterr = optind = 0;
    next_option(&list, 1, argv); // Only starts a fresh scan.
    for (bool options_ended = false; optind < argc;) {
        if (options_ended || *argv[optind] != '-' || is_puzzle_argument(argv[optind])) {
            if (operands > 0) {
                warn_of_second_file("in", &common.lists[LIST_IN], argv + optind);
                warn_of_second_file("not-in", &common.lists[LIST_NOT_IN], argv + optind);
            }
            argv[operands++] = argv[optind++];
            continue;
        }
        int code = next_option(&list, argc, argv);
        const option_row *option = option_of(&list, code);
        if (code == -1)
            options_ended = true;
        else if (code == 1)
            argv[operands++] = optarg;
        else if (!option)
            reject(self, &list, argv[optind - 1]);
        else if (option == &help_option)
            return show_help(self);
        else
            take_option(self, option);
    }
    if (operands > 0 && !self->operands)
        fail_usage("%s takes only options, not '%s'", self->name, argv[0]);
    common.input.offers_marks = self->common & OPTIONS_MARKS;
    common.input.inputs = argv;
    common.input.input_count = operands;
    finish_settings();
    check_files(self, &list);
    return self->run();
}
