// Rates as the program does, with nothing but the library, for systems that have no program.
//
//   rate ISA VARIANT ORDER HEADER <PUZZLES
#include <gradoku.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PUZZLES = 8192, MOST_COLUMNS = 64 };

static gradoku_grid puzzles[MOST_PUZZLES];
static int64_t statuses[MOST_PUZZLES], values[MOST_COLUMNS][MOST_PUZZLES];
static gradoku_tallies tallies[MOST_PUZZLES];
static const char *names[MOST_COLUMNS];
static gradoku_array arrays[MOST_COLUMNS];

// -1 if the library has no such column.
static int column_named(const char *name) {
    for (int column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (strcmp(name, gradoku_describe_column(column)->name) == 0)
            return column;
    return -1;
}

static void print_field(int field, size_t row, const char *variant) {
    const gradoku_column_info *info = gradoku_describe_column(column_named(names[field]));
    gradoku_pass pass = gradoku_find_pass(names[field], strlen(names[field]));
    int64_t value = info ? values[field][row] : GRADOKU_EMPTY;
    if (pass != GRADOKU_NONE && statuses[row] == GRADOKU_OK)
        printf("%d", tallies[row][pass]);
    else if (!info && pass == GRADOKU_NONE)
        printf("%.81s", field == 0 ? puzzles[row].cells : variant);
    else if (value != GRADOKU_EMPTY && info->type == GRADOKU_TYPE_PASS)
        printf("%s", gradoku_pass_name((gradoku_pass)value));
    else if (value != GRADOKU_EMPTY && info->names)
        printf("%s", info->names[value]);
    else if (value != GRADOKU_EMPTY)
        printf(info->decimals ? "%.1f" : "%.0f", (double)value / (info->decimals ? 10 : 1));
}

int main(int argument_count, char **arguments) {
    gradoku_isa isa = 0;
    while (argument_count == 5 && strcmp(gradoku_isa_name(isa), arguments[1]) != 0)
        isa++;
    gradoku_engine *engine;
    if (argument_count != 5 ||
        gradoku_engine_new(strcmp(arguments[2], "diagonal") == 0, isa, &engine))
        return 2;
    size_t count = 0, array_count = 0;
    for (char line[256]; count < MOST_PUZZLES && fgets(line, sizeof line, stdin);)
        memcpy(&puzzles[count++], line, GRADOKU_CELLS);

    puts(arguments[4]);
    int fields = 0;
    for (char *name = strtok(arguments[4], ","); name; name = strtok(NULL, ","), fields++)
        if (column_named(names[fields] = name) >= 0)
            arrays[array_count++] = (gradoku_array){column_named(name), .values = values[fields]};
    const gradoku_array rating[] = {{GRADOKU_COLUMN_STATUS, .values = statuses},
                                    {GRADOKU_COLUMN_TALLIES, .values = tallies}};
    if (gradoku_fill(engine, arguments[3], puzzles, NULL, count, arrays, array_count) ||
        gradoku_fill(engine, arguments[3], puzzles, NULL, count, rating, 2))
        return 1;
    for (size_t row = 0; row < count; row++) {
        for (int field = 0; field < fields; field++) {
            print_field(field, row, arguments[2]);
            putchar(field + 1 < fields ? ',' : '\n');
        }
    }
    gradoku_engine_free(engine);
    return 0;
}
