// Writes the completion script for bash to the file that its argument names.
#include "commands/commands.h"
#include "output/output.h"
#include "process/exit.h"

#include <stdlib.h>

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

static void put_command(buffer *script, const command *each) {
    option_list list = options_of(each, false);
    for (size_t i = 0; i < list.count; i++) {
        buffer values = {0};
        const char *word;
        for (int place = 0; (word = option_choice(list.rows[i], place)); place++)
            buffer_printf(&values, "%s ", word);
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
    output *out = output_open(argv[1], NULL);
    output_write(out, buffer_span(&script));
    output_close(out);
    buffer_free(&script);
    return EXIT_SUCCESS;
}
