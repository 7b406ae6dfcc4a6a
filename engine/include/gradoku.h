// gradoku: rates, solves, explains and generates Sudoku puzzles, in batches.
//
// This header has three parts, and you can stop reading after any of them:
//
//   1. Rating and solving: an engine, and a struct for each puzzle.
//   2. Columns: all that can be said about a puzzle, by the least work. Part 1 is built on this.
//   3. The rest: passes, threads, grids, explanations, hints and generating.
//
// The library has no global state, starts no threads, and never prints or exits. An engine serves
// one thread at a time; give each thread its own, and 512 KiB of stack. Calls are fastest with some
// thousands of puzzles each. The caller owns every array, and the library every string it returns.
//
// Later versions keep every function, value and struct layout. They may add values to an enum, and
// give a meaning to `reserved` bytes, which until then are zero.
#ifndef GRADOKU_H
#define GRADOKU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

// Of this header. gradoku_version gives that of the library in use.
#define GRADOKU_VERSION "0.2.0"
#define GRADOKU_VERSION_NUMBER 200 // 10000 * major + 100 * minor + patch
const char *gradoku_version(void);

// ==== Part 1: Rating and solving =================================================================

#define GRADOKU_CELLS 81

// Cells row by row, with no terminator. '1' to '9' are digits; any other byte is a blank.
typedef struct {
    char cells[GRADOKU_CELLS];
} gradoku_grid;

// What became of a call. A bad puzzle is no error: it gets a gradoku_status.
typedef enum {
    GRADOKU_SUCCESS,
    GRADOKU_ERROR_ARGUMENT, // A null pointer, or a value outside its range.
    GRADOKU_ERROR_MEMORY,
    GRADOKU_ERROR_ISA,           // This CPU or this build lacks the instruction set.
    GRADOKU_ERROR_UNKNOWN_PASS,  // A name that is no pass and no named order.
    GRADOKU_ERROR_REPEATED_PASS, // An order lists a pass twice.
    GRADOKU_ERROR_IMPOSSIBLE,    // No puzzle can meet the request.
    GRADOKU_ERROR_STOPPED,       // The caller asked for that.
    GRADOKU_ERROR_ABSENT_PASS,   // An order takes out a pass that it lacks, or its last.
} gradoku_error;

// In English, and never null.
const char *gradoku_error_message(gradoku_error error);

typedef enum { GRADOKU_CLASSIC, GRADOKU_DIAGONAL } gradoku_variant;

typedef enum {
    GRADOKU_ISA_AUTO, // The best that this CPU has.
    GRADOKU_ISA_PORTABLE,
    GRADOKU_ISA_AVX2,
    GRADOKU_ISA_AVX512,
    GRADOKU_ISA_GFNI, // AVX-512 with the byte permutes and bit matrices of Ice Lake and Zen 4.
} gradoku_isa;

// The working memory for one thread's puzzles of one variant.
typedef struct gradoku_engine gradoku_engine;

// On failure `*engine` is null. Freeing null does nothing.
gradoku_error gradoku_engine_new(gradoku_variant variant, gradoku_isa isa, gradoku_engine **engine);
void gradoku_engine_free(gradoku_engine *engine);

typedef enum {
    GRADOKU_OK,         // Exactly one solution. Only these puzzles are rated.
    GRADOKU_MULTIPLE,   // Two or more solutions.
    GRADOKU_UNSOLVABLE, // No solution, though no two clues clash.
    GRADOKU_CONFLICT,   // Two equal clues see each other.
    GRADOKU_MALFORMED,  // For readers of text: the record is not 81 cells.
} gradoku_status;

typedef enum {
    GRADOKU_EASY,
    GRADOKU_MEDIUM,
    GRADOKU_HARD,
    GRADOKU_EXPERT,
    GRADOKU_MASTER,
    GRADOKU_EXTREME,
    GRADOKU_MONSTER,
    GRADOKU_BEYOND, // The order did not finish the puzzle.
} gradoku_grade;

// Room for passes in every struct, so that the catalogue can grow without changing a layout.
#define GRADOKU_MAX_PASSES 63

