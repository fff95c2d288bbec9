use js_sys::{Error, Reflect};
use wasm_bindgen::JsValue;

use crate::bytes::Fault;

pub fn error(message: &str) -> JsValue {
    Error::new(message).into()
}

/// An error whose `code` tells the page which words to show.
pub fn coded(code: &str, message: &str) -> JsValue {
    let error = error(message);
    // Setting a property of a new Error cannot fail.
    let _ = Reflect::set(&error, &"code".into(), &code.into());
    error
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        let (code, message) = fault.describe();
        coded(code, message)
    }
}
