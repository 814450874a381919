// The JavaScript package in Node. `.ci/wasm` runs this.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createReadStream, mkdirSync, readFileSync as read } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";

import type * as Package from "../../wasm/target/compiled/js/verify.js";
import { flipped, forgedProof, printTimes, RANGE, run, save, text, tove } from "./wasm-files.js";

const entry = createRequire(resolve("check.mjs")).resolve("tove");
const { ToveError, verifyRange, verifySignature }: typeof Package = await import(entry);

const data = read("data.txt");
const signed = { keys: read("alice.pub"), signature: read("data.txt.sig"), content: data };
const proved = { commitment: read("commitment.txt"), proof: read("proof.json"), ...RANGE };
const proven = Uint8Array.from(data.subarray(RANGE.start, RANGE.end));

const times: number[] = [];
while (times.length < 22) {
  const start = performance.now();
  await verifyRange(proved);
  times.push(performance.now() - start);
}
printTimes("Node", times);

tove("keygen -o bob");
tove("keygen -c bls12-381 -o carol");
tove("keygen -c bls12-381 -o dave");
tove("keygen -c bn254 -o erin");
tove("keygen -c ed25519 -o heidi");
mkdirSync("folder");
save("folder/file", "hello");
const binaryProof = tove("kzg open data.txt --range 3888..3903 --format binary -o -");
const sign = (flags: string): Buffer => tove(`sign data.txt -o - ${flags}`);

/** Asserts that a check ends in this error. The changes may break the types, as plain JavaScript can. */
function refusing<T>(check: (options: T) => Promise<unknown>, good: T) {
  return (changes: object, code: Package.ToveError["code"], message: RegExp): Promise<void> =>
    assert.rejects(check({ ...good, ...changes }), { name: "ToveError", code, message });
}
const refusesSignature = refusing(verifySignature, signed);
const refusesProof = refusing(verifyRange, proved);

/** The command's exit status for the same verdict. A trap is passed on. */
function status(check: Promise<unknown>): Promise<number> {
  return check.then(
    () => 0,
    (error: unknown) => (error instanceof ToveError ? { rejected: 1, unusable: 2 }[error.code] : Promise.reject(error)),
  );
}

test("signatures on each curve, under each kind of hash and in each form", async () => {
  for (const who of ["alice", "carol", "heidi"]) {
    const keys = text(`${who}.pub`);
    for (const flags of ["--hash blake3", "--hash sha512", "--hash sha3256", "--hash none", "--format hex", "--format raw"]) {
      const signature = sign(`-k ${who}.key ${flags}`);
      const good = await verifySignature({ keys, signature, content: data });
      assert.deepEqual(good.map(({ key }) => key), [keys.match(/^[^:]+:\w+/)?.[0]]);
      await refusesSignature({ keys, signature, content: flipped(data, 500_000) }, "rejected", /content differs/);
    }
  }
  await refusesSignature({ keys: read("bob.pub") }, "rejected", /another key/);
});

/** Asserts that a signature holds for the data, and not for other data. */
async function holds(keys: Package.Input, signature: Package.Input, format: string): Promise<Package.GoodSignature> {
  const good = await verifySignature({ keys, signature, content: data });
  assert.deepEqual(good.map((one) => one.format), [format]);
  await refusesSignature({ keys, signature, content: flipped(data, 500_000) }, "rejected", /content differs/);
  await refusesSignature({ signature }, "rejected", /another key/);
  return good[0]!;
}

test("other tools' formats, as tove writes them", async () => {
  for (const format of ["minisign", "signify", "ssh"]) {
    for (const keys of [read("heidi.pub"), tove(`key public heidi.key --format ${format}`)]) {
      assert.equal((await holds(keys, sign(`-k heidi.key --format ${format}`), format)).key, text("heidi.pub").trim());
    }
  }
});

test("minisign's own signatures", async () => {
  run("minisign -G -W -p mini.pub -s mini.key");
  for (const legacy of [[], ["-l"]]) {
    run("minisign -S -s mini.key -m data.txt -t", "timestamp:1000 one", ...legacy);
    const [keys, signature] = [text("mini.pub"), text("data.txt.minisig")];
    const { comment, time } = await holds(keys, signature, "minisign");
    assert.deepEqual([comment, time], ["timestamp:1000 one", new Date(1e6)]);
    await refusesSignature({ keys, signature: signature.replace("1000 one", "1000 two") }, "rejected", /comment differs/);
  }
});

