import { callsOf } from "./calls.js";
import { instantiate } from "./native.js";

/** @type {typeof import("./gradoku.js").load} */
export async function load(wasm) {
  if (wasm) return callsOf(await instantiate(wasm));
  const response = await fetch(new URL("gradoku.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  return load(await response.arrayBuffer());
}
