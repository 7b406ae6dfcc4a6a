import { readFile } from "node:fs/promises";

import { load as loadFrom } from "./browser.js";

/** @type {typeof import("./gradoku.js").load} */
export async function load(wasm) {
  return loadFrom(wasm ?? (await readFile(new URL("gradoku.wasm", import.meta.url))));
}
