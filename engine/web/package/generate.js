// Sets of new puzzles.
import { checkOptions, endsOf, indexOf, namesOf, wholeNumber } from "./arguments.js";
import { begin, describe, USUAL_RATING } from "./session.js";

const ANY = -2;

/**
 * @param {import("./native.js").Native} native
 * @param {number | undefined} n
 * @param {import("./gradoku.js").GenerateOptions} options
 * @returns {[string, string, number][]} The name, filter and count of each.
 */
function levelsOf(native, n, { mix, levels, grade }) {
  const each = wholeNumber(n ?? 1, "n");
  if (mix) {
    if (n !== undefined || levels || grade) throw new RangeError("mix: it gives the grades and their counts");
    return Object.entries(mix).map(([name, count]) => [name, `grade=${name}`, wholeNumber(count, "mix")]);
  }
  if (typeof levels === "string") {
    const lines = native.call("read_levels", [levels]).trimEnd().split("\n");
    return lines.flatMap((name, i) => (i % 2 ? [] : [[name, lines[i + 1], each]]));
  }
  if (!levels) return [["", "", each]];
  return Object.entries(levels).map(([name, level]) =>
    typeof level === "string" ? [name, level || " ", each] : [name, level[1] || " ", wholeNumber(level[0], "levels")]);
}

/** @param {string | undefined} pattern */
function patternOf(pattern) {
  const cells = pattern?.replace(/\s/g, "").replace(/[^.]/gu, "x");
  if (cells !== undefined && (cells.length !== 81 || !cells.includes(".") || !cells.includes("x")))
    throw new RangeError("pattern: expected 81 cells, with '.' for each blank");
  return cells;
}

/** @param {number | bigint | undefined} seed */
function seedOf(seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)) {
  return typeof seed === "bigint" ? seed : BigInt(wholeNumber(seed, "seed"));
}

/**
 * @param {import("./gradoku.js").Table} table
 * @param {string[]} names The levels, in their sequence.
 */
function sortByLevelAndEffort(table, names) {
  const places = table.level.map((/** @type {string} */ name) => names.indexOf(name));
  const rows = [...places.keys()];
  rows.sort((a, b) => places[a] - places[b] || table.effort[a] - table.effort[b]);
  for (const [name, values] of Object.entries(table)) table[name] = values.map((/** @type {unknown} */ _, /** @type {number} */ place) => values[rows[place]]);
}

/**
 * @param {import("./native.js").Native} native
 * @param {number | undefined} n
 * @param {import("./gradoku.js").GenerateOptions} options
 */
export function generate(native, n, options) {
  checkOptions(options, "grade mix levels hardest clues rounds symmetry pattern minimal order up_to where not_in same_by seed time_limit");
  const { grade, levels, progress, time_limit: seconds = Infinity } = options;
  if (!(seconds > 0)) throw new RangeError(`time_limit: expected seconds above zero, not ${seconds}`);
  const { grades, symmetries } = describe(native);
  const parts = levelsOf(native, n, options);
  const columns = namesOf(options.columns ?? `${USUAL_RATING},solution${levels ? ",level" : ""}`);
  const asked = Object.keys(begin(native, { ...options, not_in: undefined }, columns, { generates: true })());
  const finish = begin(native, options, [...asked, "effort", "level"], { generates: true });
  const rarity = native.call(
    "plan_set", [options.hardest, patternOf(options.pattern), ...parts.flat().map(String)], seedOf(options.seed),
    grade ? indexOf(grade, "grade", grades) : ANY, indexOf(options.symmetry ?? "none", "symmetry", symmetries),
    Boolean(options.minimal), ...endsOf(options.clues, "clues"), ...endsOf(options.rounds, "rounds"), parts.length);
  if (rarity && seconds === Infinity) console.warn(`gradoku: ${rarity}, so this may run for very long`);

  // The module cannot be left in the middle of its work, so an exception waits for the end of that.
  const wanted = parts.reduce((sum, [, , count]) => sum + count, 0);
  let made = 0;
  const takeRows = native.takeRows;
  /** @type {unknown[]} */
  const exceptions = [];
  native.takeRows = (count) => {
    takeRows(count);
    made += count;
    try {
      progress?.(made, wanted);
    } catch (exception) {
      exceptions.push(exception);
    }
    return exceptions.length > 0;
  };
  native.call("generate", [], seconds);
  if (exceptions.length > 0) throw exceptions[0];
  if (made < wanted)
    console.warn(`gradoku: the time limit was reached with ${made} of ${wanted} puzzles`);
  const table = finish();
  if (levels) sortByLevelAndEffort(table, parts.map(([name]) => name.trim()));
  for (const name in table) if (!asked.includes(name)) delete table[name];
  return table;
}
