// Writes the completion script for bash to the file that its argument names.
#include "commands/commands.h"
#include "options/order_options.h"
#include "output/output.h"
#include "process/exit.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Bash makes a word of the = in --name=value. Where nothing is offered, it offers files.
static const char opening[] = "# shellcheck shell=bash\n"
                              "_gradoku() {\n"
                              "    local word=${COMP_WORDS[COMP_CWORD]} "
                              "option=${COMP_WORDS[COMP_CWORD - 1]} head='' words=''\n"
                              "    local command=${COMP_WORDS[1]}\n"
                              "    [[ $word == = ]] && word=\n"
                              "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
                              "    [[ $word == *,* ]] && head=${word%,*}, word=${word##*,}\n"
                              "    ((COMP_CWORD == 1)) && command=help\n"
                              "    case \"$command $option\" in\n";

static const char closing[] = "    esac\n"
                              "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                              "    COMPREPLY=(\"${COMPREPLY[@]/#/\"$head\"}\")\n"
                              "}\n"
                              "complete -o default -F _gradoku gradoku\n";

// A setter that is given a bad name lists the good ones as it exits. So a child process tries one.
static void ask_for_choices(const option_row *option, buffer *choices) {
    static max_align_t target[64];
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        fail("cannot start a process");
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        option->set(target, "?", option);
        _Exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    FILE *messages = fdopen(ends[0], "r");
    char message[4096];
    const char *list = fgets(message, sizeof message, messages) ? strstr(message, "one of ") : NULL;
    for (list = list ? list + strlen("one of ") : ""; *list && *list != '\n'; list++)
        if (*list != ',')
            buffer_put(choices, *list);
    waitpid(child, NULL, 0);
    fclose(messages);
}

static void list_values(const option_row *option, buffer *values) {
    bool is_order = strcmp(option->value, "ORDER") == 0;
    for (size_t i = 0; is_order && gradoku_order_name(i); i++)
        buffer_printf(values, "%s ", gradoku_order_name(i));
    if (is_order || option->set == set_pass)
        for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
            buffer_printf(values, "%s ", gradoku_pass_name(pass));
    else
        ask_for_choices(option, values);
}

static void put_command(buffer *script, const command *each) {
    option_list list = options_of(each);
    for (size_t i = 0; i < list.count; i++) {
        buffer values = {0};
        if (list.rows[i]->value)
            list_values(list.rows[i], &values);
        if (values.size > 0)
            buffer_printf(script, "    '%s --%s') words='%s' ;;\n", each->name, list.rows[i]->name,
                          buffer_string(&values));
        buffer_free(&values);
    }
    buffer_printf(script, "    '%s '*) [[ $word == -* ]] && words='", each->name);
    for (size_t i = 0; i < list.count; i++)
        buffer_printf(script, "--%s ", list.rows[i]->name);
    buffer_printf(script, "' ;;\n");
}

int main(int argc, char **argv) {
    if (argc != 2)
        fail_usage("name the file to write");
    buffer script = {0};
    buffer_printf(&script, "%s    'help '*) words='", opening);
    for (const command *const *each = commands; *each; each++)
        buffer_printf(&script, "%s ", (*each)->name);
    buffer_printf(&script, "--help --version' ;;\n");
    for (const command *const *each = commands; *each; each++)
        put_command(&script, *each);
    buffer_printf(&script, "%s", closing);

    // Opened only now, since a child that fails would remove an unfinished file.
    output *out = output_open(argv[1]);
    output_write(out, buffer_span(&script));
    output_close(out);
    buffer_free(&script);
    return EXIT_SUCCESS;
}
