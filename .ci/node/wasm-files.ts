// Files for the tests of the JavaScript package. They run in the folder that `.ci/wasm` prepares, which
// has the package installed and the files of the guide's example.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

export const RANGE = { start: 3888, end: 3903 };

export function tove(words: string, ...more: string[]): Buffer {
  return run(`tove --quiet ${words}`, ...more);
}

/** Runs a program. The line is split at its spaces, and the further arguments are not. */
export function run(line: string, ...more: string[]): Buffer {
  const [program, ...words] = line.split(" ");
  return execFileSync(program!, [...words, ...more], { stdio: "pipe" });
}

export function text(path: string): string {
  return readFileSync(path, "utf8");
}

export function save(path: string, content: string | Uint8Array): string {
  writeFileSync(path, content);
  return path;
}

/** A copy with one bit changed. */
export function flipped(bytes: Uint8Array, at: number, bit = 0): Uint8Array {
  return Uint8Array.from(bytes, (byte, index) => (index === at ? byte ^ (1 << bit) : byte));
}

/** The guide's proof, claiming that the line 1001 is 1009. */
export function forgedProof(): string {
  const [truth, lie] = ["1001", "1009"].map((line) => Buffer.from(line).toString("hex"));
  return save("forged.json", text("proof.json").replace(truth!, lie!));
}

export function printTimes(where: string, [first, ...later]: number[]): void {
  const median = later.sort((a, b) => a - b)[later.length >> 1];
  console.log(`A range proof in ${where}: ${first?.toFixed(1)} ms at first, then a median of ${median?.toFixed(1)} ms`);
}