test("signify's own signatures, and its lists of checksums", async () => {
  run("signify-openbsd -G -n -p bsd.pub -s bsd.sec");
  const keys = read("bsd.pub");
  await holds(keys, run("signify-openbsd -S -s bsd.sec -m data.txt -x -"), "signify");

  const list = `SHA256 (data.txt) = ${createHash("sha256").update(data).digest("hex")}\n`;
  const listed = { keys, signature: run(`signify-openbsd -S -e -s bsd.sec -m ${save("SHA256", list)} -x -`) };
  assert.equal((await verifySignature({ ...listed, content: new File([data], "data.txt") })).length, 1);
  await refusesSignature({ ...listed, content: new File([data, "x"], "data.txt") }, "rejected", /content differs/);
  await refusesSignature({ ...listed, content: new File([list], "other") }, "rejected", /no such file/);
});

test("ssh-keygen's own signatures, and allowed_signers", async () => {
  for (const type of ["ed25519", "rsa -b 2048", "ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521"]) {
    const name = type.replaceAll(" ", "");
    run(`ssh-keygen -t ${type} -f ${name} -N`, "");
    run(`ssh-keygen -Y sign -n file -f ${name} ${save(`${name}.txt`, data)}`);
    await holds(read(`${name}.pub`), read(`${name}.txt.sig`), "ssh");
  }

  run(`ssh-keygen -Y sign -n git -f ed25519 ${save("git.txt", data)}`);
  const keys = `me@example.com namespaces="git",valid-after="20200101",valid-before="20210101Z" ${text("ed25519.pub")}`;
  const allowed = { keys, signature: read("git.txt.sig"), content: data, context: "git", at: new Date("2020-01-01") };
  assert.equal((await verifySignature(allowed))[0]?.label, "me@example.com");
  await refusesSignature({ ...allowed, at: new Date("2019-12-31T23:59:59Z") }, "rejected", /not yet valid/);
  await refusesSignature({ ...allowed, at: new Date("2021-01-02") }, "rejected", /key has expired/);
  await refusesSignature({ ...allowed, context: undefined }, "rejected", /context differs/);
  await refusesSignature({ ...allowed, signature: read("ed25519.txt.sig"), context: undefined }, "rejected", /namespace/);
});

test("content in every form", async () => {
  const content = Buffer.concat([data, data, data, data]);
  const signature = tove(`sign -k alice.key -o - ${save("long", content)}`);
  const blob = new Blob([content]);
  for (const form of [content, await blob.arrayBuffer(), blob, blob.stream(), createReadStream("long")]) {
    assert.equal((await verifySignature({ ...signed, signature, content: form })).length, 1);
  }
  await refusesSignature({ signature, content: content.subarray(0, -1) }, "rejected", /content differs/);
  await assert.rejects(verifySignature({ ...signed, content: createReadStream("absent") }), { code: "ENOENT" });
  const empty = { signature: tove(`sign -k alice.key -o - ${save("empty", "")}`), content: new Blob([]) };
  assert.equal((await verifySignature({ ...signed, ...empty })).length, 1);
});

test("contexts, names, comments and times", async () => {
  const signature = sign("-k alice.key --context release --bind-name --comment é --time @1000 --expires 2200-01-01T00:00:00Z");
  const key = text("alice.pub").trim();
  const all = { ...signed, keys: `${key} Alice`, signature, context: "release", name: "data.txt" };
  const expires = new Date("2200-01-01");
  assert.deepEqual(await verifySignature(all), [{ key, label: "Alice", format: "tove", comment: "é", time: new Date(1e6), expires }]);
  await verifySignature({ ...all, name: undefined, content: new File([data], "data.txt") });
  await refusesSignature({ ...all, name: undefined, content: new File([data], "other") }, "rejected", /name differs/);
  await refusesSignature({ ...all, name: undefined }, "rejected", /name differs/);
  await refusesSignature({ name: "data.txt" }, "rejected", /name differs/);
  await refusesSignature({ ...all, context: undefined }, "rejected", /context differs/);
  await refusesSignature({ ...all, at: expires }, "rejected", /expired/);
  const old = sign("-k alice.key --time @1000 --expires @2000");
  await verifySignature({ ...signed, signature: old, at: new Date(1_999_999) });
  await refusesSignature({ signature: old }, "rejected", /expired/);
});

