//! The WebAssembly module behind the JavaScript package.
//!
//! `js/verify.ts` is its only caller, and checks the types and sizes of the arguments.
//! `js/module.d.ts` declares what is exported here.

mod range;
mod refusal;
mod signature;
