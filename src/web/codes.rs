//! The codes of a meeting. `meet` explains each call.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::errors::coded;
use crate::meet::{self, CodeFault};

impl From<CodeFault> for JsValue {
    fn from(fault: CodeFault) -> Self {
        let name = fault.into_ts().ok().and_then(|name| JsValue::from(name).as_string()).unwrap_or_default();
        coded(&name, &name)
    }
}

#[wasm_bindgen(js_name = writeInvitation)]
pub fn write_invitation(sdp: &str, minute: u32) -> Result<String, JsValue> {
    Ok(meet::write_invitation(sdp, minute)?)
}

#[wasm_bindgen(js_name = readInvitation)]
pub fn read_invitation(text: &str, minute: Option<u32>) -> Result<String, JsValue> {
    Ok(meet::read_invitation(text, minute)?)
}

#[wasm_bindgen(js_name = writeAnswer)]
pub fn write_answer(sdp: &str, invitation: &str) -> Result<String, JsValue> {
    Ok(meet::write_answer(sdp, invitation)?)
}

#[wasm_bindgen(js_name = readAnswer)]
pub fn read_answer(text: &str, invitation: &str) -> Result<String, JsValue> {
    Ok(meet::read_answer(text, invitation)?)
}
