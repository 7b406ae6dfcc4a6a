// The package as scripts/web lays it out, the expected files, and the program.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = process.env.WEB ?? `${ROOT}build-web`;
export const { load } = await import(pathToFileURL(`${WEB}/package/node.js`));

export const PUZZLES = gunzipSync(readFileSync(`${ROOT}datasets/starter-40k.txt.gz`)).toString().trim().split("\n");

export function columnsOf(text, delimiter = ",") {
  const [header, ...rows] = text.replace(/\n$/, "").split("\n").map((line) => line.split(delimiter));
  return Object.fromEntries(header.map((name, i) => [name, rows.map((row) => row[i])]));
}

export const expected = (name) =>
  columnsOf(readFileSync(`${ROOT}tests/expected/${name}`, "utf8"), name.endsWith(".tsv") ? "\t" : ",");

// The table as the program would write it.
export function asWritten(table) {
  const field = (name, value) =>
    value === null || Number.isNaN(value) ? "" : Array.isArray(value) ? value.join(" ") : /^se(_e.|_sukaku)?$/.test(name) ? value.toFixed(1) : `${value}`;
  return Object.fromEntries(Object.entries(table).map(([name, values]) => [name, Array.from(values, (value) => field(name, value))]));
}

export function program(words, lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync(process.env.GRADOKU ?? `${ROOT}build/gradoku`, [...words, "-q"], { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
}
