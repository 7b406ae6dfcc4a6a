// Appended to a replay page by replay.sh. It works the page as a user would, and leaves "passed",
// or the first fault, in the title.
"use strict";

const element = (selector) => document.querySelector(selector);
const count = (selector) => document.querySelectorAll(selector).length;
const step = () => parseInt(element("#counter").textContent, 10);
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const drawnDigits = () => [...document.querySelectorAll(".clue, .entry")].map((e) => e.textContent).join("");

function check(what, actual, wanted) {
  if (actual !== wanted) throw new Error(`${what} at step ${step()}: ${actual}, not ${wanted}`);
}

function choose(index) {
  element("#puzzles").selectedIndex = index;
  element("#puzzles").dispatchEvent(new Event("change"));
}

const cellAt = (x, y) => [Math.floor(y / 60), Math.floor(x / 60)];
const markAt = (mark) => `r${cellAt(mark.x.baseVal[0].value, mark.y.baseVal[0].value).map((n) => n + 1).join("c")}`;

// Every end of a link must be a pencil mark in sight, and a strong link in a cell its only two.
function checkLinks({ links = [], sets }) {
  const drawn = [...document.querySelectorAll(".mark")].map((mark) => markAt(mark) + mark.textContent);
  for (const { from, to, strong, unit } of links) {
    check("ends of a link", [from, to].every(({ cell, digit }) => drawn.includes(cell + digit)), true);
    if (strong && from.cell === to.cell && !(sets && unit)) // The link within a set has its unit.
      check("marks of a strong link", drawn.filter((mark) => mark.startsWith(from.cell)).length, 2);
  }
}

// Each other open cell of the unit is at the end of a line of sight, or has a cross.
function checkBlockers({ place: [{ digit }] }) {
  const digits = [...document.querySelectorAll(".clue, .entry")];
  const digitAt = (x, y) => digits.find((e) => e.x.baseVal[0].value === x && e.y.baseVal[0].value === y);
  const open = [...document.querySelectorAll("rect.unit")].filter(
    (cell) => !digitAt(cell.x.baseVal.value + 30, cell.y.baseVal.value + 30));
  check("blocked cells", count("#sights line, .barred"), open.length - 1);
  for (const blocker of document.querySelectorAll(".blocker"))
    check("blocker", digitAt(blocker.cx.baseVal.value, blocker.cy.baseVal.value).textContent, `${digit}`);
}

function checkSteps(rounds) {
  for (const told of rounds.flatMap(({ pass, steps }) => steps.map((each) => ({ ...each, pass })))) {
    press("ArrowRight");
    check("text", element("#text").textContent, told.text.split("\n")[0]);
    check("placements", count("circle.place"), told.place.length);
    check("removals", count("circle.remove"), told.remove.length);
    check("strong links", count("#links .strong"), told.links.filter((link) => link.strong).length);
    check("links", count("#links path"), told.links.length);
    check("technique", element("#technique").hash, `#${told.pass}`);
    checkLinks(told);
    check("a second part", count("circle.second") > 0 && !told.second, false);
    if (told.pass.startsWith("finned")) check("fins", count("circle.second"), told.second.length);
    if (told.pass === "hidden_single") checkBlockers(told);
  }
}

function checkPuzzle(told) {
  check("clues", drawnDigits(), told.puzzle.replaceAll(".", ""));
  check("diagonals", count(".diagonal"), told.variant === "diagonal" ? 2 : 0);
  if (told.detail) check("detail", element("#text").textContent, told.detail.split("\n")[0]);
  checkSteps(told.rounds);
  for (const action of told.search) {
    press("ArrowRight");
    check("text", element("#text").textContent, action.text);
    checkSteps(action.rounds);
  }
  const steps = step();
  press("End");
  if (told.solution) check("the last count", element("#counter").textContent, `${steps} / ${steps}`);
  const stated = element("#summary").textContent.match(/(\d+) step/);
  if (stated) check("steps in the summary", Number(stated[1]), steps);
  if (told.solution) check("solution", drawnDigits(), told.solution);
  if (told.solutions) check("second solution", drawnDigits(), told.solutions[1]);
  if (told.status === "conflict") check("clashing cells", count("rect.remove"), 2);
  if (told.status === "unsolvable") check("contradiction", count("rect.remove") > 0, true);
}

async function checkControls(told) {
  const secondRound = 1 + told.rounds[0].steps.length;
  const moves = [["next", 1], ["next-round", secondRound], ["previous", secondRound - 1],
    ["previous-round", secondRound > 2 ? 1 : 0], ["first", 0]];
  for (const [id, wanted] of moves) {
    element(`#${id}`).click();
    check(id, step(), wanted);
  }
  element("#rounds li:nth-child(3) button").click();
  check("the list of rounds", step(), secondRound);
  await wait(500);
  check("address", location.hash, `#1.${secondRound}`);
  press("Home");
  press(" ");
  await wait(2500);
  check("playing", step(), 2);
  press("+");
  press("+");
  await wait(1100);
  check("playing faster", step(), 6);
  element("#play").click();
  await wait(2000);
  check("paused", step(), 6);
  press("Home");
  press("ArrowRight");
  press("m");
  check("hidden marks", count(".mark:not(.lit)"), 0);
  press("m");
  check("marks shown again", count(".mark:not(.lit)") > 0, true);
  element("#technique").click();
  check("definition", `#${element("dialog[open] .sought").id}`, element("#technique").hash);
  element("dialog button").click();
  check("definition closed", count("dialog[open]"), 0);
  check("sideways scrolling", document.documentElement.scrollWidth > innerWidth, false);
}

async function drive() {
  const all = element("#explanations").textContent.trim().split("\n").map((line) => JSON.parse(line));
  all.forEach((told, index) => {
    choose(index);
    checkPuzzle(told);
  });
  choose(0);
  await checkControls(all[0]);
}

drive().then(() => "passed", (fault) => fault.message).then((title) => { document.title = title; });
