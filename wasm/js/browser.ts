// The entry for browsers, which fetch the module.

import init from "./module.js";

export * from "./verify.js";

await init();
