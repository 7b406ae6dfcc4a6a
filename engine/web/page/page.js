// The page's three jobs. Each runs in a worker of its own, so that ending the worker cancels it.
import { accountOf, element, showRating, showReplay, showResults } from "./view.js";

const EXAMPLE = "34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..";

const wasm = Uint8Array.from(atob(element("wasm").textContent), (letter) => letter.charCodeAt(0));
const workerSource = URL.createObjectURL(new Blob([element("worker").textContent], { type: "text/javascript" }));

/** @type {Record<string, Worker>} */
const workers = {};

/** @type {File | undefined} */
let latestFile;

/**
 * @param {string} job
 * @param {string} status
 */
function stop(job, status, isError = false) {
  workers[job]?.terminate();
  delete workers[job];
  if (element(`${job}-running`).contains(document.activeElement)) element(`${job}-status`).focus();
  element(`${job}-running`).hidden = true;
  Object.assign(element(`${job}-status`), { textContent: status, className: isError ? "error" : "" });
}

/**
 * @param {string} job
 * @param {unknown} subject
 * @param {(message: any) => string | void} hear For the last message, it gives the status.
 */
function start(job, subject, hear) {
  stop(job, "Working…");
  const bar = element(`${job}-running`).querySelector("progress");
  bar.removeAttribute("value");
  element(`${job}-running`).hidden = false;
  const worker = (workers[job] = new Worker(workerSource));
  worker.onerror = (event) => stop(job, event.message, true);
  worker.onmessage = ({ data }) => {
    if (workers[job] !== worker) return;
    if (data.fraction) bar.value = data.fraction;
    const status = data.error ?? hear(data);
    if (data.done) stop(job, status ?? "", Boolean(data.error));
  };
  const rules = { diagonal: element("diagonal").checked, order: element("order").value };
  worker.postMessage({ wasm, job, rules, subject });
}

/**
 * @param {string} id
 * @returns {HTMLElement} The place for a job's results, emptied.
 */
function cleared(id) {
  for (const link of element(id).querySelectorAll("a")) URL.revokeObjectURL(link.href);
  element(id).replaceChildren();
  return element(id);
}

function clearPuzzle() {
  stop("puzzle", "");
  element("rating").replaceChildren();
  element("hint").hidden = element("replay").hidden = true;
}

function studyPuzzle() {
  clearPuzzle();
  start("puzzle", element("puzzle").value, ({ rating, hint, story }) => {
    if (rating) showRating(rating);
    if (hint) Object.assign(element("hint"), { hidden: false, open: false }).lastElementChild.textContent = hint;
    if (story) showReplay(story);
  });
}

/** @param {File | undefined} file */
function rateFile(file) {
  if (!file) return;
  latestFile = file;
  const place = cleared("file-results");
  start("file", file, (results) => {
    if (!results.done) return "";
    showResults(place, `${file.name.replace(/(\.\w+)?(\.gz)?$/, "")}-rated.csv`, results);
    return `${file.name} has ${accountOf(results)}`;
  });
}

function generateSet() {
  const place = cleared("set-results");
  const [kind, name] = element("kind").value.split(":");
  const seed = element("seed").value ? element("seed").valueAsNumber : Math.floor(Math.random() * 1e9);
  const request = { [kind]: name, n: element("count").valueAsNumber, symmetry: element("symmetry").value, seed };
  start("set", request, (results) => {
    if (!results.done) return "";
    showResults(place, `${name}-${seed}.csv`, results);
    return `Made ${results.counts.status[0][1].toLocaleString("en")} with the seed ${seed}.`;
  });
}

for (const [id, action] of Object.entries({ "puzzle-form": studyPuzzle, "set-form": generateSet })) {
  element(id).onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
}
for (const job of ["puzzle", "file", "set"])
  element(`${job}-running`).querySelector("button").onclick = () => stop(job, "Cancelled.");

// Results never stand beside another puzzle, or other rules, than their own.
element("puzzle").oninput = () => (element("puzzle").value.match(/[\d.]/g)?.length >= 81 ? studyPuzzle() : clearPuzzle());
element("rules").onchange = () => {
  element("puzzle").oninput();
  rateFile(latestFile);
  stop("set", "");
  cleared("set-results");
};
element("example").onclick = () => {
  element("puzzle").value = EXAMPLE;
  studyPuzzle();
};
element("file").onchange = () => {
  rateFile(element("file").files[0]);
  element("file").value = ""; // So that the same file can be chosen again.
};
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = event.dataTransfer?.files ?? [];
  if (files.length === 0) return;
  event.preventDefault();
  element("file").scrollIntoView({ block: "center" });
  if (files.length === 1) rateFile(files[0]);
  else stop("file", "Drop one file at a time. The gradoku program takes many.", true);
});
