/** 81 cells as a string, or as numbers with 0 for a blank, flat or in rows. */
export type Puzzle = string | ArrayLike<number> | ArrayLike<number>[] | null;

/** Pencil marks: 729 characters, or for each of 81 cells a string or a list of digits. */
export type Marks = string | (string | number[])[] | null;

/** A list of names, or one string with commas. */
export type Names = string | string[];

/** A number, or the least and the most, with null for an open end. */
export type Range = number | [number | null, number | null];

export type Status = "ok" | "multiple" | "unsolvable" | "conflict" | "malformed";
export type Grade = "easy" | "medium" | "hard" | "expert" | "master" | "extreme" | "monster" | "beyond";

/** A column of numbers has floats if any has a fraction, or is missing and so NaN. */
export type Numbers = Int32Array | Float64Array;

/** Only the columns that were asked for are there. Other arrays have null where a row has no value. */
export interface Table {
  puzzle: (string | null)[];
  status: Status[];
  grade: (Grade | null)[];
  hardest: (string | null)[];
  solution: (string | null)[];
  clues: Numbers;
  effort: Numbers;
  [column: string]: any;
}

export interface Options {
  columns?: Names;
  diagonal?: boolean;
  /** Is told now and then how many puzzles are done. */
  progress?: (done: number, total: number) => void;
}

export interface OrderOptions {
  /** Named orders and passes, as in "standard,-aic". */
  order?: Names;
  up_to?: string;
}

export interface FilterOptions {
  where?: string;
  not_in?: Iterable<Puzzle>;
  same_by?: "form" | "expanded" | "solution";
}

export interface PositionOptions {
  /** The pencil marks of each puzzle; or true if the puzzles are pencil marks themselves. */
  marks?: Iterable<Marks> | boolean;
}

export interface SolveOptions extends Options, FilterOptions, PositionOptions {
  unique?: boolean;
  /** Adds the column `solutions`, counted no further than this. */
  count?: number;
}

export interface RateOptions extends Options, OrderOptions, FilterOptions, PositionOptions {
  /** More columns, after the usual ones. */
  add?: Names;
  unique?: boolean;
  se_up_to?: number;
}

export interface VerifyOptions extends Options {
  puzzles?: Iterable<Puzzle> | null;
}

export interface ExplainOptions extends Options, OrderOptions, PositionOptions {
  short?: boolean;
  board?: boolean;
}

export interface HintOptions extends Options, OrderOptions {
  /** The players' digits, their pencil marks, and what earlier hints removed. */
  grids?: Iterable<Puzzle>;
  marks?: Iterable<Marks>;
  ruled_out?: Iterable<{ cell: string; digit: number }[] | null>;
}

export interface GenerateOptions extends Options, OrderOptions, FilterOptions {
  grade?: Grade;
  mix?: Partial<Record<Grade, number>>;
  /** "newspaper", "app", lines of NAME:FILTER, or for each name a filter or a count and one. */
  levels?: string | Record<string, string | [number, string]>;
  hardest?: string;
  clues?: Range;
  rounds?: Range;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "transpose";
  pattern?: string;
  minimal?: boolean;
  seed?: number | bigint;
  /** In seconds. After it there is a warning, and the puzzles found so far. */
  time_limit?: number;
}

/** The calls block until they are done. A bad puzzle is a row with its status, and no error. */
export interface Gradoku {
  readonly version: string;
  /** Both from the easiest. */
  readonly grades: Grade[];
  readonly passes: string[];
  rate(puzzles: Iterable<Puzzle>, options?: RateOptions): Table;
  solve(puzzles: Iterable<Puzzle>, options?: SolveOptions): Table;
  verify(grids: Iterable<Puzzle>, options?: VerifyOptions): Table;
  verify(grids: Iterable<Puzzle>, puzzles: Iterable<Puzzle> | null, options?: Options): Table;
  explain(puzzles: Iterable<Puzzle>, options?: ExplainOptions): Table;
  hint(puzzles: Iterable<Puzzle>, options?: HintOptions): Table;
  generate(n?: number, options?: GenerateOptions): Table;
  generate(options: GenerateOptions): Table;
  /** Finds the `puzzle` inside each text, or gives the `detail` of why there is none. */
  find(texts: Iterable<string>): Table;
}

/** Loads gradoku.wasm from beside the package, unless its bytes are given. */
export function load(wasm?: BufferSource): Promise<Gradoku>;
