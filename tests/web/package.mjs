// The JavaScript package, against the expected files and the program.
import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { asWritten, columnsOf, expected, load, program, PUZZLES, WEB } from "./support.mjs";

const gradoku = await load();
const [PUZZLE] = PUZZLES;
const EVERY_STATUS = [...expected("statuses.csv").puzzle, PUZZLE.slice(1), ...PUZZLES.slice(0, 20)];

function assertWrittenAs(table, wanted) {
  deepEqual(Object.keys(table), Object.keys(wanted));
  deepEqual(asWritten(table), wanted);
}

test("it gives the expected ratings", () => {
  const cases = expected("cases.tsv");
  ok(cases.file.length > 80);
  cases.file.forEach((file, i) => {
    const option = (name) => new RegExp(`--${name} (\\S+)`).exec(cases.options[i])?.[1];
    const options = { diagonal: cases.options[i].includes("--diagonal"), order: option("order"), columns: option("columns"), add: option("add") };
    assertWrittenAs(gradoku.rate(expected(file).puzzle, options), expected(file));
  });
});

test("it gives the Explainers' ratings", () => {
  for (const [file, column, count] of [["se.tsv", "se", 2000], ["sukaku.tsv", "se_sukaku", 500], ["se-nested.tsv", "se", 3]]) {
    const [puzzles, ratings] = Object.values(expected(file)).map((values) => values.slice(0, count));
    deepEqual(asWritten(gradoku.rate(puzzles, { columns: column }))[column], ratings);
  }
});

test("other columns and filters are the program's", () => {
  const columns = "puzzle,status,required,stalled,cell_round,cell_pass,fingerprint,minimal,guardians";
  assertWrittenAs(gradoku.rate(EVERY_STATUS, { columns }), columnsOf(program(["rate", "--columns", columns], EVERY_STATUS)));
  assertWrittenAs(gradoku.solve(EVERY_STATUS, { count: 9 }), columnsOf(program(["solve", "--count", "9"], EVERY_STATUS)));

  const many = [...PUZZLES.slice(0, 5000), ...PUZZLES.slice(0, 100)];
  const kept = gradoku.rate(many, { columns: "origin", where: "grade>=master", unique: true, not_in: PUZZLES.slice(0, 50) });
  const lines = program(["rate", "--columns", "line", "--where", "grade>=master and line>50", "--unique"], many.slice(0, 5000));
  deepEqual(asWritten(kept).origin, columnsOf(lines).line);
});

test("puzzles may be numbers, and a bad one is a row", () => {
  const digits = [...PUZZLE].map((cell) => Number(cell) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => digits.slice(9 * row, 9 * row + 9));
  const good = [digits, rows, Uint8Array.from(digits), PUZZLE.replaceAll(".", "0"), [...PUZZLE].join(" ")];
  const bad = [null, "", `${PUZZLE}\0`, [12, ...digits.slice(2)], [null, ...digits.slice(1)], "é".repeat(81)];
  deepEqual(gradoku.solve([...bad, ...good]).puzzle, [...bad.map(() => null), ...good.map(() => PUZZLE)]);
  deepEqual(gradoku.rate([], { columns: ["grade"] }), { grade: [] });
});

test("explanations, positions and hints are the program's", () => {
  const puzzles = EVERY_STATUS.filter((puzzle) => puzzle.length === 81).slice(-30);
  const told = program(["explain", "--format", "json", "--short", "--board"], puzzles).trim().split("\n").map(JSON.parse);
  const table = gradoku.explain(puzzles, { short: true, board: true });
  for (const name of ["status", "grade", "rounds", "search"]) deepEqual(table[name], told.map((story) => story[name]));

  const { grid, candidates } = told.at(-1).rounds[5];
  const position = JSON.stringify({ grid, candidates });
  assertWrittenAs(gradoku.rate([grid], { marks: [candidates] }), columnsOf(program(["rate", "--marks"], [position])));

  const hint = JSON.parse(program(["hint", "--format", "json", PUZZLE]));
  const wrong = PUZZLE.replace(".", PUZZLE.match(/\d/)[0]);
  const hints = gradoku.hint([PUZZLE, PUZZLE, PUZZLE, "12"], { grids: [PUZZLE, wrong, gradoku.solve([PUZZLE]).solution[0], "12"] });
  deepEqual(hints.kind, ["step", "wrong_digit", "solved", "stuck"]);
  deepEqual([hints.text[0], hints.step[0], hints.place[0]], [hint.text, hint.step, hint.step.place]);
});

