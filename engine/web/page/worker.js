// The page's jobs, off its thread. Each posts what it has as it goes, and last a message with `done`.
import { callsOf } from "../package/calls.js";
import { instantiate } from "../package/native.js";
import { linesOf, OTHER_FORMS } from "./lines.js";
import { Records } from "./records.js";

/**
 * @typedef {import("../package/gradoku.js").Gradoku} Engine
 * @typedef {{diagonal: boolean, order: string}} Rules
 */

const MESSAGES_SHOWN = 20;
const EFFORT_STEPS = [100, 125, 160, 200, 250, 315, 400, 500, 630, 800];

/** @param {number} effort */
function bandOf(effort) {
  const scale = 10 ** Math.max(String(effort).length - 3, 0);
  return scale * Math.max(0, ...EFFORT_STEPS.filter((least) => scale * least <= effort));
}

// Rows as CSV, and their counts for the charts. No field of ours needs quotes.
class Results {
  /** @type {Blob[]} */
  parts = [];
  /** @type {Record<string, Map<any, number>>} */
  counts = { status: new Map(), grade: new Map(), hardest: new Map(), effort: new Map(), clues: new Map() };

  /** @param {import("../package/gradoku.js").Table} table */
  add(table) {
    const columns = Object.values(table);
    const rows = table.status.map((_, row) => `${columns.map((values) => (Number.isNaN(values[row]) ? "" : values[row])).join(",")}\n`);
    this.parts.push(new Blob([this.parts.length ? "" : `${Object.keys(table)}\n`, rows.join("")]));
    for (const [name, counts] of Object.entries(this.counts)) {
      table[name].forEach((/** @type {any} */ value, /** @type {number} */ row) => {
        const key = name === "effort" ? bandOf(value) : value;
        if (name === "status" || table.status[row] === "ok") counts.set(key, (counts.get(key) ?? 0) + 1);
      });
    }
  }

  /** @param {Engine} gradoku */
  finish({ grades, passes }) {
    const sequence = ["none", ...passes, "search", ...grades];
    const place = (/** @type {any} */ key) => (typeof key === "number" ? key : sequence.indexOf(key));
    const counts = Object.entries(this.counts).map(([name, map]) => [name, [...map].sort(([a], [b]) => place(a) - place(b))]);
    return { csv: new Blob(this.parts, { type: "text/csv" }), counts: Object.fromEntries(counts) };
  }
}

/** @param {import("../package/gradoku.js").Table} table */
const firstRow = (table) => Object.fromEntries(Object.entries(table).map(([name, [value]]) => [name, value]));

/**
 * @param {Engine} gradoku
 * @param {Rules} rules
 * @param {string} text
 */
function studyPuzzle(gradoku, rules, text) {
  const { puzzle, detail } = firstRow(gradoku.find([text]));
  if (!puzzle) throw new Error(`This is no puzzle: ${detail}.`);
  const rating = firstRow(gradoku.rate([puzzle], { ...rules, columns: "status,clues,grade,hardest,rounds,effort" }));
  postMessage({ rating });
  postMessage({ hint: gradoku.hint([puzzle], rules).text[0] });
  const story = Object.entries(firstRow(gradoku.explain([puzzle], { ...rules, short: true })));
  postMessage({ story: Object.fromEntries(story.filter(([, value]) => value !== null)) });
  if (rating.status === "ok" && !rules.diagonal)
    postMessage({ rating: { ...rating, ...firstRow(gradoku.rate([puzzle], { columns: "se,depth,braid" })) } });
  return {};
}

/**
 * @param {Engine} gradoku
 * @param {Rules} rules
 * @param {Blob} file
 */
async function rateFile(gradoku, rules, file) {
  const records = new Records();
  const results = new Results();
  /** @type {string[]} */
  const messages = [];
  let bytesRead = 0;
  let bytesRated = 0;
  let batch = 32;
  const rateSome = () => {
    const some = records.found.splice(0, batch);
    const start = performance.now();
    const { puzzle, detail } = gradoku.find(some.map(({ text }) => text));
    results.add({ ...gradoku.rate(puzzle, { ...rules, add: "effort" }), line: some.map(({ line }) => line) });
    for (const [row, cause] of detail.entries())
      if (cause && messages.length < MESSAGES_SHOWN) messages.push(`Line ${some[row].line}: ${cause}.`);
    bytesRated += ((bytesRead - bytesRated) * some.length) / (some.length + records.found.length);
    postMessage({ fraction: bytesRated / file.size });
    batch = performance.now() - start < 100 ? Math.min(2 * batch, 4096) : Math.ceil(batch / 2);
  };
  for await (const lines of linesOf(file, (bytes) => (bytesRead += bytes))) {
    for (const line of lines) records.add(line);
    while (records.found.length >= batch) rateSome();
  }
  records.end();
  while (records.found.length > 0) rateSome();
  if ([...results.counts.status.keys()].every((status) => status === "malformed"))
    throw new Error([`No line of this file is a puzzle.`, ...messages.slice(0, 1), OTHER_FORMS].join(" "));
  if (messages.length > 0) messages.push(OTHER_FORMS);
  const { lines, skipped, continued } = records;
  return { ...results.finish(gradoku), lines, skipped, continued, messages };
}

/**
 * @param {Engine} gradoku
 * @param {Rules} rules
 * @param {import("../package/gradoku.js").GenerateOptions & {n: number}} request
 */
function generateSet(gradoku, rules, { n, ...request }) {
  const results = new Results();
  const columns = `puzzle,variant,status,clues,grade,hardest,effort,solution${request.levels ? ",level" : ""}`;
  const progress = (/** @type {number} */ done, /** @type {number} */ total) => postMessage({ fraction: done / total });
  results.add(gradoku.generate(n, { ...rules, ...request, columns, progress }));
  return results.finish(gradoku);
}

/** @type {Record<string, (gradoku: Engine, rules: Rules, subject: any) => object>} */
const jobs = { puzzle: studyPuzzle, file: rateFile, set: generateSet };

onmessage = async ({ data: { wasm, job, rules, subject } }) => {
  try {
    postMessage({ ...(await jobs[job](callsOf(await instantiate(wasm)), rules, subject)), done: true });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message, done: true });
  }
};