test("several signers are checked as a batch, with random weights", async (context) => {
  const random = context.mock.method(crypto, "getRandomValues");
  const signers = ["alice", "bob", "carol", "dave"];
  for (const who of signers) tove(`sign -k ${who}.key --append -o all.sig data.txt`);
  // A signature on a curve that the package lacks does not hide the others.
  tove("sign -k erin.key --append -o all.sig data.txt");
  const all = { ...signed, keys: signers.map((who) => text(`${who}.pub`)).join(""), threshold: 4 };
  assert.equal((await verifySignature({ ...all, signature: read("all.sig") })).length, 4);
  assert.ok(random.mock.callCount() > 0);

  const file = JSON.parse(text("all.sig"));
  const [carol, dave] = file.signatures.filter((one: object) => JSON.stringify(one).includes("bls12-381"));
  [carol.signature, dave.signature] = [dave.signature, carol.signature];
  await refusesSignature({ ...all, signature: JSON.stringify(file) }, "rejected", /only 2 of the 4/);
});

test("range proofs", async () => {
  assert.deepEqual(await verifyRange(proved), proven);
  assert.deepEqual(await verifyRange({ ...proved, proof: new Blob([Uint8Array.from(binaryProof)]) }), proven);
  assert.deepEqual(await verifyRange({ ...proved, start: RANGE.start + 5 }), proven.subarray(5));
  const across = { proof: tove("kzg open data.txt --range 126000..260000"), start: 126_000, end: 260_000 };
  assert.ok(data.subarray(across.start, across.end).equals(await verifyRange({ ...proved, ...across })));
  save("one.blob", new Uint8Array(131_072).fill(7));
  const blob = {
    commitment: tove("kzg commit --input blob one.blob"),
    proof: tove("kzg open --input blob one.blob --range 1..4"),
  };
  assert.deepEqual(await verifyRange({ ...blob, start: 1, end: 4 }), Uint8Array.of(7, 7, 7));

  await refusesProof({ proof: read(forgedProof()) }, "rejected", /pairing check fails/);
  await refusesProof({ commitment: tove("kzg commit alice.pub") }, "rejected", /another commitment/);
  await refusesProof({ end: RANGE.end + 1 }, "rejected", /no proof covers byte 3903/);
  await refusesProof({ start: RANGE.start + 2 ** 32, end: RANGE.end + 2 ** 32 }, "rejected", /file ends/);
});

test("text as people save it", async () => {
  const windows = (file: Buffer): string => `\ufeff${file.toString().replaceAll("\n", " \r\n")}`;
  const utf16 = (file: Buffer): Buffer => Buffer.from(windows(file), "utf16le");
  const labelled = Buffer.from(`${text("alice.pub").trim()} é𝔸\n`);
  for (const saved of [windows, utf16, (file: Buffer): Buffer => utf16(file).swap16()]) {
    assert.equal((await verifySignature({ ...signed, keys: saved(labelled) }))[0]?.label, "é𝔸");
    assert.equal((await verifySignature({ ...signed, keys: saved(signed.keys), signature: saved(signed.signature) })).length, 1);
    assert.deepEqual(await verifyRange({ ...RANGE, commitment: saved(proved.commitment), proof: saved(proved.proof) }), proven);
  }
  const legacy = Buffer.from(`${text("alice.pub").trim()} René`, "latin1");
  assert.equal((await verifySignature({ ...signed, keys: legacy }))[0]?.label, "Ren\ufffd");
});

test("what only the command checks is named", async () => {
  await refusesSignature({ keys: read("erin.pub") }, "unusable", /^the keys: line 1: .* the curve bn254; use .*`tove verify`/);
  await refusesSignature({ signature: sign("-k erin.key") }, "unusable", /^the signature: .* the curve bn254; use .*`tove verify`/);
  const unnamed = sign("-k erin.key").toString().replace("bn254", "ab".repeat(32));
  await refusesSignature({ signature: unnamed }, "unusable", /does not have its curve/);
  await refusesProof({ commitment: `bn254:file:${"ab".repeat(32)}:${"ab".repeat(16)}` }, "unusable", /the curve bn254; use/);
  await refusesSignature({ signature: tove("sign -k alice.key -o - folder") }, "rejected", /directory/);
  await refusesProof({ commitment: tove("kzg commit folder") }, "unusable", /folder/);
  await refusesProof({ commitment: `${text("commitment.txt").trim()}:${"ab".repeat(16)}` }, "unusable", /built-in setup/);
  await refusesProof({ proof: tove("kzg open data.txt --sample 3 --challenge 5f1c09e2a7") }, "unusable", /audit/);
});

/** The file, with spaces after it up to this size. */
const padded = (file: Buffer, size: number): string => file.toString().padEnd(size);