// The catalogue. docs/passes.md defines each pass. A new pass takes the next number, however easy
// it is, so compare passes by gradoku_pass_rank.
typedef enum {
    GRADOKU_NONE = -1, // The hardest "pass" of a full grid.
    GRADOKU_HIDDEN_SINGLE,
    GRADOKU_NAKED_SINGLE,
    GRADOKU_POINTING,
    GRADOKU_CLAIMING,
    GRADOKU_NAKED_PAIR,
    GRADOKU_HIDDEN_PAIR,
    GRADOKU_NAKED_TRIPLE,
    GRADOKU_HIDDEN_TRIPLE,
    GRADOKU_NAKED_QUAD,
    GRADOKU_HIDDEN_QUAD,
    GRADOKU_X_WING,
    GRADOKU_SWORDFISH,
    GRADOKU_TURBOT_FISH,
    GRADOKU_XY_WING,
    GRADOKU_XYZ_WING,
    GRADOKU_W_WING,
    GRADOKU_JELLYFISH,
    GRADOKU_X_CHAIN,
    GRADOKU_XY_CHAIN,
    GRADOKU_AIC,
    GRADOKU_TRIAL,
    GRADOKU_NESTED_TRIAL, // The last of the standard order.
    GRADOKU_SKYSCRAPER,
    GRADOKU_TWO_STRING_KITE,
    GRADOKU_EMPTY_RECTANGLE,
    GRADOKU_FINNED_X_WING,
    GRADOKU_FINNED_SWORDFISH,
    GRADOKU_SIMPLE_COLOURING,
    GRADOKU_REMOTE_PAIR,
    GRADOKU_UNIQUE_RECTANGLE,
    GRADOKU_BUG,
    GRADOKU_ALS_XZ, // The last of the order `full`.
    GRADOKU_MULTI_COLOURING,
    GRADOKU_FINNED_JELLYFISH,
    GRADOKU_WXYZ_WING,
    GRADOKU_SUE_DE_COQ,
    GRADOKU_GROUPED_AIC,
    GRADOKU_ALS_XY_WING,
    GRADOKU_ALS_CHAIN,
    GRADOKU_TRIDAGON,
    GRADOKU_PASS_COUNT,                  // Of this version: the one value that may grow.
    GRADOKU_SEARCH = GRADOKU_MAX_PASSES, // The hardest "pass" of an unfinished puzzle.
} gradoku_pass;

// Names as they stand in CSV files. Each of these, and of the other `_name` functions below,
// returns null for a value outside its enum. A name fits GRADOKU_NAME_ROOM with its terminator.
#define GRADOKU_NAME_ROOM 32
const char *gradoku_status_name(gradoku_status status);
const char *gradoku_grade_name(gradoku_grade grade);
const char *gradoku_pass_name(gradoku_pass pass);

// Distinct passes, in the sequence in which a round tries them.
typedef struct {
    uint8_t length;
    uint8_t passes[GRADOKU_MAX_PASSES];
} gradoku_order;

// Reads the names of passes and orders, separated by commas or white space. A minus before one
// takes it out, as in "standard,-aic". On failure `*bad_name`, unless that is null, points at the
// name in `text` that caused it.
gradoku_error gradoku_order_parse(const char *text, gradoku_order *order, const char **bad_name);

// The rounds in which each pass fired, by gradoku_pass.
typedef uint16_t gradoku_tallies[GRADOKU_MAX_PASSES];

// Unless `status` is GRADOKU_OK, every field after `clues` is zero.
typedef struct {
    uint8_t status; // A gradoku_status.
    uint8_t clues;
    uint8_t grade;  // A gradoku_grade.
    int8_t hardest; // A gradoku_pass: the fired pass of the highest rank.
    uint16_t rounds;
    uint8_t left; // Open cells when rating ended.
    uint8_t reserved[11];
    gradoku_tallies tallies;
} gradoku_rating;

// Rates `count` puzzles. A null `order` means the standard one. `solutions` may be null; an entry
// of it is meaningful only where the status is GRADOKU_OK.
gradoku_error gradoku_rate(gradoku_engine *engine, const gradoku_order *order,
                           const gradoku_grid *puzzles, size_t count, gradoku_rating *ratings,
                           gradoku_grid *solutions);

typedef struct {
    uint64_t solutions; // How many, counting no further than the limit.
    uint8_t status;     // A gradoku_status.
    uint8_t reserved[7];
} gradoku_outcome;

// Counts each puzzle's solutions up to `limit`, which is 1 or more. The status tells one solution
// from several whatever the limit. `solutions` is as for gradoku_rate.
gradoku_error gradoku_solve(gradoku_engine *engine, uint64_t limit, const gradoku_grid *puzzles,
                            size_t count, gradoku_outcome *outcomes, gradoku_grid *solutions);

typedef enum {
    GRADOKU_SE_EXACT,
    GRADOKU_SE_AT_LEAST, // The rating reached a gradoku_array's `limit`, and may be higher.
} gradoku_se_bound;

// A rating on the scale of Sudoku Explainer 1.2.1. Unless `status` is GRADOKU_OK, the rest is zero.
typedef struct {
    uint8_t status; // A gradoku_status.
    uint8_t tenths; // 72 for 7.2; 0 for a full grid.
    uint8_t bound;  // A gradoku_se_bound.
    uint8_t reserved[5];
} gradoku_se_rating;

// Rates `count` puzzles as Sudoku Explainer does; see docs/se.md. The engine must be classic. Every
// rating is exact, and the hardest puzzles take seconds each; gradoku_fill can stop at a limit.
gradoku_error gradoku_rate_se(gradoku_engine *engine, const gradoku_grid *puzzles, size_t count,
                              gradoku_se_rating *ratings);

// ==== Part 2: Columns ============================================================================

