// The page, in Chromium.
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { openBrowser } from "./browser.mjs";
import { columnsOf, program, PUZZLES, ROOT, WEB } from "./support.mjs";

const PAGE = pathToFileURL(`${WEB}/gradoku.html`).href;
const folder = mkdtempSync(`${tmpdir()}/gradoku-`);
const page = await openBrowser(`${folder}/profile`);

const byId = (id) => `document.getElementById("${id}")`;
const statusOf = (job) => page.eventually(`${byId(`${job}-running`)}.hidden && ${byId(`${job}-status`)}.textContent`);

// The page may fetch nothing, not even its own results. So these are noted as they are made.
async function open(url = PAGE, width = 1200, height = 800) {
  await page.open(url, width, height);
  await page.value(`{ const make = URL.createObjectURL; URL.createObjectURL = (blob) => make(window.latest = blob); }`);
}
const savedText = () => page.value("latest.text()");

async function tabTo(expression) {
  for (let presses = 0; !(await page.value(`document.activeElement === ${expression}`)); presses++) {
    ok(presses < 20, `the keyboard does not reach ${expression}`);
    await page.press("Tab");
  }
}

async function choose(path, content) {
  if (content !== undefined) writeFileSync(path, content);
  await page.value(`${byId("file-status")}.textContent = ""`);
  const { result } = await page.send("Runtime.evaluate", { expression: byId("file") });
  await page.send("DOM.setFileInputFiles", { files: [path], objectId: result.objectId });
}

async function rate(name, content) {
  await choose(`${folder}/${name}`, content);
  return statusOf("file");
}

async function studyByKeyboard() {
  const [puzzle] = PUZZLES;
  await tabTo(byId("puzzle"));
  await page.send("Input.insertText", { text: puzzle.replace(/.{9}/g, "$&\n") });
  await page.eventually(`${byId("rating")}.textContent.includes("Braid")`);
  const wanted = columnsOf(program(["rate", "--columns", "clues,grade,hardest,rounds,effort,se,depth,braid", puzzle]));
  deepEqual(await page.value(`[...document.querySelectorAll("#rating dd")].map((value) => value.textContent)`),
    ["one solution", ...Object.values(wanted).map(([value]) => value.replaceAll("_", " "))]);

  await tabTo(`document.querySelector("summary")`);
  await page.press("Enter");
  const { text } = JSON.parse(program(["hint", "--format", "json", puzzle]));
  match(await page.value(`${byId("hint")}.innerText`), new RegExp(text));

  await page.eventually(`${byId("counter")}?.textContent.startsWith("0 /")`, true);
  await tabTo(byId("replay"));
  await page.press("ArrowRight");
  equal(await page.value(`${byId("text")}.textContent`, true), text);
}

test("a puzzle, by keyboard, from a file and from a server", async () => {
  await open();
  await studyByKeyboard();
  const asked = [];
  const server = createServer((request, response) => asked.push(request.url) && response.end(readFileSync(`${WEB}/gradoku.html`)));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  await open(`http://127.0.0.1:${server.address().port}/`);
  await studyByKeyboard();
  deepEqual(asked, ["/"]);

  await page.value(`${byId("puzzle")}.value = "123"; ${byId("puzzle-form")}.requestSubmit()`);
  equal(await statusOf("puzzle"), "This is no puzzle: 3 cells, not 81.");
  ok(await page.value(`${byId("replay")}.hidden && !${byId("rating")}.textContent`));
});

test("on a phone it fits, and the replay's reasoning and buttons are in sight", async () => {
  await open(PAGE, 375, 667);
  await studyByKeyboard();
  await rate("some.txt", PUZZLES.slice(0, 500).join("\n"));
  equal(await page.value("document.documentElement.scrollWidth"), 375);
  const boxes = (selector) => page.value(`[...document.querySelectorAll("${selector}")].map((part) => part.getBoundingClientRect().toJSON())`, true);
  const [[text], buttons] = [await boxes("#text"), await boxes(".buttons button")];
  ok(buttons.length === 7 && buttons.every(({ width, height, top }) => width >= 44 && height >= 44 && top >= text.bottom));
});

