//! The JavaScript that the interpreter calls: that of `worker/interpreter.js`, and the browser's own.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Sends a `Message` to the page, as JSON.
    pub fn post(message: &str);

    pub fn download(name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(js_name = isStopped)]
    pub fn is_stopped() -> bool;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn milliseconds_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}
