// Turns the callers' arguments into what the module takes.

import { unusable } from "./error.js";

/** What a small file holds: its text or its bytes, and never its path. */
export type Input = string | Uint8Array | ArrayBuffer | Blob;

/** Bytes of any length, such as a `File`, the body of a response, or one of Node's streams. */
export type Content = Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** Content is copied into the module in pieces of at most this size. */
const PIECE_BYTES = 1 << 20;

function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

export async function readInput(what: string, input: Input, mostMiB: number): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size > mostMiB << 20) unusable(`${what}: the limit here is ${mostMiB} MiB; the tove command reads more`);
  };
  if (input instanceof Blob) {
    checkSize(input.size);
    return new Uint8Array(await input.arrayBuffer());
  }
  if (typeof input === "string") checkSize(input.length);
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : asBytes(input);
  if (!bytes) unusable(`${what} must be a string, bytes or a Blob`);
  checkSize(bytes.length);
  return bytes;
}

/** A stream does not know its length. */
export function lengthOf(content: Content): number | undefined {
  return content instanceof Blob ? content.size : asBytes(content)?.length;
}

/** Not every browser can iterate over a stream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function chunks(content: Content): AsyncIterable<unknown> | unknown[] {
  if (content instanceof Blob) return chunksOf(content.stream());
  if (content instanceof ReadableStream) return chunksOf(content);
  return Symbol.asyncIterator in Object(content) ? (content as AsyncIterable<unknown>) : [content];
}

export async function* pieces(content: Content): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks(content)) {
    const bytes = asBytes(chunk) ?? unusable("the content must be bytes, a Blob or a stream of bytes");
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) yield bytes.subarray(start, start + PIECE_BYTES);
  }
}

export function wholeNumber(what: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): number {
  const fits = Number.isInteger(value) && least <= value && value <= most;
  return fits ? value : unusable(`${what} must be a whole number from ${least} to ${most}`);
}

export function optionalText(what: string, value: string | undefined): string | undefined {
  const fits = value === undefined || (typeof value === "string" && value !== "" && value.length <= 64 << 10);
  return fits ? value : unusable(`${what} must be a string of 1 to 65536 characters`);
}

/** A misspelt demand must not pass for no demand. */
export function refuseOthers(others: object): void {
  for (const name of Object.keys(others)) unusable(`there is no option ${JSON.stringify(name)}`);
}
