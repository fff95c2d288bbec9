use js_sys::{Error, Reflect};
use wasm_bindgen::JsValue;

use crate::bytes::Fault;

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        let (code, message) = fault.describe();
        let error = Self::from(Error::new(message));
        // Setting a property of a new Error cannot fail.
        let _ = Reflect::set(&error, &"code".into(), &code.into());
        error
    }
}
