// The entry for Node, whose `fetch` does not read files.

import { readFile } from "node:fs/promises";

import init from "./module.js";

export * from "./verify.js";

await init({ module_or_path: await readFile(new URL("module_bg.wasm", import.meta.url)) });
