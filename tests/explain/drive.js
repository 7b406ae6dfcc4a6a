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

function checkSteps(rounds) {
  for (const told of rounds.flatMap((round) => round.steps)) {
    press("ArrowRight");
    check("text", element("#text").textContent, told.text.split("\n")[0]);
    check("placements", count("circle.place"), told.place.length);
    check("removals", count("circle.remove"), told.remove.length);
    check("strong links", count("#links .strong"), told.links.filter((link) => link.strong).length);
    check("links", count("#links path"), told.links.length);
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
  press("End");
  if (told.solution) check("solution", drawnDigits(), told.solution);
  if (told.solutions) check("second solution", drawnDigits(), told.solutions[1]);
  if (told.status === "conflict") check("clashing cells", count("rect.remove"), 2);
  if (told.status === "unsolvable") check("contradiction", count("rect.remove") > 0, true);
}

async function checkControls(told) {
  const secondRound = 1 + told.rounds[0].steps.length;
  const moves = [["next", 1], ["next-round", secondRound], ["previous", secondRound - 1],
    ["previous-round", 1], ["first", 0]];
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