// All that can be said about a puzzle, under the names of docs/commands.md.
typedef enum {
    GRADOKU_COLUMN_STATUS, // A gradoku_status.
    GRADOKU_COLUMN_GRADE,  // A gradoku_grade.
    GRADOKU_COLUMN_HARDEST,
    GRADOKU_COLUMN_TALLIES,
    GRADOKU_COLUMN_CLUES,
    GRADOKU_COLUMN_ROUNDS,
    GRADOKU_COLUMN_LEFT,
    GRADOKU_COLUMN_STALLED,
    GRADOKU_COLUMN_SOLUTION,
    GRADOKU_COLUMN_SOLUTIONS, // Counted no further than the array's `limit`, by default 2.
    GRADOKU_COLUMN_REQUIRED,
    GRADOKU_COLUMN_SE,       // Takes a `limit`, in tenths. GRADOKU_COLUMN_SE_BOUND shares it.
    GRADOKU_COLUMN_SE_BOUND, // A gradoku_se_bound.
    GRADOKU_COLUMN_CANONICAL,
    GRADOKU_COLUMN_MINIMAL,
    GRADOKU_COLUMN_DEPTH,  // 0 to 3, or 4 for any deeper puzzle. Takes a `limit`.
    GRADOKU_COLUMN_BRAID,  // B, BxB or BxBB, by the depth, and empty at depth 4. Takes a `limit`.
    GRADOKU_COLUMN_SE_EP,  // Sudoku Explainer's rating up to its first placement.
    GRADOKU_COLUMN_SE_ED,  // That of its first step.
    GRADOKU_COLUMN_EFFORT, // Orders puzzles by how long people take.
    GRADOKU_COLUMN_SE_SUKAKU, // Sukaku Explainer's rating. Takes a `limit`, in tenths.
    // These three tell how each cell was filled, and are 0 for a clue.
    GRADOKU_COLUMN_CELL_ROUND,  // From 1, or one more than the rounds if none filled it.
    GRADOKU_COLUMN_CELL_PASS,   // 1 + the gradoku_pass that unlocked it, or GRADOKU_NEVER_FILLED.
    GRADOKU_COLUMN_CELL_GRADE,  // 1 + the highest gradoku_grade of the rounds until then.
    GRADOKU_COLUMN_GUARDIANS,   // Empty if there is no tridagon.
    GRADOKU_COLUMN_FINGERPRINT, // A hash of the canonical form, the same in every version.
    GRADOKU_COLUMN_LEAST_IN_UNIT,
    GRADOKU_COLUMN_COUNT, // Of this version. It may grow.
} gradoku_column;

// What a column holds for each puzzle. Where it has no value, an int64_t is GRADOKU_EMPTY, and
// the other types are all zero bytes.
typedef enum {
    GRADOKU_TYPE_NUMBER,     // An int64_t. With one decimal, 72 stands for 7.2.
    GRADOKU_TYPE_NAME,       // An int64_t that picks one of the column's `names`.
    GRADOKU_TYPE_PASS,       // An int64_t that is a gradoku_pass.
    GRADOKU_TYPE_PASSES,     // An int64_t in which bit n stands for gradoku_pass n.
    GRADOKU_TYPE_GRID,       // A gradoku_grid, with '.' for a blank.
    GRADOKU_TYPE_TALLIES,    // A gradoku_tallies.
    GRADOKU_TYPE_CELL_BYTES, // A uint8_t for each cell.
    GRADOKU_TYPE_CELL_WORDS, // A uint16_t for each cell.
    GRADOKU_TYPE_LETTERS,    // GRADOKU_NAME_ROOM bytes: small letters, and then zeros.
} gradoku_type;

#define GRADOKU_EMPTY (-2)
#define GRADOKU_NEVER_FILLED 255

// One column of a call.
typedef struct {
    int32_t column; // A gradoku_column.
    // Not zero if `values` holds the column already, from a call with the same puzzles, order and
    // limit. It is then left alone, and may spare the other columns some work.
    int32_t known;
    void *values; // Room for each puzzle.
    // Where a column takes one, work on a puzzle stops once its value is known to be this or more.
    // The value is then the limit; for `se` it is the highest rating proved by then, and `se_bound`
    // says so. Zero means the column's default, which is no limit except for `solutions`.
    int64_t limit;
} gradoku_array;

// Fills the arrays for `count` puzzles, and does only the work that they need. A value never
// depends on which other columns are asked for. `order` is as for gradoku_order_parse, and null
// means the standard one. `selected` may be null; a puzzle whose byte in it is zero is passed over,
// and its values are left as they were.
gradoku_error gradoku_fill(gradoku_engine *engine, const char *order, const gradoku_grid *puzzles,
                           const uint8_t *selected, size_t count, const gradoku_array *arrays,
                           size_t array_count);

// Pencil marks: bit d - 1 of a cell stands for the digit d.
typedef struct {
    uint16_t cells[GRADOKU_CELLS];
} gradoku_marks;

