// The calls of the package. gradoku.d.ts says what each takes.
import { candidatesText, checkOptions, indexOf, listOf, marksText, namesOf, puzzleText, wholeNumber } from "./arguments.js";
import { generate } from "./generate.js";
import { begin, BLOCK, describe, textsOf, USUAL_RATING } from "./session.js";

const FILTERS = "where not_in unique same_by marks";
const VERIFIED = namesOf("puzzle,grid,verdict,detail");
const CREDITS = namesOf("cells_right,cells_wrong,cells_blank");
const EXPLAINED = namesOf("puzzle,variant,status,detail,grade,hardest,solution,rounds,search,cells,solutions,contradiction");
const HINTED = namesOf("puzzle,variant,status,pass,text,place,remove,pattern,kind,cells,mistakes,step");

/**
 * @param {import("./native.js").Native} native
 * @param {Iterable<any>} puzzles
 * @param {import("./session.js").Settings} options
 * @param {string} usual
 */
function fill(native, puzzles, options, usual) {
  const { texts, each } = textsOf(puzzles, options.marks);
  const total = texts.length / each;
  const columns = namesOf(options.columns ?? `${usual}${options.marks ? ",marks" : ""}`);
  if (options.marks && (options.unique || options.not_in))
    throw new RangeError("not_in and unique cannot go with marks: they compare plain grids");
  const finish = begin(native, options, [...columns, ...namesOf(options.add ?? [])], { given: texts });
  for (let first = 0; first < total; first += BLOCK) {
    const count = Math.min(BLOCK, total - first);
    native.attempt("fill", texts.slice(each * first, each * (first + count)), first, count);
    native.withoutCalls(() => options.progress?.(first + count, total));
  }
  return finish();
}

/**
 * For the calls that give an object for each puzzle.
 * @param {import("./native.js").Native} native
 * @param {import("./session.js").Settings} options
 * @param {{usual: string[], more?: string[], total: number}} shape
 * @param {(row: number) => Record<string, unknown>} recordOf
 */
function tabulate(native, options, { usual, more = [], total }, recordOf) {
  const names = namesOf(options.columns ?? usual);
  for (const name of names) indexOf(name, "columns", [...usual, ...more]);
  begin(native, options, ["status"]);
  /** @type {Record<string, unknown>[]} */
  const records = [];
  while (records.length < total) {
    records.push(recordOf(records.length));
    native.withoutCalls(() => options.progress?.(records.length, total));
  }
  const valuesOf = (/** @type {string} */ name) =>
    records.map((record) => (name === "puzzle" || name === "grid" ? record[name] || null : record[name] ?? null));
  const columnOf = (/** @type {string} */ name) => {
    const values = valuesOf(name);
    if (!CREDITS.includes(name)) return values;
    return new (values.includes(null) ? Float64Array : Int32Array)(values.map((value) => Number(value ?? NaN)));
  };
  return /** @type {import("./gradoku.js").Table} */ (Object.fromEntries(names.map((name) => [name, columnOf(name)])));
}

/** @param {Record<string, any>} hint */
function withEffect(hint) {
  if (hint.status !== "ok") return { ...hint, detail: hint.text, text: null };
  const pass = hint.kind === "solved" ? "none" : hint.kind === "stuck" ? "search" : null;
  return { pass, pattern: [], place: hint.step?.place ?? [], remove: hint.step?.remove ?? [], ...hint };
}

/**
 * @param {import("./native.js").Native} native
 * @returns {import("./gradoku.js").Gradoku}
 */
export function callsOf(native) {
  const { version, grades, passes } = describe(native);
  const objectFrom = (/** @type {Parameters<typeof native.call>} */ ...parts) => JSON.parse(native.call(...parts));
  return {
    version,
    grades: /** @type {import("./gradoku.js").Grade[]} */ (grades),
    passes,

    rate(puzzles, options = {}) {
      checkOptions(options, `add order up_to se_up_to ${FILTERS}`);
      const { se_up_to: limit } = options;
      if (limit !== undefined && !(limit >= 1 && limit <= 20))
        throw new RangeError(`se_up_to: expected a rating from 1.0 to 20.0, not ${limit}`);
      return fill(native, puzzles, options, limit ? `${USUAL_RATING},se,se_bound` : USUAL_RATING);
    },

    solve(puzzles, options = {}) {
      checkOptions(options, `count ${FILTERS}`);
      const counts = options.count !== undefined && wholeNumber(options.count, "count", 1);
      return fill(native, puzzles, options, `puzzle,variant,status,solution${counts ? ",solutions" : ""}`);
    },

    /** @type {(grids: Iterable<any>, second?: any, third?: object) => import("./gradoku.js").Table} */
    verify(grids, second = {}, third = {}) {
      const options = second === null || second[Symbol.iterator] ? { ...third, puzzles: second } : { ...second, ...third };
      checkOptions(options, "puzzles");
      const texts = listOf(grids, "grids").map(puzzleText);
      const clues = options.puzzles ? listOf(options.puzzles, "puzzles", texts.length).map(puzzleText) : null;
      const wantsCredit = namesOf(options.columns ?? []).some((name) => CREDITS.includes(name));
      return tabulate(native, options, { usual: VERIFIED, more: CREDITS, total: texts.length }, (row) =>
        objectFrom("verify", clues ? [clues[row], texts[row]] : [texts[row]], Boolean(clues), wantsCredit));
    },

    explain(puzzles, options = {}) {
      checkOptions(options, "short board marks order up_to");
      const { texts, each } = textsOf(puzzles, options.marks);
      const usual = options.marks ? [...EXPLAINED, "marks"] : EXPLAINED;
      return tabulate(native, options, { usual, total: texts.length / each }, (row) =>
        objectFrom("explain", texts.slice(each * row, each * (row + 1)), Boolean(options.short), Boolean(options.board)));
    },

    hint(puzzles, options = {}) {
      checkOptions(options, "grids marks ruled_out order up_to");
      const { texts } = textsOf(puzzles, false);
      const total = texts.length;
      const grids = options.grids ? listOf(options.grids, "grids", total).map(puzzleText) : texts;
      const marks = options.marks ? listOf(options.marks, "marks", total).map(marksText) : [];
      const removed = options.ruled_out ? listOf(options.ruled_out, "ruled_out", total).map(candidatesText) : [];
      return tabulate(native, options, { usual: HINTED, more: ["grade", "detail"], total }, (row) =>
        withEffect(objectFrom("hint", [texts[row], grids[row], marks[row], removed[row]])));
    },

    /** @type {(first?: any, second?: object) => import("./gradoku.js").Table} */
    generate: (first, second = {}) =>
      typeof first === "object" && first !== null ? generate(native, undefined, first) : generate(native, first ?? undefined, second),

    find(texts) {
      const given = listOf(texts, "texts");
      return tabulate(native, {}, { usual: ["puzzle", "detail"], total: given.length }, (row) =>
        native.attempt("find", [given[row]]) ? { puzzle: native.reply } : { detail: native.reply });
    },
  };
}
