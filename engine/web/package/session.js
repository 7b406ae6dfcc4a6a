// One call of the package: it sets the module up, and gathers what that gives into a table.
import { indexOf, listOf, marksText, namesOf, puzzleText } from "./arguments.js";
import { Column } from "./column.js";

/**
 * @typedef {import("./gradoku.js").Table} Table
 * @typedef {import("./gradoku.js").RateOptions & import("./gradoku.js").SolveOptions & {hardest?: string}} Settings
 */

// Enough to fill the lanes, and few enough to keep the module's memory small.
export const BLOCK = 2047;

export const USUAL_RATING = "puzzle,variant,status,clues,grade,hardest,rounds,left,tallies";

/** @param {import("./native.js").Native} native */
export function describe(native) {
  const [[version], grades, symmetries, likenesses, passes] = native.call("describe", []).split("\n").map(namesOf);
  return { version, grades, symmetries, likenesses, passes };
}

/**
 * Returns a function that gives the table of the rows that the module has found since.
 * @param {import("./native.js").Native} native
 * @param {Settings} settings
 * @param {string[]} columns
 */
export function begin(native, settings, columns, { generates = false, given = /** @type {string[]} */ ([]) } = {}) {
  const { order, up_to, hardest, where, not_in, same_by, se_up_to = 0, count = 0 } = settings;
  const excluded = not_in ? listOf(not_in, "not_in").map(puzzleText) : [];
  const likeness = same_by ? indexOf(same_by, "same_by", describe(native).likenesses) : 0;
  const texts = [order && namesOf(order).join(","), up_to, hardest, columns.join(",") || "?", where];
  const flags = [settings.diagonal, settings.marks, generates, settings.unique].map(Boolean);
  const limits = [Math.ceil(10 * se_up_to - 1e-6), count];
  const names = native.call("begin_call", texts, ...flags, likeness, ...limits).split(",");
  for (let first = 0; first < excluded.length; first += BLOCK) {
    const some = excluded.slice(first, first + BLOCK);
    native.call("exclude", some, some.length);
  }
  const gathered = names.map(() => new Column(given));
  native.takeRows = (count) => gathered.forEach((column, index) => column.append(native.readField(index, count), count));
  return () => /** @type {Table} */ (Object.fromEntries(names.map((name, index) => [name, gathered[index].finish()])));
}

/**
 * The texts of each puzzle: one, or for a position two.
 * @param {Iterable<any>} puzzles
 * @param {Settings["marks"]} marks
 */
export function textsOf(puzzles, marks) {
  const given = listOf(puzzles, "puzzles");
  if (!marks) return { texts: given.map(puzzleText), each: 1 };
  if (marks === true) return { texts: given.flatMap((own) => [marksText(own), ""]), each: 2 };
  const beside = listOf(marks, "marks", given.length);
  return { texts: given.flatMap((puzzle, row) => [puzzleText(puzzle), marksText(beside[row])]), each: 2 };
}
