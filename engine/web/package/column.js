// One column of a table, as it is gathered block by block.

export class Column {
  /** @type {Int32Array | Float64Array | unknown[] | undefined} */
  values = undefined;
  length = 0;

  /** @param {string[]} given The texts of the puzzles. */
  constructor(given) {
    this.given = given;
    this.expected = given.length;
  }

  /**
   * Counts are whole numbers until one is missing, and then all are floats, with NaN for that.
   * @param {ReturnType<import("./native.js").Native["readField"]>} field
   * @param {number} count
   */
  append({ form, lines, numbers }, count) {
    const first = this.length;
    this.length += count;
    if (form === "counts" || form === "numbers") {
      const before = /** @type {Int32Array | Float64Array} */ (this.values ?? new Int32Array(0));
      const Kind = form === "numbers" || before instanceof Float64Array ? Float64Array : Int32Array;
      const fits = before instanceof Kind && before.length >= this.length;
      const values = (this.values = fits ? before : new Kind(Math.max(this.expected, this.length > this.expected ? 2 * this.length : 0)));
      if (!fits) values.set(before.subarray(0, first));
      values.set(numbers, first);
      return;
    }
    const texts = /** @type {unknown[]} */ (this.values ??= new Array(this.expected));
    const choices = form === "given" ? this.given : lines;
    for (let row = 0; row < count; row++) {
      const text = numbers.length === 0 ? lines[row] : numbers[row] >= 0 ? choices[numbers[row] | 0] : ".";
      texts[first + row] = text === "." ? null : form === "lists" ? text.split(" ").map(Number) : text;
    }
  }

  finish() {
    /** @type {Int32Array | Float64Array | unknown[]} */
    const values = this.values ?? [];
    return values.length === this.length ? values : values.slice(0, this.length);
  }
}
