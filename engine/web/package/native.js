// The WebAssembly module, whose source is in ../native/. Texts go in, and a reply comes out.

const FORMS = ["counts", "numbers", "names", "texts", "lists", "given"];
const NOT_SUPPORTED = 52;

export class Native {
  /** @type {(count: number) => boolean | void} Is called while a block of rows can be read. True stops a set. */
  takeRows = () => {};
  /** @type {Record<string, any>} */
  exports = {};
  isBusy = false;
  encoder = new TextEncoder();
  decoder = new TextDecoder();

  /** @param {number} start */
  textAt(start) {
    const bytes = new Uint8Array(this.exports.memory.buffer, start >>> 0);
    return this.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  get reply() {
    return this.textAt(this.exports.reply_text());
  }

  /**
   * An exception leaves the module in the middle of its work, so it stays busy for good.
   * @param {string} name
   * @param {(string | null | undefined)[]} texts
   * @param {(number | bigint | boolean)[]} numbers
   * @returns {boolean} False if the module refuses, and replies why.
   */
  attempt(name, texts, ...numbers) {
    if (this.isBusy) throw new Error("gradoku is in the middle of a call; load it again");
    const safe = texts.map((text) => (text?.includes("\0") ? text.replaceAll("\0", "#") : text));
    const joined = `${safe.join("\0")}\0`;
    const room = 3 * joined.length;
    this.isBusy = true;
    const start = this.exports.room_for_texts(room) >>> 0;
    this.encoder.encodeInto(joined, new Uint8Array(this.exports.memory.buffer, start, room));
    const result = this.exports[name](...numbers);
    this.isBusy = false;
    return result !== 0;
  }

  /**
   * @param {Parameters<Native["attempt"]>} parts
   * @returns {string} The reply.
   */
  call(...parts) {
    if (!this.attempt(...parts)) throw new RangeError(this.reply);
    return this.reply;
  }

  /**
   * Runs a user's function in the middle of a call, whose settings another call would replace.
   * @param {() => void} action
   */
  withoutCalls(action) {
    this.isBusy = true;
    try {
      action();
    } finally {
      this.isBusy = false;
    }
  }

  /**
   * A field of the block of rows: numbers, which lie in the module's memory until its next call, and texts.
   * @param {number} index
   * @param {number} count
   */
  readField(index, count) {
    const form = FORMS[this.exports.prepare_field(index)];
    const lines = this.reply.split("\n");
    const start = this.exports.field_numbers() >>> 0;
    const hasNumbers = form !== "texts" && form !== "lists";
    return { form, lines, numbers: new Float64Array(this.exports.memory.buffer, start, hasNumbers ? count : 0) };
  }
}

/** @param {BufferSource} wasm */
export async function instantiate(wasm) {
  const native = new Native();
  const module = await WebAssembly.compile(wasm);
  // Of the system's calls it makes only that for the time. The others come with its C library.
  /** @type {Record<string, (...numbers: any[]) => number>} */
  const system = {};
  for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => NOT_SUPPORTED;
  system.clock_time_get = (_clock, _precision, place) => {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(native.exports.memory.buffer).setBigUint64(place, nanoseconds, true);
    return 0;
  };
  const host = {
    host_take_rows: (/** @type {number} */ count) => native.takeRows(count),
    host_give_up: (/** @type {number} */ message) => {
      throw new Error(native.textAt(message));
    },
  };
  native.exports = (await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1: system })).exports;
  native.exports._initialize();
  return native;
}
