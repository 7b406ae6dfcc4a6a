// What the type checks need of node and of newer browsers.
declare module "node:fs/promises" {
  export function readFile(path: URL): Promise<Uint8Array>;
}

declare module "node:fs" {
  export function copyFileSync(from: string, to: string): void;
  export function cpSync(from: URL, to: string, options: object): void;
  export function readFileSync(path: string | URL, encoding: string): string;
  export function rmSync(path: string, options: object): void;
  export function writeFileSync(path: string, text: string): void;
}

declare const process: { argv: string[] };
declare const DecompressionStream: new (format: "gzip") => TransformStream<Uint8Array, Uint8Array>;
