//! Errors, as they cross into JavaScript.

use std::fmt::Display;

use serde_json::json;
use wasm_bindgen::JsValue;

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

impl From<Refusal> for JsValue {
    fn from(Refusal { code, message }: Refusal) -> Self {
        json!({ "code": code, "message": message }).to_string().into()
    }
}