test("a file gets the program's rows, however it is saved", async () => {
  const some = PUZZLES.slice(0, 5000);
  const lines = `${some.join("\n")}\n`;
  const wanted = program(["rate", "--add", "effort,line"], some);
  program(["solve", "--format", "line", "-o", `${folder}/blocked.txt.gz`], some);
  await open();
  for (const [name, content] of [["plain.txt", lines], ["packed.txt.gz", gzipSync(lines)], ["blocked.txt.gz"], ["mac.txt", some.join("\r")],
    ["notepad.txt", Buffer.from(`\ufeff${some.join("\r\n")}`, "utf16le")], ["zeros.txt", lines.replaceAll(".", "0")]]) {
    equal(await rate(name, content), `${name} has 5,000 lines: 5,000 with one solution.`);
    ok((await savedText()) === wanted, name);
  }
  const bars = await page.value(`[...document.querySelector(".chart ul").children].map((bar) => bar.textContent.replace(",", ""))`);
  const grades = program(["stats"], [wanted]).match(/^grade,\w+,\d+/gm);
  deepEqual(bars, grades.map((row) => row.split(",").slice(1).join("")));
});

test("every line of a table is accounted for", async () => {
  const [a, b, c, d, e] = PUZZLES;
  const rows = ["\ufeffid;note;Quiz;twin", `1;"two;\nlines";${a};${e}`, "", `2;"stray;${b};`, `3;x;"${c}";`, `4;<b>;${d.slice(1)};`, `5;;55${d.slice(2)};`];
  await open();
  equal(await rate("<i>.csv", rows.join("\n")), "<i>.csv has 8 lines: 3 with one solution; 1 with no puzzle; 1 with clues that clash; " +
    "2 skipped as empty, a comment or a header; 1 within quoted fields.");
  const { puzzle, line } = columnsOf(await savedText());
  deepEqual([puzzle.slice(0, 4), line], [[a, b, c, ""], ["2", "5", "6", "7", "8"]]);
  match(await page.value(`${byId("file-results")}.textContent`), /^Line 7: 80 cells, not 81\./);
});

test("the first column of a table is a field like any other", async () => {
  const [a, b] = PUZZLES;
  await open();
  for (const table of [`puzzle,twin\n${a},${b}`, `note,puzzle\n"two\nlines",${a}`]) {
    await rate("first.csv", table);
    deepEqual(columnsOf(await savedText()).puzzle, [a]);
  }
});

test("other forms and damaged files give a message and no rows", async () => {
  const packed = gzipSync(PUZZLES.slice(0, 100).join("\n"));
  const blocked = readFileSync(`${ROOT}datasets/easy.csv.gz`);
  await open();
  for (const [content, message] of [[PUZZLES[0].replace(/.{9}/g, "$&\n"), /No line .* use the gradoku program/], ["", /No line/],
    ["PK\x03\x04\0\0", /not text/], [packed.subarray(0, 900), /cut short/], [blocked.subarray(0, -28), /cut short/],
    [Buffer.concat([packed, packed]), /several joined/]]) {
    match(await rate("other", content), message);
    equal(await page.value(`${byId("file-results")}.textContent`), "");
  }
});

test("a long job shows progress, and can be cancelled", async () => {
  const monsters = program(["solve", "--format", "line", `${ROOT}datasets/monster.csv.gz`]);
  await open();
  await choose(`${folder}/long.txt`, monsters.repeat(3000));
  await page.eventually(`${byId("file-running")}.querySelector("progress").value > 0`);
  await tabTo(`${byId("file-running")}.querySelector("button")`);
  await page.press("Enter");
  equal(await statusOf("file"), "Cancelled.");
});

test("a set is the program's", async () => {
  await open();
  await tabTo(byId("seed"));
  await page.send("Input.insertText", { text: "7" });
  await page.press("Enter");
  equal(await statusOf("set"), "Made 60 with the seed 7.");
  const saved = await savedText();
  equal(saved, program(["generate", ..."--levels newspaper -n 20 --symmetry rotate180 --seed 7 --columns".split(" "), saved.split("\n")[0]]));
});

test("nothing went wrong, and nothing was sent", async () => {
  await page.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const of = (method) => page.events.filter((event) => event.method === method).map(({ params }) => params);
  deepEqual([...of("Runtime.exceptionThrown"), ...of("Log.entryAdded")], []);
  const requests = of("Network.requestWillBeSent").map(({ request }) => request.url);
  deepEqual(requests.filter((url) => !/^(blob:|data:|http:\/\/127\.0\.0\.1:\d+\/$)/.test(url) && url !== PAGE), []);
  ok(requests.includes(PAGE));
});
