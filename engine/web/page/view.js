// Shows results. Text goes into the page only as text.

const FACTS = {
  status: "Status", clues: "Clues", grade: "Grade", hardest: "Hardest technique", rounds: "Rounds", effort: "Effort",
  se: "Sudoku Explainer", depth: "Trial depth", braid: "Braid rating",
};
const CHARTS = { grade: "Grades", effort: "Effort, from", hardest: "Hardest techniques", clues: "Clues" };
const STATUSES = {
  ok: "one solution", multiple: "several solutions", unsolvable: "no solution", conflict: "clues that clash",
  malformed: "no puzzle",
};

/** @param {string} id */
export const element = (id) => /** @type {any} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");

/** @param {any} value */
const spoken = (value) => /** @type {Record<string, string>} */ (STATUSES)[value] ?? String(value).replaceAll("_", " ");

/** @param {Record<string, any>} rating */
export function showRating(rating) {
  const known = Object.entries(FACTS).filter(([name]) => !Number.isNaN(rating[name] ?? NaN));
  element("rating").replaceChildren(...known.map(([name, label]) => {
    const className = name === "grade" ? `key ${rating.grade}` : "";
    const text = name === "se" ? rating.se.toFixed(1) : spoken(rating[name]);
    return make("div", {}, make("dt", {}, label), make("dd", { className }, text));
  }));
}

/**
 * The replay is the page that `gradoku explain --format html` writes.
 * @param {object} story
 */
export function showReplay(story) {
  const json = JSON.stringify(story).replaceAll("<", "\\u003c");
  const page = JSON.parse(element("replay-page").textContent).replace(/\{\{explanations}}/, () => `${json}\n`);
  URL.revokeObjectURL(element("replay").src);
  element("replay").src = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  element("replay").hidden = false;
}

/**
 * Its classes are those of report.css.
 * @param {string} name
 * @param {string} title
 * @param {[any, number][]} counts
 */
function chartOf(name, title, counts) {
  const bars = counts.map(([key, count]) => {
    const box = make("div", { className: name === "grade" ? key : "plain", style: `--size: ${count}` });
    return make("li", { className: "bar" }, make("p", {}, spoken(key)), box, make("span", { className: "value" }, grouped(count)));
  });
  const style = `--labels: 34%; --most: ${Math.max(...counts.map(([, count]) => count))}`;
  return make("div", { className: "chart", style }, make("h3", {}, title), make("ul", {}, ...bars));
}

/**
 * @param {HTMLElement} place
 * @param {string} fileName
 * @param {{csv: Blob, counts: Record<string, [any, number][]>, messages?: string[]}} results
 */
export function showResults(place, fileName, { csv, counts, messages = [] }) {
  const link = make("a", { className: "button", href: URL.createObjectURL(csv), download: fileName }, `Save ${fileName}`);
  const charts = Object.entries(CHARTS).filter(([name]) => counts[name].length > 0);
  place.replaceChildren(
    make("ul", { className: "messages" }, ...messages.map((text) => make("li", {}, text))), link,
    make("div", { className: "charts" }, ...charts.map(([name, title]) => chartOf(name, title, counts[name]))));
}

/** @param {{lines: number, skipped: number, continued: number, counts: Record<string, [string, number][]>}} results */
export function accountOf({ lines, skipped, continued, counts }) {
  const parts = counts.status.map(([status, count]) => `${grouped(count)} with ${spoken(status)}`);
  if (skipped) parts.push(`${grouped(skipped)} skipped as empty, a comment or a header`);
  if (continued) parts.push(`${grouped(continued)} within quoted fields`);
  return `${grouped(lines)} ${lines === 1 ? "line" : "lines"}: ${parts.join("; ")}.`;
}
