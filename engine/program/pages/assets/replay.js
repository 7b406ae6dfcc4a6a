// Replays the output of `gradoku explain --format json`.
//
// An explanation becomes a list of frames. Each shows one step's pattern and effect, on the board on
// which it was found. Cells count from 0 and digits from 1.
"use strict";

const SIZE = 60;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const CELLS = [...Array(81).keys()];
const DELAYS = [4000, 2000, 1000, 500, 250, 100, 30];

const byId = (id) => document.getElementById(id);
const rowOf = (cell) => Math.floor(cell / 9);
const columnOf = (cell) => cell % 9;
const cellNamed = (name) => (name[1] - 1) * 9 + (name[3] - 1);

function unitsOf(cell, variant) {
  const row = rowOf(cell), column = columnOf(cell);
  const box = row - (row % 3) + Math.floor(column / 3);
  const units = [`row${row + 1}`, `column${column + 1}`, `box${box + 1}`];
  if (variant === "diagonal" && row === column) units.push("diagonal");
  if (variant === "diagonal" && row + column === 8) units.push("antidiagonal");
  return units;
}

// Boards are never changed: `filled` holds digits or 0, and bit d of `marks` is candidate d.
function applied(board, { place = [], remove = [] }) {
  const filled = board.filled.slice(), marks = board.marks.slice();
  for (const { cell: name, digit } of place) {
    const cell = cellNamed(name);
    filled[cell] = digit;
    marks[cell] = 0;
    for (const peer of board.peers[cell]) marks[peer] &= ~(1 << digit);
  }
  for (const { cell, digit } of remove) marks[cellNamed(cell)] &= ~(1 << digit);
  return { ...board, filled, marks };
}

function boardOf(grid, variant) {
  const units = CELLS.map((cell) => unitsOf(cell, variant));
  const peers = units.map((own) => CELLS.filter((c) => units[c].some((u) => own.includes(u))));
  const place = CELLS.filter((cell) => grid[cell] > 0).map((cell) => (
    { cell: `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`, digit: Number(grid[cell]) }));
  const blank = { units, peers, filled: new Uint8Array(81), marks: new Uint16Array(81).fill(0x3fe) };
  return applied(blank, { place });
}

const isShort = (story) => story.rounds.every((round) => round.steps.length === 1);
const stepCount = () => frames.length - (story.solution ? 2 : 1);
const spelt = (pass = "") => pass.replaceAll("_", " ");

// A chapter is a round, a guess or the like, and has one frame or more.
function chaptersOf(story) {
  const chapters = [];
  let board = boardOf(story.puzzle, story.variant);
  [...story.marks ?? ""].forEach((mark, i) => {
    if (mark === ".") board.marks[Math.floor(i / 9)] &= ~(2 << i % 9);
  });
  // A pattern may use candidates that an earlier step of its round has removed, so it is drawn on
  // the round's first board, and `now` says which are gone. A single holds on the latest board.
  const add = (heading, grade, steps, pass) => {
    const first = board;
    const frames = steps.map((step) => {
      const frame = { ...step, pass, board: step.place?.length ? board : first, now: board };
      board = applied(board, step);
      return frame;
    });
    chapters.push({ heading, grade, pass, frames });
  };
  const addRounds = (rounds, title) => rounds.forEach((round, i) =>
    add(`${title(i)}:`, round.grade, round.steps, round.pass));

  const clashing = story.status === "conflict" ? story.cells : [];
  add("The puzzle", "beyond", [{ text: story.detail || "Press Play, or go step by step.", clashing }]);
  addRounds(story.rounds, (i) => `${isShort(story) ? "Step" : "Round"} ${i + 1}`);
  const beforeGuess = [];
  for (const { action, cell, digit, depth, text, contradiction, rounds } of story.search) {
    if (action === "guess") {
      beforeGuess[depth] = board;
      add(`Guess, depth ${depth}`, "beyond", [{ text, cells: [cell], place: [{ cell, digit }] }]);
    } else {
      add(`Backtrack, depth ${depth}`, "beyond", [{ text, contradiction }]);
      board = applied(beforeGuess[depth], { remove: [{ cell, digit }] });
    }
    addRounds(rounds, () => `Search, depth ${action === "guess" ? depth : depth - 1}`);
  }
  (story.solutions ?? []).forEach((solution, i) => {
    board = boardOf(solution, story.variant);
    const text = "The two solutions differ in the marked cells.";
    add(`Solution ${i + 1}`, "beyond", [{ text, cells: story.cells }]);
  });
  if (story.contradiction)
    add("Contradiction", "beyond", [{ text: story.detail, contradiction: story.contradiction }]);
  if (story.solution) add("Solved", "easy", [{ text: "Every cell is filled." }]);
  return chapters;
}

