// What wasm-bindgen makes of ../src. It is declared here so that types are checked without a Rust build.

export default function init(options?: { module_or_path: Uint8Array }): Promise<unknown>;

export class SignatureCheck {
  constructor(
    keys: Uint8Array,
    signature: Uint8Array,
    threshold: number,
    time: bigint,
    context?: string,
    name?: string,
    fileName?: string,
  );
  expectLength(length: bigint): void;
  update(piece: Uint8Array): boolean;
  finish(): string;
  free(): void;
}

export function provenBytes(token: Uint8Array, proof: Uint8Array, start: bigint, end: bigint): Uint8Array<ArrayBuffer>;