// What one pass did, summed over puzzles.
typedef struct {
    uint64_t tried, fired; // Rounds.
    uint64_t deductions;   // Digits placed by a single, or candidates removed by another pass.
    uint64_t lanes_paid;   // What `tried` would be if every lane of every batch had been in use.
    uint64_t ns;
} gradoku_pass_profile;

// The puzzles of a call. Only the first two members are needed; zero the others that you leave out.
typedef struct {
    const gradoku_grid *puzzles;
    size_t count;
    const uint8_t *selected;    // As for gradoku_fill.
    const gradoku_order *order; // Null means the standard one.
    // For each puzzle, candidates that its blanks do without. It is then a position: only solutions
    // that keep to its candidates count, and its rounds start from them.
    const gradoku_marks *ruled_out;
    // The rating adds to this, by gradoku_pass. That keeps it on one thread and slows it, but not
    // the times that it reports.
    gradoku_pass_profile *profile;
    const void *reserved[4];
} gradoku_batch;

// The general form of gradoku_fill.
gradoku_error gradoku_fill_batch(gradoku_engine *engine, const gradoku_batch *batch,
                                 const gradoku_array *arrays, size_t array_count);

// What it takes to fill a column, in rising order.
typedef enum {
    GRADOKU_WORK_READING, // A look at the clues.
    GRADOKU_WORK_SEARCH,  // The search for solutions.
    GRADOKU_WORK_RATING,  // The rounds of the order.
    GRADOKU_WORK_FURTHER, // Work of its own, on puzzles that are known to have one solution.
} gradoku_work;

// Later versions may add members at the end.
typedef struct {
    const char *name;
    const char *meaning; // A line of English.
    // In rising order, up to a null: a GRADOKU_TYPE_NAME's, or a GRADOKU_TYPE_PASS's by rank.
    const char *const *names;
    size_t size;  // The bytes of one puzzle's value.
    uint8_t type; // A gradoku_type.
    uint8_t decimals;
    uint8_t only_ok;      // Whether only puzzles with one solution have a value.
    uint8_t only_classic; // Whether a diagonal engine refuses it.
    uint8_t only_grids;   // Whether a batch with `ruled_out` refuses it.

    // The rest is for callers that plan their work, or count values.
    uint8_t takes_limit; // Whether a gradoku_array's `limit` may leave a value below the true one.
    // Unless it is zero, the gradoku_column that says whether a value is only a lower bound.
    uint8_t bound;
    // Unless it is zero, values compare only between puzzles that agree in this gradoku_column.
    // Where that column is at its `most`, the value is empty.
    uint8_t within;
    uint8_t work;    // A gradoku_work.
    uint32_t cost;   // Roughly the nanoseconds for a random minimal puzzle.
    uint64_t yields; // Bit n: without a limit, column n costs next to nothing in the same call.
    int64_t most;    // No number or tally is greater.
    uint8_t may_be_empty; // Whether a puzzle with one solution may have no value, or no passes.
} gradoku_column_info;

// Null for a value that is no column of this version.
const gradoku_column_info *gradoku_describe_column(gradoku_column column);

// ==== Part 3: The rest ===========================================================================

// --- Passes and orders ---

// The pass that `length` bytes name, or GRADOKU_NONE. Case does not matter, and '-' is as '_'. A
// few passes have a second name, such as y_wing.
gradoku_pass gradoku_find_pass(const char *name, size_t length);

// GRADOKU_NONE is easy, and GRADOKU_SEARCH beyond.
gradoku_grade gradoku_pass_grade(gradoku_pass pass);

// A pass's place among all the passes, from 0 for the easiest, and the reverse. GRADOKU_NONE is -1,
// and GRADOKU_SEARCH follows the last. A later version may put a new pass between two others.
int gradoku_pass_rank(gradoku_pass pass);
gradoku_pass gradoku_pass_at_rank(int rank);

// What the pass looks for, in a line of English. Null for a value that is no pass.
const char *gradoku_pass_pattern(gradoku_pass pass);

// 1 if the pass assumes that the puzzle has only one solution, and otherwise 0.
int gradoku_pass_assumes_unique(gradoku_pass pass);

// The name of each named order, from 0, and then null. The first is "standard".
const char *gradoku_order_name(size_t index);

// Where the order has the pass, from 0, or else -1. A null `order` means the standard one.
int gradoku_order_position(const gradoku_order *order, gradoku_pass pass);

// --- Engines and threads ---

const char *gradoku_variant_name(gradoku_variant variant);
const char *gradoku_isa_name(gradoku_isa isa);

// The instruction set in use, never GRADOKU_ISA_AUTO.
gradoku_isa gradoku_engine_isa(const gradoku_engine *engine);

// Long calls ask this now and then. Any answer but zero ends them with GRADOKU_ERROR_STOPPED.
typedef int gradoku_stop_check(void *context);

// Null, the default, never stops a call. Threads that share a call's work ask too, so the check
// must be safe for them. After a stop, the results of the call mean nothing.
void gradoku_engine_stop_when(gradoku_engine *engine, gradoku_stop_check *should_stop,
                              void *context);