function draw(layer, tag, attributes, text = "") {
  const element = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  byId(layer).append(element);
}

// The middle of a cell, or of one of its pencil marks.
function centre(cell, digit = 5) {
  return {
    x: (columnOf(cell) + 0.5 + (((digit - 1) % 3) - 1) * 0.3) * SIZE,
    y: (rowOf(cell) + 0.5 + (Math.floor((digit - 1) / 3) - 1) * 0.3) * SIZE,
  };
}

function drawRules(variant) {
  const side = 9 * SIZE;
  const line = (x1, y1, x2, y2, kind) => draw("rules", "line", { x1, y1, x2, y2, class: kind });
  byId("rules").replaceChildren();
  if (variant === "diagonal") {
    line(0, 0, side, side, "diagonal");
    line(side, 0, 0, side, "diagonal");
  }
  for (const i of [1, 2, 4, 5, 7, 8, 0, 3, 6, 9]) {
    line(i * SIZE, 0, i * SIZE, side, i % 3 ? "" : "thick");
    line(0, i * SIZE, side, i * SIZE, i % 3 ? "" : "thick");
  }
  for (const n of DIGITS) {
    draw("rules", "text", { x: (n - 0.5) * SIZE, y: -12, class: "label" }, `c${n}`);
    draw("rules", "text", { x: -13, y: (n - 0.5) * SIZE, class: "label" }, `r${n}`);
  }
}

function drawShading({ board, units = [], cells = [], clashing = [], contradiction = {} }) {
  const inUnits = (names) => CELLS.filter((c) => board.units[c].some((u) => names.includes(u)));
  const shade = (kind, shaded, opacity = 1) => shaded.forEach((cell) => draw("shading", "rect", {
    x: columnOf(cell) * SIZE, y: rowOf(cell) * SIZE, width: SIZE, height: SIZE, class: kind, opacity,
  }));
  const broken = contradiction.cell ? [contradiction.cell] : clashing;
  shade("unit", inUnits(units));
  shade("remove", [...inUnits([contradiction.unit]), ...broken.map(cellNamed)], 0.4);
  shade("cell", cells.map(cellNamed));
}

// Bowed a little, so that links along one line stay apart.
function drawLink({ from, to, strong }) {
  const a = centre(cellNamed(from.cell), from.digit), b = centre(cellNamed(to.cell), to.digit);
  const length = Math.hypot(b.x - a.x, b.y - a.y), gap = Math.min(9, length / 4);
  const x = (b.x - a.x) / length, y = (b.y - a.y) / length, bow = Math.min(26, length / 5);
  const d = `M${a.x + x * gap} ${a.y + y * gap}
    Q${(a.x + b.x) / 2 - y * bow} ${(a.y + b.y) / 2 + x * bow} ${b.x - x * gap} ${b.y - y * gap}`;
  draw("links", "path", { d, class: strong ? "strong" : "weak" });
}

