// Lays out the package and the page around the module: node assemble.mjs WASM FOLDER
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const [wasm, folder] = process.argv.slice(2);

/** @param {string} path From this folder. */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** @param {string} name */
const asset = (name) => read(`../program/pages/assets/${name}`);

/**
 * @param {string} template
 * @param {Record<string, string>} slots
 */
const filled = (template, slots) => template.replace(/\{\{(\w+)}}/g, (slot, name) => slots[name] ?? slot);

/**
 * A page that is opened from a file can load no modules, so each script is all of its own in one.
 * @param {string[]} paths
 */
const joined = (...paths) => paths.map((path) => read(`${path}.js`).replace(/^import [^;]*;\n|^export /gm, "")).join("\n");

const version = /define GRADOKU_VERSION "(.+)"/.exec(read("../include/gradoku.h"))?.[1] ?? "";

rmSync(`${folder}/package`, { recursive: true, force: true });
cpSync(new URL("package", import.meta.url), `${folder}/package`, { recursive: true });
copyFileSync(wasm, `${folder}/package/gradoku.wasm`);
writeFileSync(`${folder}/package/package.json`, filled(read("package/package.json"), { version }));
writeFileSync(`${folder}/package/LICENSE`, read("../../LICENSE"));
writeFileSync(`${folder}/package/README.md`, read("../../docs/web.md"));

const replay = filled(asset("replay.html"), {
  grades: asset("grades.css"),
  style: asset("replay.css"),
  script: asset("replay.js"),
  techniques: asset("techniques.html"),
});
const calls = ["native", "arguments", "column", "session", "generate", "calls"].map((name) => `package/${name}`);
writeFileSync(`${folder}/gradoku.html`, filled(read("page/page.html"), {
  version,
  style: asset("grades.css") + asset("report.css") + read("page/page.css"),
  wasm: readFileSync(wasm, "base64"),
  replay: JSON.stringify(replay).replaceAll("<", "\\u003c"),
  worker: joined(...calls, "page/lines", "page/records", "page/worker"),
  script: joined("page/view", "page/page"),
}));