// A few puzzles can take a thousand times as long as the rest. An engine can hand those to your
// threads, through a function that you give it: a gradoku_share calls `run` on slices that together
// cover 0 to `count`, and returns when all are done. Each thread passes its own engine, of the same
// variant; the calling thread passes the one that is making the call. Slices of fewer than `grain`
// items are wasteful. Null, the default, keeps all the work on the calling thread.
typedef void gradoku_slice(void *work, size_t begin, size_t end, gradoku_engine *engine);
typedef void gradoku_share(void *context, size_t count, size_t grain, gradoku_slice *run,
                           void *work);
void gradoku_engine_share_with(gradoku_engine *engine, gradoku_share *share, void *context);

// --- Grids ---

// For each blank of each grid, the digits that no filled cell in sight has. Filled cells get none.
gradoku_error gradoku_candidates(const gradoku_engine *engine, const gradoku_grid *grids,
                                 size_t count, gradoku_marks *candidates);

// Finds two equal clues that see each other, and gives their cells in reading order. Returns 1 if
// there are any, and otherwise 0.
int gradoku_find_clash(const gradoku_engine *engine, const gradoku_grid *grid, int cells[2]);

// Gives each grid its least equivalent form, as GRADOKU_COLUMN_CANONICAL does. `forms` may be
// `grids`.
gradoku_error gradoku_canonical(const gradoku_engine *engine, const gradoku_grid *grids,
                                size_t count, gradoku_grid *forms);

// Gives each grid a random equivalent form, with '.' for a blank. The nth is rearranged and
// relabelled in a way that depends only on the variant, `seed` and `first` + n, so the same call on
// the solutions gives the solutions of the forms. `forms` may be `grids`.
gradoku_error gradoku_disguise(const gradoku_engine *engine, uint64_t seed, uint64_t first,
                               const gradoku_grid *grids, size_t count, gradoku_grid *forms);

// Takes clues out of each puzzle until none can go, and gives the result with '.' for a blank. The
// nth tries its clues in a sequence that depends only on the puzzle, `seed` and `first` + n. One
// that has not exactly one solution is copied as it is. `minimal` may be `puzzles`. Unless it is
// null, `statuses` gets a gradoku_status for each.
gradoku_error gradoku_minimise(gradoku_engine *engine, uint64_t seed, uint64_t first,
                               const gradoku_grid *puzzles, size_t count, gradoku_grid *minimal,
                               uint8_t *statuses);

// These two add clues of its solution to each puzzle, and are otherwise like gradoku_minimise.
// Where they have no result for a puzzle with one solution, they give all zero bytes.
//
// The first adds so many `clues` at random, if there is room. Those of a lower number are among
// them.
gradoku_error gradoku_add_clues(gradoku_engine *engine, uint64_t seed, uint64_t first, int clues,
                                const gradoku_grid *puzzles, size_t count, gradoku_grid *fuller);

// The second searches for a few clues that give just that grade, under an order that may be null.
gradoku_error gradoku_ease(gradoku_engine *engine, uint64_t seed, uint64_t first,
                           const gradoku_order *order, gradoku_grade grade,
                           const gradoku_grid *puzzles, size_t count, gradoku_grid *eased);

// The search for every minimal puzzle within one. There may be more than any run could list.
typedef struct gradoku_minimals gradoku_minimals;

// A puzzle that has not exactly one solution has none. Null is as for engines.
gradoku_error gradoku_minimals_new(gradoku_engine *engine, const gradoku_grid *puzzle,
                                   gradoku_minimals **search);
void gradoku_minimals_free(gradoku_minimals *search);

// Goes on for some milliseconds, with any engine of the same variant, and gives what that found:
// `*count` puzzles, maybe none, which last until the next call. After the last, `*found` is null.
// Their sequence depends only on the puzzle.
gradoku_error gradoku_next_minimals(gradoku_engine *engine, gradoku_minimals *search,
                                    const gradoku_grid **found, size_t *count);

// `origin` counts the grids of the call from 0. The pointers last until this returns, and it must
// not use the engine.
typedef void gradoku_take_neighbour(void *context, size_t origin, const gradoku_grid *puzzle,
                                    const gradoku_grid *solution);

// Finds every other puzzle with one solution that is made from a grid by taking out one clue and
// putting in one. They come by origin, then by the cell emptied, the cell filled and its digit.
gradoku_error gradoku_neighbours(gradoku_engine *engine, const gradoku_grid *grids, size_t count,
                                 gradoku_take_neighbour *take, void *context);

typedef enum {
    GRADOKU_VERDICT_CORRECT,
    GRADOKU_VERDICT_INCOMPLETE, // Some cells are blank, and the others break no rule.
    GRADOKU_VERDICT_WRONG,
    GRADOKU_VERDICT_MALFORMED, // For readers of text: the record is not 81 cells.
} gradoku_verdict;

const char *gradoku_verdict_name(gradoku_verdict verdict);

