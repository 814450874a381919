// The JavaScript package's example page in headless Chromium. `.ci/wasm` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

import { chromium } from "playwright-core";

import { flipped, forgedProof, printTimes, RANGE, save, text, tove } from "./wasm-files.js";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const MARKUP = "<img src=x onerror=alert(1)>";

const server = createServer((request, response) => {
  const path = `node_modules/tove${new URL(request.url ?? "", "http://localhost").pathname}`;
  const type = TYPES[extname(path)];
  if (type && existsSync(path)) response.writeHead(200, { "content-type": type }).end(readFileSync(path));
  else response.writeHead(404).end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic", "--disable-sync"],
});
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
const complaints: string[] = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => complaints.push(message.text()));

/** Changes some fields of a form, submits it, and gives what it then shows. */
async function submit(id: string, typed: Record<string, string>, chosen: Record<string, string>): Promise<string> {
  const form = page.locator(`#${id}`);
  for (const [name, value] of Object.entries(typed)) await form.locator(`[name=${name}]`).fill(value);
  for (const [name, path] of Object.entries(chosen)) await form.locator(`[name=${name}]`).setInputFiles(path);
  assert.equal(await form.locator("output").textContent(), "", "an old verdict stands beside new input");
  await form.locator("button").click();
  const shown = await form.locator("output[data-verdict]").textContent();
  assert.equal(await form.locator("output *").count(), 0, "text became markup");
  return shown ?? "";
}

async function timeProofs(): Promise<number[]> {
  const options = { commitment: text("commitment.txt"), proof: text("proof.json"), ...RANGE };
  return page.evaluate(async ([entry, proved]) => {
    const { verifyRange } = await import(entry);
    const times: number[] = [];
    while (times.length < 22) {
      const start = performance.now();
      await verifyRange(proved);
      times.push(performance.now() - start);
    }
    return times;
  }, [`${site}/js/browser.js`, options] as const);
}

async function checkSignatures(): Promise<void> {
  const key = text("alice.pub").trim();
  const check = submit.bind(null, "signature");
  assert.equal(await check({ keys: key }, { content: "data.txt", signature: "data.txt.sig" }), `Good signature by ${key}`);
  const changed = save("changed.txt", flipped(readFileSync("data.txt"), 9));
  assert.match(await check({}, { content: changed }), /^Rejected: the content differs/);
  assert.match(await check({}, { signature: "proof.json" }), /^Not checked: the signature/);

  tove("sign -k alice.key --bind-name --context web -o marked.sig data.txt --comment", `${MARKUP}\n\u202eGood`);
  assert.equal(
    await check({ keys: `${key} <b>Alice</b>`, context: "web" }, { content: "data.txt", signature: "marked.sig" }),
    `Good signature by "<b>Alice</b>"\nComment: "${MARKUP}\\n\\u{202e}Good"`,
  );

  const signers = ["frank", "grace"];
  for (const who of signers) {
    tove(`keygen -c bls12-381 -o ${who}`);
    tove(`sign -k ${who}.key --append -o batch.sig data.txt`);
  }
  const keys = signers.map((who) => `${text(`${who}.pub`).trim()} ${who}`).join("\n");
  const shown = await check({ keys, context: "" }, { signature: "batch.sig" });
  assert.deepEqual(shown.split("\n").sort(), signers.map((who) => `Good signature by "${who}"`));
}

async function checkEd25519(): Promise<void> {
  const key = tove("keygen -c ed25519 -o judy").toString().trim();
  const changed = save("changed.txt", flipped(readFileSync("data.txt"), 9));
  for (const format of ["json", "minisign", "signify", "ssh"]) {
    const keys = format === "json" ? key : tove(`key public judy.key --format ${format}`).toString();
    const signature = save(`judy-${format}.sig`, tove(`sign -k judy.key --format ${format} -o - data.txt`));
    const shown = await submit("signature", { keys }, { content: "data.txt", signature });
    assert.equal(shown.split("\n")[0], `Good signature by ${key}`);
    assert.match(await submit("signature", {}, { content: changed }), /^Rejected: the content differs/);
  }

  tove("keygen -c bn254 -o ken");
  const signature = save("ken.sig", tove("sign -k ken.key -o - data.txt"));
  assert.match(await submit("signature", {}, { signature }), /^Not checked: .*the curve bn254; use the command/);
}

async function checkProofs(): Promise<void> {
  const check = submit.bind(null, "range");
  const fields = { commitment: text("commitment.txt").trim(), start: `${RANGE.start}`, end: `${RANGE.end}` };
  assert.equal(await check(fields, { proof: "proof.json" }), 'Proven: 15 bytes\n"1000\\n1001\\n1002\\n"');
  assert.match(await check({}, { proof: forgedProof() }), /^Rejected: .*pairing check fails/);
  assert.match(await check({}, { proof: "data.txt" }), /^Not checked: the proof/);

  const commitment = tove(`kzg commit ${save("markup", MARKUP)}`).toString().trim();
  tove("kzg open markup --range 0.. --format binary -o markup.proof");
  const shown = await check({ commitment, start: "0", end: `${MARKUP.length}` }, { proof: "markup.proof" });
  assert.equal(shown, `Proven: ${MARKUP.length} bytes\n"${MARKUP}"`);
}

try {
  await page.goto(`${site}/example/index.html`);
  await page.locator("#loading").waitFor({ state: "detached" });
  printTimes("Chromium", await timeProofs());
  await checkSignatures();
  await checkEd25519();
  await checkProofs();
  assert.deepEqual(complaints, []);
  console.log("The page accepts true signatures and proofs, and refuses tampered ones");
} finally {
  await browser.close();
  server.close();
}
