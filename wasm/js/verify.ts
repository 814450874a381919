// The package's interface.

import { call, unusable } from "./error.js";
import type { Content, Input } from "./input.js";
import { lengthOf, optionalText, pieces, readInput, refuseOthers, wholeNumber } from "./input.js";
import { provenBytes, SignatureCheck } from "./module.js";

export { ToveError } from "./error.js";
export type { Content, Input };

// Parsing a hostile file takes many times its size, and a module never gives memory back.
const MOST_MIB = 1;
const MOST_PROOF_MIB = 8;

export interface SignatureOptions {
  /** The public keys that you trust, as in a `.pub` file of tove, minisign, signify or SSH, or in `allowed_signers`. */
  keys: Input;
  /** The `.sig` or `.minisig` file. */
  signature: Input;
  /** What was signed. */
  content: Content;
  /** The context that the signer gave. For SSH it is the namespace, which is `file` by default. */
  context?: string | undefined;
  /** Demands that this name was signed. Without it, a signed name must be that of the `File` given as content. */
  name?: string | undefined;
  /** How many distinct keys must have signed. The default is 1. */
  threshold?: number | undefined;
  /** The time at which expiry is judged. The default is now. */
  at?: Date | undefined;
}

/** A valid signature by a trusted key. */
export interface GoodSignature {
  /** The key, as `CURVE:HEX`. SSH's keys other than Ed25519 are given by their type and fingerprint. */
  key: string;
  /** The words after the key in `keys`, or its principals. */
  label: string | null;
  /** Whose format the signature has. */
  format: "tove" | "minisign" | "signify" | "ssh";
  /** The signer's comment. Show it as text and never as HTML. */
  comment: string | null;
  /** The time that the signer claims. */
  time: Date | null;
  /** When the signature expires. */
  expires: Date | null;
}

export interface RangeOptions {
  /** The commitment that you trust, as `tove kzg commit` prints it. Never take it from the proof. */
  commitment: Input;
  /** What `tove kzg open` wrote, JSON or binary. */
  proof: Input;
  /** The first byte wanted, counting from 0. */
  start: number;
  /** The byte after the last. */
  end: number;
}

/** Checks a file's signatures, as `tove verify` does. Gives the good ones, or throws a `ToveError`. */
export async function verifySignature(options: SignatureOptions): Promise<GoodSignature[]> {
  const { keys, signature, content, context, name, threshold = 1, at = new Date(), ...others } = { ...options };
  refuseOthers(others);
  if (!(at instanceof Date && at.getTime() >= 0)) unusable("at must be a valid Date, from 1970 on");
  const terms = [
    await readInput("the keys", keys, MOST_MIB),
    await readInput("the signature", signature, MOST_MIB),
    wholeNumber("threshold", threshold, 1, 2 ** 32 - 1),
    BigInt(Math.floor(at.getTime() / 1000)),
    optionalText("context", context),
    optionalText("name", name),
    content instanceof File ? content.name : undefined,
  ] as const;

  const check = call(() => new SignatureCheck(...terms));
  try {
    const length = lengthOf(content);
    if (length !== undefined) check.expectLength(BigInt(length));
    for await (const piece of pieces(content)) if (!check.update(piece)) break;
    const good = call(() => check.finish());
    // The only numbers are times, in seconds.
    return JSON.parse(good, (_, value: unknown) => (typeof value === "number" ? new Date(value * 1000) : value));
  } finally {
    check.free();
  }
}

/** Checks a proof, as `tove kzg verify --range` does. Gives the proven bytes, or throws a `ToveError`. */
export async function verifyRange(options: RangeOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { commitment, proof, start, end, ...others } = { ...options };
  refuseOthers(others);
  const range = [BigInt(wholeNumber("start", start, 0)), BigInt(wholeNumber("end", end, start))] as const;
  const files = [
    await readInput("the commitment", commitment, MOST_MIB),
    await readInput("the proof", proof, MOST_PROOF_MIB),
  ] as const;
  return call(() => provenBytes(...files, ...range));
}