// Gives each filled grid a gradoku_verdict. Unless `puzzles` is null, it must also keep the clues
// of its puzzle.
gradoku_error gradoku_verify(const gradoku_engine *engine, const gradoku_grid *puzzles,
                             const gradoku_grid *grids, size_t count, uint8_t *verdicts);

// Writes where one grid first goes wrong, in English, or "" if it is correct. `puzzle` may be null.
// The text is terminated, and cut short if it needs more than `room` bytes; 128 are enough.
gradoku_error gradoku_verdict_detail(const gradoku_engine *engine, const gradoku_grid *puzzle,
                                     const gradoku_grid *grid, char *text, size_t room);

// --- Explanations ---

// Units are numbered: nine rows, nine columns, nine boxes row by row, and the two long diagonals.
enum {
    GRADOKU_NO_UNIT = -1,
    GRADOKU_FIRST_ROW = 0,
    GRADOKU_FIRST_COLUMN = 9,
    GRADOKU_FIRST_BOX = 18,
    GRADOKU_FIRST_DIAGONAL = 27, // From r1c1 to r9c9. The antidiagonal follows.
    GRADOKU_UNITS = 29,
};

// As in the JSON of docs/explain.md: "r4c2"; "row4", "diagonal". Null for a number out of range.
const char *gradoku_cell_name(int cell);
const char *gradoku_unit_name(int unit);

typedef struct {
    uint8_t cell;  // 0 to 80.
    uint8_t digit; // 1 to 9.
} gradoku_candidate;

// Of two strongly linked candidates at least one is true, and of two weakly linked at most one.
typedef struct {
    gradoku_candidate from, to;
    int8_t unit; // The one that links them, or GRADOKU_NO_UNIT if they share a cell.
    uint8_t strong;
} gradoku_link;

typedef enum {
    GRADOKU_MOVE_ASSUMED, // Placed to see what follows.
    GRADOKU_MOVE_FORCED,  // Placed as a single.
    GRADOKU_MOVE_REFUTED, // Removed by a trial within the trial.
} gradoku_move_kind;

typedef struct {
    gradoku_candidate candidate;
    int8_t unit;  // A hidden single's, or GRADOKU_NO_UNIT.
    uint8_t kind; // A gradoku_move_kind.
} gradoku_move;

// `digit` has no place left in `unit`; or, with GRADOKU_NO_UNIT, `cell` has no candidate left.
typedef struct {
    int8_t unit;
    uint8_t digit, cell;
} gradoku_contradiction;

typedef struct {
    gradoku_marks candidates;
    gradoku_grid grid; // With '.' for a blank.
} gradoku_position;

// Some cells that act as one in a pattern, such as an almost locked set.
typedef struct {
    uint8_t cell_count, cells[GRADOKU_CELLS];
    int8_t unit;     // One that holds them, or GRADOKU_NO_UNIT.
    uint16_t digits; // As in gradoku_marks.
} gradoku_set;

// One step of a round. Later versions may add members at the end.
typedef struct {
    const char *text; // In English: "REASON, so EFFECT." Any proof follows, on further lines.
    const char *reason, *effect, *proof; // Its parts. Only chains and trials have a proof.
    const gradoku_link *links;           // Of a chain or W-wing: strong, weak, ..., strong.
    const gradoku_move *path;            // Of a trial: the assumption, and what follows from it.
    uint32_t link_count, path_length;
    gradoku_marks removals;
    gradoku_marks pattern;               // The candidates on which it rests, to highlight.
    gradoku_candidate placement;         // Its digit is 0 if nothing is placed.
    gradoku_contradiction contradiction; // Where the path ends, if there is one.
    int8_t pass;                         // A gradoku_pass.
    // The parts of the pattern. docs/explain.md says what they are for each pass.
    uint8_t cell_count, digit_count, unit_count;
    uint8_t cells[GRADOKU_CELLS], digits[9], units[GRADOKU_UNITS];
    // The last so many `cells` are a group of their own, such as fins or a second colour.
    uint8_t second_count;
    const char *type; // Which of the pass's patterns it is, such as a rectangle's "4"; or null.
    const gradoku_set *sets;
    uint32_t set_count;
} gradoku_deduction;

typedef enum {
    GRADOKU_TURN_ROUND,     // Every deduction of the first pass in the order that has any.
    GRADOKU_TURN_GUESS,     // No pass helps, so a candidate is placed.
    GRADOKU_TURN_BACKTRACK, // A contradiction: back to before the latest guess, which is removed.
    GRADOKU_TURN_DEAD_END,  // A contradiction with no guess to take back. No turn follows.
} gradoku_turn_kind;

// Later versions may add members at the end.
typedef struct {
    const char *heading; // "Round 3: x_wing (expert)", "Guess, depth 1".
    const char *text;    // A sentence, or "" for a round.
    // A round's. Each is found in the position `before`, and tells only what no earlier one has.
    const gradoku_deduction *const *steps;
    uint32_t step_count;
    uint32_t round; // From 1 for the rounds before any guess, and 0 for every other turn.
    gradoku_position before, after;
    gradoku_candidate guess;             // The one made or taken back; otherwise its digit is 0.
    gradoku_contradiction contradiction; // Of a backtrack or a dead end.
    uint8_t kind;                        // A gradoku_turn_kind.
    int8_t pass;                         // A round's gradoku_pass, or GRADOKU_NONE.
    uint8_t depth;                       // The guesses in force, counting `guess`.
} gradoku_turn;

