//! Errors, as they cross into JavaScript.

use std::fmt::Display;

use serde_json::json;
use wasm_bindgen::JsValue;

/// More than any curve's name has, and fewer than any key.
const MOST_NAME_BYTES: usize = 24;

/// The code and the message of a `ToveError`. It is thrown as a string of JSON.
pub struct Refusal {
    code: &'static str,
    message: String,
}

impl Refusal {
    /// Well-formed input failed a check, for which the command would exit with 1.
    pub(crate) fn rejected(message: impl Display) -> Self {
        Self { code: "rejected", message: message.to_string() }
    }

    /// This argument cannot be used, for which the command would exit with 2.
    pub(crate) fn unusable(argument: &str, cause: impl Display) -> Self {
        Self { code: "unusable", message: format!("{argument}: {cause}") }
    }
}

/// Says that the package lacks a curve, and which command to use.
pub(crate) fn lacks_curve(name: &str, command: &str) -> String {
    // What stands in the place of a curve's name may be anything, even a secret.
    let is_name = (1..=MOST_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let curve = if is_name { format!("the curve {name}") } else { "its curve".into() };
    format!("this package does not have {curve}; use the command `{command}`")
}

impl From<Refusal> for JsValue {
    fn from(Refusal { code, message }: Refusal) -> Self {
        json!({ "code": code, "message": message }).to_string().into()
    }
}