test("hints lead to the solution", () => {
  const [puzzle] = gradoku.generate(1, { grade: "expert", seed: 1 }).puzzle;
  const grid = [...puzzle];
  const removed = [];
  for (let hint; (hint = gradoku.hint([grid.join("")], { ruled_out: [removed] })).kind[0] === "step"; ) {
    for (const { cell, digit } of hint.place[0]) grid[9 * cell[1] + Number(cell[3]) - 10] = digit;
    removed.push(...hint.remove[0]);
  }
  ok(removed.length > 0);
  const grids = [`It is ${grid.join("")}.`, puzzle, "1".repeat(81), "1"];
  const puzzles = grids.map(() => puzzle);
  deepEqual(gradoku.verify(grids, puzzles).verdict, ["correct", "incomplete", "wrong", "malformed"]);
  deepEqual(gradoku.verify(grids, { puzzles, columns: "cells_wrong" }).cells_wrong.map(Math.sign), Float64Array.of(0, 0, 1, NaN));
});

test("a seed gives the program's puzzles", () => {
  for (const [n, options, words] of [
    [5, {}, "-n 5"],
    [5, { hardest: "sue_de_coq", symmetry: "mirror", clues: [null, 30] }, "-n 5 --hardest sue_de_coq --symmetry mirror --clues -30"],
    [undefined, { mix: { hard: 2, easy: 3 }, diagonal: true }, "--mix hard=2,easy=3 --diagonal"],
    [4, { levels: "app" }, "-n 4 --levels app"],
  ])
    assertWrittenAs(gradoku.generate(n, { ...options, seed: 7 }), columnsOf(program(["generate", "--seed", "7", ...words.split(" ")])));
});

test("mistakes are named, and do no harm", () => {
  const stop = () => {
    throw new Error("enough");
  };
  throws(() => gradoku.rate(PUZZLE), /one puzzle is passed as/);
  throws(() => gradoku.rate([], { colums: "grade" }), /no option 'colums'/);
  throws(() => gradoku.rate([], { columns: "colour" }), /columns: there is no column 'colour'/);
  throws(() => gradoku.rate([], { order: "basics,xwing" }), /order: .*'xwing'/);
  throws(() => gradoku.rate([], { columns: "se", diagonal: true }), /classic grids/);
  throws(() => gradoku.rate([], { not_in: ["12"] }), /not_in: expected a puzzle/);
  throws(() => gradoku.generate(1, { clues: 16 }), /17 clues or more/);
  throws(() => gradoku.generate(1e9, { progress: stop }), /enough/);
  throws(() => gradoku.rate(PUZZLES, { progress: () => gradoku.solve([PUZZLE]) }), /middle of a call/);
  deepEqual(gradoku.solve([PUZZLE]).status, ["ok"]);
});

test("it is small, and so is its memory until nested chains need more", async () => {
  const wasm = readFileSync(`${WEB}/gradoku.wasm`);
  const { instantiate } = await import(pathToFileURL(`${WEB}/package/native.js`));
  const { callsOf } = await import(pathToFileURL(`${WEB}/package/calls.js`));
  const native = await instantiate(wasm);
  const own = callsOf(native);
  own.rate(PUZZLES, { add: "solution,effort,se" });
  own.explain(PUZZLES.slice(0, 20));
  ok(native.exports.memory.buffer.byteLength < 32e6, `${native.exports.memory.buffer.byteLength} bytes`);
  ok(gzipSync(wasm).length < 280e3);
  equal(own.version, /[\d.]+/.exec(program(["--version"]))[0]);
});
