#include "support/lines.h"

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

static char *read_text(const char *path) {
    enum { CHUNK = 1 << 20 };
    gzFile file = gzopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    char *text = NULL;
    size_t length = 0;
    int got;
    do {
        char *larger = realloc(text, length + CHUNK + 1);
        if (!larger)
            abort();
        text = larger;
        got = gzread(file, text + length, CHUNK);
        assert_true(got >= 0);
        length += (size_t)got;
    } while (got == CHUNK);
    gzclose(file);
    text[length] = '\0';
    return text;
}

static text_lines read_lines(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    text_lines lines = {.text = read_text(path)};
    size_t most = 1;
    for (const char *at = lines.text; *at; at++)
        most += *at == '\n';
    lines.at = allocate(most, sizeof *lines.at);
    for (char *line = strtok(lines.text, "\r\n"); line; line = strtok(NULL, "\r\n"))
        lines.at[lines.count++] = line;
    return lines;
}

text_lines read_expected_lines(const char *name) {
    return read_lines(SOURCE_DIR "/tests/expected", name);
}

static const char *corpora_folder(void) {
    const char *folder = getenv("GRADOKU_CORPORA");
    return folder ? folder : SOURCE_DIR "/../shared/corpora";
}

bool have_corpora(void) {
    if (access(corpora_folder(), R_OK) == 0)
        return true;
    printf("Skipped: there is no %s\n", corpora_folder());
    return false;
}

text_lines read_corpus_lines(const char *name) {
    return read_lines(corpora_folder(), name);
}

void free_lines(text_lines *lines) {
    free(lines->at);
    free(lines->text);
}

size_t split_fields(char *line, char separator, char **fields, size_t room) {
    size_t count = 1;
    for (size_t i = 0; i < room; i++) {
        fields[i] = line;
        line += strcspn(line, (char[]){separator, '\0'});
        if (*line) {
            *line++ = '\0';
            count++;
        }
    }
    assert_true(count <= room);
    return count;
}

int number_in(const char *field) {
    char *end;
    long number = strtol(field, &end, 10);
    assert_string_equal(end, "");
    return (int)number;
}

int tenths_in(const char *field) {
    return 10 * (int)strtol(field, NULL, 10) + number_in(field + strcspn(field, ".") + 1);
}
