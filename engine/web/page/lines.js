// The lines of a file, which may be gzip, and in UTF-8 or UTF-16.

export const OTHER_FORMS = "For grids, JSON, XML, archives and other forms, use the gradoku program.";

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {Blob} blob */
const streamOf = (blob) => /** @type {ReadableStream<Uint8Array>} */ (/** @type {unknown} */ (blob.stream()));

/**
 * Browsers inflate only one member of gzip at a time. In blocked gzip, as gradoku writes it, each
 * says how long it is.
 * @param {Blob} file
 */
async function* membersOf(file) {
  const EMPTY_BLOCK = 28;
  for (let start = 0, size = 0; start < file.size; start += size) {
    const head = await bytesOf(file.slice(start, start + 18));
    const isBlock = head[3] & 4 && head[12] === 0x42 && head[13] === 0x43;
    size = isBlock ? head[16] + 256 * head[17] + 1 : file.size - start;
    if (isBlock && start + size >= file.size && size !== EMPTY_BLOCK) throw new Error("it is cut short");
    yield file.slice(start, start + size);
  }
}

/**
 * @param {Blob} file
 * @param {(bytes: number) => void} count Is told of the bytes of the file as they are used.
 */
async function* chunksOf(file, count) {
  const [first, second] = await bytesOf(file.slice(0, 2));
  const isGzip = first === 0x1f && second === 0x8b;
  try {
    for await (const part of isGzip ? membersOf(file) : [file]) {
      // Small pieces keep the count close to the work.
      const counted = streamOf(part).pipeThrough(new TransformStream({
        transform(chunk, queue) {
          for (let at = 0; at < chunk.length; at += 1 << 14) queue.enqueue(chunk.subarray(at, at + (1 << 14)));
        },
      })).pipeThrough(new TransformStream({
        transform(chunk, queue) {
          count(chunk.length);
          queue.enqueue(chunk);
        },
      }));
      const reader = (isGzip ? counted.pipeThrough(new DecompressionStream("gzip")) : counted).getReader();
      for (let next; !(next = await reader.read()).done; ) yield next.value;
    }
  } catch (error) {
    if (!isGzip) throw error;
    const advice = "If it is several joined together, the gradoku program reads it.";
    throw new Error(`The gzip data is damaged or cut short. ${advice}`, { cause: error });
  }
}

/** @param {Uint8Array} head */
function encodingOf([first, second]) {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

/**
 * Gives them some at a time.
 * @param {Blob} file
 * @param {(bytes: number) => void} count
 */
export async function* linesOf(file, count) {
  const LONGEST_LINE = 1 << 20;
  let decoder;
  let rest = "";
  for await (const chunk of chunksOf(file, count)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = rest + decoder.decode(chunk, { stream: true });
    if (text.includes("\0")) throw new Error(`This is not text. ${OTHER_FORMS}`);
    const lines = text.split(/\r\n|\n|\r(?!$)/); // An LF may yet follow a CR at the end.
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw new Error(`This is not one puzzle a line. ${OTHER_FORMS}`);
    yield lines;
  }
  if (rest) yield [rest.replace(/\r$/, "")];
}