// The puzzle as a whole. Later versions may add members at the end.
typedef struct {
    const char *text;          // In English: the grade, or else the status and the detail.
    const char *detail;        // Why the status is not GRADOKU_OK, or "".
    gradoku_grid solutions[2]; // One for GRADOKU_OK, and two for GRADOKU_MULTIPLE.
    uint8_t status;            // A gradoku_status.
    uint8_t grade;             // These two are as in a gradoku_rating.
    int8_t hardest;
    uint8_t culprit_count;
    uint8_t culprits[GRADOKU_CELLS]; // Two clues that clash, or where the solutions differ.
    uint8_t ok_if_diagonal;          // 1 for GRADOKU_MULTIPLE with one solution as diagonal Sudoku.
} gradoku_summary;

// A puzzle's solution, or the proof that it has none, worked out one turn at a time.
typedef struct gradoku_explanation gradoku_explanation;

// `order` is as for gradoku_fill. Unless `ruled_out` is null, the grid is a position, as in a
// gradoku_batch. The engine must outlive the explanation, and is in use during these calls. Null is
// as for engines.
gradoku_error gradoku_explanation_new(gradoku_engine *engine, const char *order,
                                      const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                      gradoku_explanation **explanation);
void gradoku_explanation_free(gradoku_explanation *explanation);

// The same for a short solution: a round has one step, no pass is harder than the summary's
// `hardest`, and removals that nothing later needs are left out. docs/explain.md has the details.
// The first turn that is no single plans the whole way, and so takes longest.
gradoku_error gradoku_short_explanation_new(gradoku_engine *engine, const char *order,
                                            const gradoku_grid *grid,
                                            const gradoku_marks *ruled_out,
                                            gradoku_explanation **explanation);

// The general form of those two. A null `order` means the standard one.
gradoku_error gradoku_explain(gradoku_engine *engine, const gradoku_order *order,
                              const gradoku_grid *grid, const gradoku_marks *ruled_out,
                              int is_short, gradoku_explanation **explanation);

// It lasts as long as the explanation.
const gradoku_summary *gradoku_explanation_summary(const gradoku_explanation *explanation);

// Gives the next turn, which lasts until the next call, or null after the last. Only puzzles that
// are GRADOKU_OK or GRADOKU_UNSOLVABLE have turns. After an error, every later call repeats it.
gradoku_error gradoku_next_turn(gradoku_explanation *explanation, const gradoku_turn **turn);

// --- Hints ---

// A game in progress. Only the puzzle is needed; zero the members that you leave out.
typedef struct {
    const gradoku_grid *puzzle;
    const gradoku_grid *grid; // With the player's digits. It need not repeat the clues.
    // The player's pencil marks. A cell with none has not been marked, and keeps its candidates.
    const gradoku_marks *marks;
    const gradoku_marks *ruled_out; // If the puzzle itself is a position, as in a gradoku_batch.
    const void *reserved[4];
} gradoku_game;

// A hint is of the first kind that applies.
typedef enum {
    GRADOKU_HINT_WRONG_DIGIT,
    GRADOKU_HINT_LOST_CANDIDATE, // The marks lack a digit of the solution.
    GRADOKU_HINT_SOLVED,
    GRADOKU_HINT_STEP,
    GRADOKU_HINT_STUCK, // No pass of the order helps, or the puzzle is not GRADOKU_OK.
} gradoku_hint_kind;

const char *gradoku_hint_name(gradoku_hint_kind kind);

// Later versions may add members at the end.
typedef struct {
    const char *text;                         // In English. That of a mistake names only the first.
    const gradoku_deduction *step;            // Null unless the kind is GRADOKU_HINT_STEP.
    gradoku_marks mistakes;                   // Every wrong digit, or else every lost candidate.
    uint8_t kind;                             // A gradoku_hint_kind.
    uint8_t status;                           // The puzzle's gradoku_status.
    uint8_t cell_count, cells[GRADOKU_CELLS]; // Those of the mistakes, or that the step changes.
} gradoku_advice;

// A step is the first of the short solution from where the game stands. A null `order` means the
// standard one. On failure `*advice` is null, and freeing null does nothing.
gradoku_error gradoku_hint(gradoku_engine *engine, const gradoku_order *order,
                           const gradoku_game *game, gradoku_advice **advice);
void gradoku_advice_free(gradoku_advice *advice);

