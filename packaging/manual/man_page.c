// Writes gradoku(1) to the file that its argument names.
#include "commands/commands.h"
#include "output/output.h"
#include "process/exit.h"

#include <stdlib.h>

static const char opening[] =
    ".SH NAME\n"
    "gradoku \\- rate, solve and generate Sudoku puzzles in bulk\n"
    ".SH SYNOPSIS\n"
    ".B gradoku\n"
    ".I COMMAND\n"
    ".RI [ OPTION ...]\\ [ FILE ...]\n"
    ".SH DESCRIPTION\n"
    "gradoku solves puzzles as a person would, and grades each by the techniques,\n"
    "called passes, that it needs.\n"
    "It tells the form and the compression of a file from its content.\n"
    "Data goes to standard output, and messages to standard error.\n"
    ".SH COMMANDS\n"
    "Each takes the options listed with it.\n"
    "Those that are only named there are described under\n"
    ".BR \"COMMON OPTIONS\" .\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nThe job finished. Bad puzzles are rows, not failures.\n"
    ".TP\n1\nReading or writing failed, or something asked for was not met.\n"
    ".TP\n2\nThe command line is wrong.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".SH EXAMPLES\n"
    ".nf\n"
    "gradoku rate puzzles.txt.gz \\-o rated.csv.gz \\-\\-summary stats.csv\n"
    "gradoku generate \\-n 100 \\-\\-grade hard \\-\\-symmetry rotate180\n"
    ".fi\n"
    ".SH SEE ALSO\n"
    "The full manual is installed in\n"
    ".IR share/doc/gradoku .\n";

// So that roff prints each character as a shell needs it, and takes no line for a request.
static void put_text(output *out, const char *text) {
    for (bool starts_line = true; *text; starts_line = *text++ == '\n') {
        const char *escape = *text == '-'                  ? "\\-"
                             : *text == '\''               ? "\\(aq"
                             : *text == '\\'               ? "\\e"
                             : *text == '.' && starts_line ? "\\&."
                                                           : NULL;
        output_write(out, escape ? span_of(escape) : (span){text, 1});
    }
}

static void put_long_name(output *out, const option_row *option) {
    output_printf(out, "\\fB\\-\\-");
    put_text(out, option->name);
    output_printf(out, "\\fR");
}

static void put_option(output *out, const option_row *option) {
    output_printf(out, ".TP\n");
    if (option->letter)
        output_printf(out, "\\fB\\-%c\\fR, ", option->letter);
    put_long_name(out, option);
    if (option->value)
        output_printf(out, " \\fI%s\\fR", option->value);
    output_printf(out, "\n");
    put_text(out, option->help);
    output_printf(out, "\n");
}

static void put_command(output *out, const command *each) {
    output_printf(out, ".SS gradoku %s [OPTION...]%s%s\n", each->name, each->operands ? " " : "",
                  each->operands ? each->operands : "");
    put_text(out, each->summary);
    output_printf(out, ".\n");
    put_text(out, each->details ? each->details : "");
    option_list list = options_of(each, false);
    for (size_t i = 0; i < list.own_count; i++)
        put_option(out, list.rows[i]);
    output_printf(out, ".PP\n");
    for (size_t i = list.own_count; i < list.count; i++) {
        put_long_name(out, list.rows[i]);
        output_printf(out, i + 1 < list.count ? ",\n" : "\n");
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        fail_usage("name the file to write");
    output *out = output_open(argv[1], NULL);
    output_printf(out, ".TH GRADOKU 1 \"\" \"gradoku %s\"\n.nh\n.ad l\n%s", gradoku_version(),
                  opening);
    for (const command *const *each = commands; *each; each++)
        put_command(out, *each);
    output_printf(out, ".SH COMMON OPTIONS\n");
    option_list common = options_of(&(command){.common = ~0U}, false);
    for (size_t i = 0; i < common.count; i++)
        put_option(out, common.rows[i]);
    output_printf(out, "%s", closing);
    output_close(out);
    return EXIT_SUCCESS;
}