test("files pass at their limits, and are refused one byte later", async () => {
  const limits = [
    [1, signed.keys, (keys) => verifySignature({ ...signed, keys })],
    [1, signed.signature, (signature) => verifySignature({ ...signed, signature })],
    [1, proved.commitment, (commitment) => verifyRange({ ...proved, commitment })],
    [8, proved.proof, (proof) => verifyRange({ ...proved, proof })],
  ] satisfies [number, Buffer, (file: Package.Input) => Promise<unknown>][];
  for (const [mebibytes, file, check] of limits) {
    await check(padded(file, mebibytes << 20));
    const long = padded(file, (mebibytes << 20) + 1);
    for (const form of [long, Buffer.from(long), new Blob([long])]) {
      await assert.rejects(check(form), { code: "unusable", message: RegExp(`limit here is ${mebibytes} MiB`) });
    }
  }
  const unhashed = { signature: sign("-k alice.key --hash none"), content: new Uint8Array(2 ** 30 + 1) };
  await refusesSignature(unhashed, "unusable", /^the content: .*1 GiB/);
});

test("wrong arguments", async () => {
  for (const [wrong, why] of [[undefined, "must be"], [7, "must be"], ["", ""], ["a.txt", ""]]) {
    for (const name of ["keys", "signature"]) await refusesSignature({ [name]: wrong }, "unusable", RegExp(`^the ${name}.*${why}`));
    for (const name of ["commitment", "proof"]) await refusesProof({ [name]: wrong }, "unusable", RegExp(`^the ${name}.*${why}`));
  }
  await refusesSignature({ keys: read("alice.key") }, "unusable", /^the keys: these are not public keys$/);
  await refusesSignature({ signature: "abcd".repeat(30) }, "unusable", /^the signature: it has 60 bytes/);
  for (const content of [null, "data.txt", createReadStream("data.txt", "utf8")]) {
    await refusesSignature({ content }, "unusable", /content must be bytes/);
  }
  for (const threshold of [0, 2, 1.5, NaN, null, "1", 2 ** 32 + 1]) await refusesSignature({ threshold }, "unusable", /threshold/);
  for (const at of [new Date(NaN), new Date(-1), 5]) await refusesSignature({ at }, "unusable", /valid Date/);
  for (const context of ["", 5]) await refusesSignature({ context }, "unusable", /context must be/);
  await refusesSignature({ treshold: 2 }, "unusable", /no option "treshold"/);
  for (const end of [-1, 0, RANGE.start, NaN, 2 ** 64, "4000"]) await refusesProof({ end }, "unusable", /end must be|is empty/);
});

/** A true file, the command that checks it under the name `damaged`, and the same check in the package. */
type Trial = [Buffer, string, (file: Uint8Array) => Promise<unknown>];

test("damaged files get the command's verdict, and never a trap", async () => {
  const range = "--range 3888..3903";
  const foreign = ["minisign", "ssh"].flatMap((format) => {
    const keys = tove(`key public heidi.key --format ${format}`);
    const signature = tove(`sign -k heidi.key --format ${format} -o - folder/file`);
    const good = { keys, signature, content: read("folder/file") };
    const [keyFile, signatureFile] = [save(`${format}.pub`, keys), save(`${format}.sig`, signature)];
    return [
      [keys, `verify -p damaged -s ${signatureFile} folder/file`, (file) => verifySignature({ ...good, keys: file })],
      [signature, `verify -p ${keyFile} -s damaged folder/file`, (file) => verifySignature({ ...good, signature: file })],
    ] satisfies Trial[];
  });
  const files = [
    ...foreign,
    [signed.keys, "verify -p damaged data.txt", (keys) => verifySignature({ ...signed, keys })],
    [signed.signature, "verify -p alice.pub -s damaged data.txt", (signature) => verifySignature({ ...signed, signature })],
    [proved.commitment, `kzg verify damaged proof.json ${range}`, (commitment) => verifyRange({ ...proved, commitment })],
    [proved.proof, `kzg verify commitment.txt damaged ${range}`, (proof) => verifyRange({ ...proved, proof })],
    [binaryProof, `kzg verify commitment.txt damaged ${range}`, (proof) => verifyRange({ ...proved, proof })],
  ] satisfies Trial[];
  for (const [file, command, check] of files) {
    for (let at = 0; at < file.length; at++) {
      for (const damaged of [file.subarray(0, at), flipped(file, at, at % 8)]) {
        const ours = await status(check(damaged));
        // Starting the command is slow, so it judges whatever passed and a sample of the rest.
        if (ours !== 0 && at % 7 !== 0) continue;
        save("damaged", damaged);
        assert.equal(ours, spawnSync("tove", command.split(" ")).status, `${command}, at byte ${at}`);
      }
    }
  }
});
