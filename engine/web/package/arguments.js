// Checks arguments, and brings puzzles and pencil marks to the text that the module reads.

/**
 * @param {object} options
 * @param {string} known The names, with spaces between them.
 */
export function checkOptions(options, known) {
  const names = `columns diagonal progress ${known}`.split(" ");
  if (typeof options !== "object" || options === null) throw new TypeError("expected an object of options");
  for (const name of Object.keys(options))
    if (!names.includes(name)) throw new TypeError(`there is no option '${name}'; expected ${names.join(", ")}`);
}

/** @param {import("./gradoku.js").Names} names */
export function namesOf(names) {
  return typeof names === "string" ? names.split(/[\s,]+/).filter(Boolean) : [...names];
}

/**
 * @param {unknown} value
 * @param {string} argument
 */
export function wholeNumber(value, argument, least = 0) {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  throw new RangeError(`${argument}: expected a whole number of ${least} or more, not ${value}`);
}

/**
 * @param {string} name
 * @param {string} argument
 * @param {string[]} choices
 */
export function indexOf(name, argument, choices) {
  if (choices.includes(name)) return choices.indexOf(name);
  throw new RangeError(`${argument}: expected one of ${choices.join(", ")}; not '${name}'`);
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 * @param {string} argument
 * @param {number} [count] How many there must be.
 */
export function listOf(items, argument, count) {
  if (typeof items !== "object" || !items?.[Symbol.iterator])
    throw new TypeError(`${argument}: expected a list; one puzzle is passed as [puzzle]`);
  const list = Array.from(items);
  if (count !== undefined && list.length !== count)
    throw new RangeError(`${argument}: expected one for each of ${count} puzzles, not ${list.length}`);
  return list;
}

/**
 * @param {any} puzzle
 * @returns {string} A number that is no digit makes it malformed.
 */
export function puzzleText(puzzle) {
  if (typeof puzzle === "string" || puzzle === null || puzzle === undefined) return puzzle ?? "";
  if (typeof puzzle !== "object") throw new TypeError(`expected a puzzle, not the ${typeof puzzle} ${puzzle}`);
  const cells = Array.from(puzzle).flatMap((row) => (row && typeof row === "object" ? Array.from(/** @type {any} */ (row)) : [row]));
  return cells.map((cell) => (/^\d$/.test(String(cell)) ? cell : "#")).join("");
}

/** @param {any} marks */
export function marksText(marks) {
  if (!Array.isArray(marks)) return puzzleText(marks);
  return `[${marks.map((cell) => (Array.isArray(cell) ? cell.join("") : cell)).join(",")}]`;
}

/** @param {{cell: string, digit: number}[] | null} candidates */
export function candidatesText(candidates) {
  const letters = Array(729).fill(".");
  for (const { cell, digit } of candidates ?? []) {
    const [, row, column] = /^r([1-9])c([1-9])=[1-9]$/.exec(`${cell}=${digit}`) ?? [];
    if (!row) throw new RangeError("ruled_out: expected such as {cell: 'r4c2', digit: 7}");
    letters[81 * (Number(row) - 1) + 9 * (Number(column) - 1) + digit - 1] = digit;
  }
  return candidates?.length ? letters.join("") : "";
}

/**
 * @param {import("./gradoku.js").Range | undefined} range
 * @param {string} argument
 */
export function endsOf(range, argument) {
  const NO_LIMIT = 0xffff;
  const [least, most] = Array.isArray(range) ? range : [range, range];
  const low = Math.min(wholeNumber(least ?? 0, argument), NO_LIMIT - 1);
  if (most === null || most === undefined) return [low, NO_LIMIT];
  return [low, Math.min(wholeNumber(most, argument, low), NO_LIMIT - 1)];
}
