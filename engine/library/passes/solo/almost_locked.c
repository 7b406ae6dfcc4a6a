// Every subset of every unit is written out, and those with one spare are kept.
#include "passes/solo/almost_locked.h"

// A set that lies in a line and in a box is listed with the box alone. So a cell's word also has a
// bit for its third of the line, and a set must span two thirds. In a box, each cell has all three.
enum { FIRST_THIRD = 1 << DIGITS, ALL_THIRDS = 7 * FIRST_THIRD };

#define AT_MOST_ONE(bits) (((bits) & ((bits)-1)) == 0)

// Notes in `paired` the cells of each unit's naked pairs, so that larger sets can leave them out.
// Such a cell is still a set by itself, so one that its box leaves out is listed here.
static void set_naked_pairs_aside(almost_locked_sets *list, const gk_geometry *geometry,
                                  const candidate_graph *graph, const set_word words[CELLS],
                                  set_word paired[MAX_UNITS]) {
    set_word *next = list->sets;
    for (int i = 0; i < graph->truth_count; i++) {
        const uint8_t *units = geometry->cell_units[graph->truths[i].cell];
        // The other cell of a naked pair has truth and rival swapped, and is that rival's home.
        set_word word = words[graph->truths[i].cell], twin = word << TRUTHS_AT | word >> TRUTHS_AT;
        bool has_twin[CLASSIC_UNITS_EACH];
        UNROLLED(which, CLASSIC_UNITS_EACH) {
            has_twin[which] = words[graph->home[__builtin_ctz(word)][units[which]]] == twin;
            paired[units[which]] |= word & -(set_word)has_twin[which];
        }
        *next = word | (set_word)units[2] << UNIT_AT;
        next += has_twin[2];
    }
    list->count = (int)(next - list->sets);
}

// One vector holds the subsets of the first few cells: word n has those whose bits are set in n. A
// cell that the unit lacks spoils its subsets. Each further cell doubles the number of vectors.
static set_words *write_subsets(set_words *first, const set_word cells[9], int size, int unit) {
    enum { FIRST_FEW = WORDS_EACH == 8 ? 3 : 2, TOO_MANY_SPARES = 0x1ff };
    set_words subset_numbers, few = (set_words){0} + ((set_word)unit << UNIT_AT);
    UNROLLED(word, WORDS_EACH)
        subset_numbers[word] = (set_word)word;
    UNROLLED(i, FIRST_FEW)
        few |= -(subset_numbers >> i & 1) & (i < size ? cells[i] : TOO_MANY_SPARES);
    *first = few;
    size_t count = 1;
    for (int i = FIRST_FEW; i < size; i++, count *= 2)
        for (size_t k = 0; k < count; k++)
            first[count + k] = first[k] | cells[i];
    return first + count;
}

// Lists the sets with exactly one spare.
static void keep_almost_locked(almost_locked_sets *list, const gk_geometry *geometry,
                               const set_words *end) {
    set_word *next = list->sets + list->count;
    for (const set_words *each = list->subsets; each < end; each++) {
        set_words spares = SPARES_OF(*each), thirds = *each & ALL_THIRDS;
        lanes wanted = (lanes)(AT_MOST_ONE(spares) & (spares != 0) & ~AT_MOST_ONE(thirds));
        next += list_half_words(next, (lanes)*each, wanted, geometry->bits_of_byte);
    }
    list->count = (int)(next - list->sets);
}

void gk_list_almost_locked(almost_locked_sets *list, const gk_geometry *geometry,
                           const candidate_graph *graph, bool is_tidy) {
    set_word words[CELLS] = {0}, paired[MAX_UNITS] = {0};
    for (int i = 0; i < graph->truth_count; i++)
        words[graph->truths[i].cell] = 1U << TRUTHS_AT << graph->truths[i].digit;
    for (int i = 0; i < graph->rival_count; i++)
        words[graph->rivals[i].cell] |= 1U << graph->rivals[i].digit;
    list->count = 0;
    if (is_tidy)
        set_naked_pairs_aside(list, geometry, graph, words, paired);

    set_words *end = list->subsets;
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        set_word cells[9], in_box = unit >= FIRST_BOX && unit < DIAGONAL ? ALL_THIRDS : 0;
        size_t size = 0;
        UNROLLED(position, 9) {
            set_word word = words[geometry->unit_cells[unit][position]];
            cells[size] = word | in_box | (set_word)FIRST_THIRD << position / 3;
            size += (word & ~paired[unit]) != 0;
        }
        end = write_subsets(end, cells, (int)size, unit);
    }
    keep_almost_locked(list, geometry, end);
    size_t padding = (LANES - (size_t)list->count % LANES) % LANES;
    memset(list->sets + list->count, 0, padding * sizeof(set_word));
}
