// ethers and viem sign transactions with tove's sidecars, and tove checks what they would send.
//
//   node .ci/node/target/sidecars.js TOVE

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { type Blob, Transaction, Wallet } from "ethers";
import * as viem from "viem";
import { privateKeyToAccount } from "viem/accounts";

function tove(words: string, input: string | Uint8Array): string {
  const program = process.argv[2] ?? "tove";
  const options = { input, encoding: "utf8", maxBuffer: 1 << 24 } as const;
  return execFileSync(program, ["--quiet", "blob", ...words.split(" "), "-"], options);
}

const data = Uint8Array.from({ length: 200_000 }, (_, index) => index % 251);
const hashes = tove("hash --codec viem", data).trim().split("\n");
assert.equal(hashes.length, 2);

function sidecar<T>(flags: string): T {
  return JSON.parse(tove(`sidecar --codec viem ${flags}`, data));
}

/** Asserts that the input has the blobs of `data`, with true proofs of this kind. */
function check(input: string | Uint8Array, kind: "blob" | "cell"): void {
  const report = JSON.parse(tove("verify --json", input));
  assert.deepEqual([report.versioned_hashes, report.proof_kind, report.proven], [hashes, kind, [0, 1]]);
}

const key = `0x${"11".repeat(32)}` as const;
const account = privateKeyToAccount(key);
const fields = {
  chainId: 1,
  to: account.address,
  maxFeePerGas: 2n,
  maxPriorityFeePerGas: 1n,
  maxFeePerBlobGas: 1n,
};

for (const kind of ["blob", "cell"] as const) {
  const blobs = sidecar<Blob[]>(kind === "cell" ? "--format ethers --cell-proofs" : "--format ethers");
  const blobWrapperVersion = kind === "cell" ? 1 : null;
  const unsigned = Transaction.from({ ...fields, type: 3, blobs, blobWrapperVersion });
  unsigned.signature = new Wallet(key).signingKey.sign(unsigned.unsignedHash);
  const sent = unsigned.serialized;
  check(sent, kind);
  check(viem.hexToBytes(sent as viem.Hex), kind);
  const received = Transaction.from(sent);
  assert.deepEqual([received.blobs, received.blobVersionedHashes], [blobs, hashes]);
  check(JSON.stringify({ blobs: received.blobs, blobVersionedHashes: received.blobVersionedHashes }), kind);
}

const sidecars = sidecar<viem.BlobSidecars<viem.Hex>>("--format viem");
const blobVersionedHashes = viem.sidecarsToVersionedHashes({ sidecars });
const sent = await account.signTransaction({ ...fields, sidecars, blobVersionedHashes });
check(sent, "blob");
assert.deepEqual((viem.parseTransaction(sent) as viem.TransactionSerializableEIP4844).sidecars, sidecars);
assert.deepEqual(viem.fromBlobs({ blobs: sidecars.map(({ blob }) => blob), to: "bytes" }), data);

// The manual's way to send cell proofs with viem, which ethers must read as the same transaction.
type Bundle = Record<"blobs" | "commitments" | "proofs", viem.Hex[]>;
const { blobs, commitments, proofs } = sidecar<Bundle>("--format engine --cell-proofs");
const signed = await account.signTransaction({ ...fields, blobVersionedHashes });
const body = viem.fromRlp(viem.slice(signed, 1));
const wrapped = viem.concat(["0x03", viem.toRlp([body, "0x01", blobs, commitments, proofs])]);
check(wrapped, "cell");
assert.equal(Transaction.from(wrapped).serialized, wrapped);
assert.equal(Transaction.from(wrapped).from, account.address);

console.log("ethers and viem take tove's sidecars");
