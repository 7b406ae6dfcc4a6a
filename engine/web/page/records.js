// Takes lines for records: one puzzle a line, or CSV. Every line is in a record, or is counted.

const PUZZLE_HEADER = /^(puzzles?|quiz|quizzes|question|problem|givens)$/i;
const LIKE_CELLS = /[\d.]{20}|([\d.][ ,;]){9}/;
const MOST_LINES_IN_ROW = 64;

/**
 * @param {string} row
 * @param {string} delimiter
 * @returns {string[] | null} Null if it ends inside quotes.
 */
function fieldsOf(row, delimiter) {
  const field = new RegExp(`[${delimiter}]("(?:[^"]|"")*(")?)?([^${delimiter}]*)`, "g");
  const parts = [...`${delimiter}${row}`.matchAll(field)];
  if (parts.some(([, quoted, closed]) => quoted && !closed)) return null;
  return parts.map(([, quoted, , plain]) => (quoted ? quoted.slice(1, -1) : plain).trim());
}

export class Records {
  /** @type {{text: string, line: number}[]} The user takes them from here. */
  found = [];
  lines = 0;
  /** Those that are empty, comments or the header. */
  skipped = 0;
  /** Those that go on with a quoted field. */
  continued = 0;
  /** @type {string | null} */
  header = null;
  delimiter = "";
  column = -1;
  /** @type {string[]} The lines of a row whose quotes are still open. */
  open = [];
  hasBegun = false;

  /** @param {string} line */
  add(line) {
    this.lines++;
    if (this.open.length > 0) return this.addRow(line);
    const isComment = /^\s*(#|%|\/\/)/.test(line) && !(this.header !== null && LIKE_CELLS.test(line));
    if (isComment || /^[\s,;]*$/.test(line) || line === this.header) {
      this.skipped++;
    } else if (!this.hasBegun && !LIKE_CELLS.test(line) && /\p{L}{2}/u.test(line)) {
      this.takeHeader(line);
    } else if (this.column >= 0) {
      this.addRow(line);
    } else {
      this.found.push({ text: line, line: this.lines });
    }
    this.hasBegun ||= this.found.length > 0 || this.column >= 0;
  }

  /** @param {string} line */
  takeHeader(line) {
    this.skipped++;
    this.header = line;
    this.delimiter = /[,;\t]/.exec(line)?.[0] ?? ",";
    this.column = fieldsOf(line, this.delimiter)?.findIndex((name) => PUZZLE_HEADER.test(name)) ?? -1;
  }

  /** @param {string} line */
  addRow(line) {
    const fields = fieldsOf([...this.open, line].join("\n"), this.delimiter);
    // A second puzzle shows that a quote was a stray one, which must not swallow rows.
    if (LIKE_CELLS.test(line) && this.open.some((earlier) => LIKE_CELLS.test(earlier))) {
      this.end(this.lines - 1);
      this.addRow(line);
    } else if (fields) {
      this.found.push({ text: fields[this.column] ?? "", line: this.lines - this.open.length });
      this.continued += this.open.length;
      this.open = [];
    } else if (this.open.push(line) > MOST_LINES_IN_ROW) {
      this.end();
    }
  }

  /** Takes each line of an open row by itself, with its quotes as letters. */
  end(last = this.lines) {
    for (const [i, row] of this.open.entries())
      this.found.push({ text: row.split(this.delimiter)[this.column] ?? "", line: last - this.open.length + i + 1 });
    this.open = [];
  }
}