// Shows why a hidden single's digit fits nowhere else in its unit. A line of sight runs from each
// placed digit that blocks some cells, the most useful first. Cells that lost it to a step get a cross.
function drawBlockers({ board, units: [unit], place: [{ cell: name, digit }] }) {
  const sees = (cell, other) => board.peers[cell].includes(other);
  const placed = CELLS.filter((cell) => board.filled[cell] === digit);
  let others = CELLS.filter((c) => board.units[c].includes(unit) && !board.filled[c] && c !== cellNamed(name));
  for (;;) {
    const reach = (cell) => others.filter((other) => sees(cell, other)).length;
    const [blocker] = placed.filter(reach).sort((a, b) => reach(b) - reach(a));
    if (blocker === undefined) break;
    const from = centre(blocker);
    draw("sights", "circle", { cx: from.x, cy: from.y, r: SIZE * 0.4, class: "blocker" });
    for (const to of others.filter((other) => sees(blocker, other)).map((other) => centre(other)))
      draw("sights", "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    others = others.filter((other) => !sees(blocker, other));
  }
  for (const cell of others) draw("digits", "text", { ...centre(cell, digit), class: "barred" }, "✕");
}

// Tells the part that a pencil mark plays in a frame. A later part here hides an earlier one.
function partsIn({ cells = [], second = [], digits = [], links = [], sets = [], path = [], place = [], remove = [], pass }) {
  const parts = new Map();
  const give = (part, marks) => marks.forEach((m) => parts.set(cellNamed(m.cell) * 10 + m.digit, part));
  const strong = links.filter((link) => link.strong);
  const marksIn = (some) => some.flatMap((cell) => digits.map((digit) => ({ cell, digit })));
  if (!links.length) give("pattern", marksIn(cells));
  give("second", marksIn(second));
  if (pass === "multi_colouring")
    sets.forEach((set, i) => give(["off", "pattern", "third", "second"][i], marksIn(set.cells)));
  if (pass === "sue_de_coq") give("off", marksIn(sets[1].cells));
  if (pass === "tridagon") give("pattern", second.flatMap((cell) => sets[0].digits.map((digit) => ({ cell, digit }))));
  if (links.length) strong.forEach((link, i) => {
    const [from, to] = sets.length > strong.length ? [sets[2 * i], sets[2 * i + 1]] : [sets[i], sets[i]];
    give("off", (from?.cells ?? []).map((cell) => ({ cell, digit: link.from.digit })));
    give("pattern", (to?.cells ?? []).map((cell) => ({ cell, digit: link.to.digit })));
  });
  give("off", [...strong.map((link) => link.from), ...path.flatMap((move) => move.refuted ?? [])]);
  give("pattern", [...strong.map((link) => link.to), ...path]);
  give("place", place);
  give("remove", remove);
  return (cell, digit) => parts.get(cell * 10 + digit);
}

function drawSets({ sets = [], pass }) {
  if (pass === "unique_rectangle" || pass === "multi_colouring") return;
  sets.forEach(({ cells, digits }, i) => {
    const marks = cells.map((name) => centre(cellNamed(name), pass === "grouped_aic" ? digits[0] : undefined));
    if (pass === "grouped_aic" && marks.length > 1)
      draw("shading", "path", { d: `M${marks.map(({ x, y }) => `${x} ${y}`).join("L")}`, class: "group" });
    const side = SIZE - 6 - 4 * (i % 2);
    for (const { x, y } of pass === "grouped_aic" ? [] : marks)
      draw("shading", "rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 6, class: `set set${i % 4}` });
  });
}

function drawDigits(frame, puzzle) {
  const { filled, marks } = frame.board, partOf = partsIn(frame);
  for (const cell of CELLS) {
    const kind = puzzle[cell] === "." ? "entry" : "clue";
    if (filled[cell]) draw("digits", "text", { ...centre(cell), class: kind }, filled[cell]);
    for (const digit of DIGITS.filter((d) => marks[cell] & (1 << d))) {
      const { x, y } = centre(cell, digit), part = partOf(cell, digit);
      const mark = frame.now.marks[cell] & (1 << digit) ? "mark" : "mark spent";
      if (part) draw("digits", "circle", { cx: x, cy: y, r: 9, class: part });
      if (part || byId("marks").checked)
        draw("digits", "text", { x, y, class: part ? `${mark} lit ${part}` : mark }, digit);
    }
  }
  (frame.path ?? []).forEach(({ cell, digit }, i) => {
    const { x, y } = centre(cellNamed(cell), digit);
    if (i > 0) draw("digits", "text", { x: x + 11, y: y - 8, class: "order" }, i);
  });
}

const lines = byId("explanations").textContent.split("\n").filter(Boolean);
let story, chapters = [], frames = [], at = 0, timer = null, addressTimer = null;

function show(index) {
  at = Math.max(0, Math.min(index, frames.length - 1));
  const frame = frames[at], { heading, grade, button } = frame.chapter;
  for (const layer of ["shading", "sights", "links", "digits"]) byId(layer).replaceChildren();
  drawShading(frame);
  drawSets(frame);
  if (frame.pass === "hidden_single") drawBlockers(frame);
  (frame.links ?? []).forEach(drawLink);
  drawDigits(frame, story.puzzle);

  const [sentence, ...proof] = frame.text.split("\n");
  byId("heading").textContent = heading;
  Object.assign(byId("technique"), { textContent: spelt(frame.pass), href: `#${frame.pass}`, hidden: !frame.pass });
  byId("counter").textContent = `${Math.min(at, stepCount())} / ${stepCount()}`;
  byId("text").textContent = sentence;
  byId("proof").textContent = proof.join("\n");
  byId("position").value = at;
  document.querySelector(".now").className = `now ${grade}`;
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "step");
  byId("rounds").scrollTop = button.offsetTop - byId("rounds").clientHeight / 2;
}

function setPlaying(playing) {
  clearTimeout(timer);
  timer = null;
  if (playing && at < frames.length - 1) {
    timer = setTimeout(() => {
      show(at + 1);
      setPlaying(true);
    }, DELAYS[byId("speed").value]);
  }
  byId("play").textContent = timer ? "Pause" : "Play";
}

// The address keeps the place, as #puzzle.step, so that a step can be linked to. It waits for a
// lull, since browsers limit how often it may change.
function go(index) {
  setPlaying(false);
  show(index);
  const address = `#${byId("puzzles").selectedIndex + 1}.${at}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), 400);
}

function listChapter(chapter) {
  const item = document.createElement("li"), count = chapter.frames.length;
  chapter.start = frames.length;
  for (const frame of chapter.frames) frames.push({ ...frame, chapter });
  chapter.button = item.appendChild(document.createElement("button"));
  chapter.button.className = chapter.grade;
  chapter.button.textContent = `${chapter.heading} ${spelt(chapter.pass)}` + (count > 1 ? ` × ${count}` : "");
  chapter.button.onclick = () => go(chapter.start);
  byId("rounds").append(item);
}

function openPuzzle(index, step) {
  story = JSON.parse(lines[index]);
  chapters = chaptersOf(story);
  frames = [];
  byId("rounds").replaceChildren();
  chapters.forEach(listChapter);
  const clues = story.puzzle.replaceAll(".", "").length;
  const count = isShort(story) ? stepCount() : story.rounds.length;
  const length = `${count} ${isShort(story) ? "step" : "round"}${count === 1 ? "" : "s"}`;
  const verdict = story.grade ? `grade ${story.grade}, ${length}` : story.status;
  byId("summary").textContent = `${story.variant}, ${clues} clues, ${verdict}`;
  byId("puzzles").selectedIndex = index;
  byId("position").max = frames.length - 1;
  drawRules(story.variant);
  setPlaying(false);
  show(step);
}

function openAddress() {
  const [puzzle, step] = location.hash.slice(1).split(".").map((part) => parseInt(part, 10));
  openPuzzle(lines[puzzle - 1] ? puzzle - 1 : 0, step || 0);
}

function changeSpeed(change) {
  byId("speed").valueAsNumber += change;
  setPlaying(timer !== null);
}

const actions = {
  first: () => go(0),
  last: () => go(Infinity),
  previous: () => go(at - 1),
  next: () => go(at + 1),
  "previous-round": () => go(frames[Math.max(at - 1, 0)].chapter.start),
  "next-round": () => go(frames[at].chapter.start + frames[at].chapter.frames.length),
  marks: () => show(at),
  // The address is for steps, so the link is not followed.
  technique(event) {
    event.preventDefault();
    setPlaying(false);
    const entry = byId(frames[at].pass);
    document.querySelector(".sought")?.classList.remove("sought");
    entry.classList.add("sought");
    byId("techniques").showModal();
    entry.scrollIntoView({ block: "center" });
  },
  play() {
    if (at === frames.length - 1) show(0);
    if (timer) go(at);
    else setPlaying(true);
  },
};

const keys = {
  Home: actions.first, End: actions.last, " ": actions.play,
  ArrowLeft: actions.previous, ArrowRight: actions.next,
  ArrowUp: actions["previous-round"], ArrowDown: actions["next-round"],
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
  m: () => byId("marks").click(), M: () => byId("marks").click(),
};

function onKey(event) {
  // A focused control keeps the keys that work it.
  const taken = event.target.id === "puzzles" || byId("techniques").open ||
    (event.target.id === "marks" && event.key === " ") ||
    (event.target.id === "speed" && event.key.startsWith("Arrow"));
  if (taken || !keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
}

function start() {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  lines.forEach((_, i) => byId("puzzles").add(new Option(`Puzzle ${i + 1} of ${lines.length}`)));
  byId("puzzles").hidden = lines.length < 2;
  byId("puzzles").onchange = (event) => {
    openPuzzle(event.target.selectedIndex, 0);
    go(0);
  };
  byId("position").oninput = (event) => go(event.target.valueAsNumber);
  byId("speed").oninput = () => changeSpeed(0);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", openAddress);
  openAddress();
}

if (lines.length) start();
else byId("heading").textContent = "There is no puzzle to show.";