// The gist of a deduction. It places a digit, or else removes candidates.
typedef struct {
    uint8_t status; // A gradoku_status. Unless it is GRADOKU_OK, there is no step.
    int8_t pass;    // A gradoku_pass: GRADOKU_NONE if there is no step, or the grid is full, and
                    // GRADOKU_SEARCH if no pass of the order helps.
    uint8_t cell;   // Where `digit` goes, from 0 to 80.
    uint8_t digit;  // 1 to 9, or 0 if nothing is placed.
    gradoku_marks removals;
    gradoku_marks pattern; // The candidates on which the deduction rests, to highlight.
    char text[2048];       // In English, and terminated. A very long proof is cut short.
    uint8_t reserved[696];
} gradoku_step;

// Finds a step of the round that `rate` would count next, with as short a proof as any. It plans
// nothing, and so is quick, but may lead nowhere. `ruled_out` holds the candidates that earlier
// steps removed, and may be null. After a mistake, the status is not GRADOKU_OK.
gradoku_error gradoku_next_step(gradoku_engine *engine, const gradoku_order *order,
                                const gradoku_grid *grid, const gradoku_marks *ruled_out,
                                gradoku_step *step);

// --- Generating ---

// The pattern of the clues. A mirror is left to right, and a flip top to bottom.
typedef enum {
    GRADOKU_SYMMETRY_NONE,
    GRADOKU_SYMMETRY_ROTATE180,
    GRADOKU_SYMMETRY_ROTATE90,
    GRADOKU_SYMMETRY_MIRROR,
    GRADOKU_SYMMETRY_FLIP,
    GRADOKU_SYMMETRY_TRANSPOSE,
} gradoku_symmetry;

const char *gradoku_symmetry_name(gradoku_symmetry symmetry);

// In a request: no demand for a grade, or for a hardest pass.
#define GRADOKU_ANY (-2)

// Both ends count. From 0 to UINT16_MAX asks for nothing.
typedef struct {
    uint16_t least, most;
} gradoku_range;

// A demand on a gradoku_column of the type GRADOKU_TYPE_NUMBER, in the units of gradoku_fill. A
// `most` of UINT16_MAX sets no upper end, and a `column` of zero makes no demand.
typedef struct {
    uint16_t column;
    gradoku_range range;
} gradoku_aim;

// An easy puzzle with fewer clues takes long to scan, though it needs only singles.
#define GRADOKU_EASY_CLUES 32

// The puzzles wanted of a generator. Start from gradoku_default_request.
//
// They are minimal under their symmetry if `minimal` is set, or if no grade, hardest pass, pattern
// or range of clues is. Otherwise easy ones have GRADOKU_EASY_CLUES or more, unless their clues
// are given.
typedef struct {
    uint64_t seed;
    gradoku_range clues, rounds;
    gradoku_order order; // It finishes every puzzle, unless `grade` is GRADOKU_BEYOND.
    int8_t grade;        // A gradoku_grade, or GRADOKU_ANY.
    int8_t hardest;      // A pass of the order, or GRADOKU_ANY.
    uint8_t symmetry;    // A gradoku_symmetry.
    uint8_t minimal;
    // Unless all are zero, the clues are in just these cells: bit n % 8 of byte n / 8 for cell n.
    uint8_t pattern[11];
    gradoku_aim aims[4]; // The search climbs towards these. Each has a column of its own.
    uint8_t reserved[40];
} gradoku_request;

// Seed 0, the standard order, and no demands.
gradoku_request gradoku_default_request(void);

// Checks a request as gradoku_generator_new will. `*remark`, unless that is null, gets the reason
// for GRADOKU_ERROR_IMPOSSIBLE, a warning if such puzzles are known to be very rare, or else null.
gradoku_error gradoku_request_check(gradoku_variant variant, const gradoku_request *request,
                                    const char **remark);

// The fewest attempts that are worth a call of gradoku_generate, or 0 for a request that fails the
// check. It is 1 for a pattern or classic monsters: there each attempt is a climb through ever
// nearer puzzles, which may take seconds.
size_t gradoku_request_grain(gradoku_variant variant, const gradoku_request *request);

typedef struct gradoku_generator gradoku_generator;

// The generator copies the request. It works through the engine, which must outlive it, and
// counts as a user of the engine while gradoku_generate runs. Null is as for engines.
gradoku_error gradoku_generator_new(gradoku_engine *engine, const gradoku_request *request,
                                    gradoku_generator **generator);
void gradoku_generator_free(gradoku_generator *generator);

// gradoku_generate asks the check often, and after a stop gives the puzzles that it has found so
// far. Null, the default, never stops it.
void gradoku_generator_stop_when(gradoku_generator *generator, gradoku_stop_check *should_stop,
                                 void *context);

// Makes the attempts numbered from `first`. Each draws fresh grids and yields one puzzle or none,
// which depends only on the variant, the request and its number; so threads can share out the
// numbers. The `*count` puzzles come in that sequence. Each array needs room for `attempts`, and
// `ratings` and `solutions` may be null.
gradoku_error gradoku_generate(gradoku_generator *generator, uint64_t first, size_t attempts,
                               gradoku_grid *puzzles, gradoku_rating *ratings,
                               gradoku_grid *solutions, size_t *count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
