//! The page's canvas, which is the game's window in a browser. `canvas.js` is the other side.

use fyrox::{
    core::web_sys::HtmlCanvasElement,
    engine::{Engine, GraphicsContext},
    platform::web::WindowAttributesExtWebSys,
    window::WindowAttributes,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// It has its WebGL context already, since Fyrox would ask for one with no stencil buffer.
    fn element() -> HtmlCanvasElement;
    /// Sets the number of pixels that are drawn. The style sheet says how large they are shown.
    #[wasm_bindgen(js_name = setResolution)]
    pub(crate) fn set_resolution(width: u32, height: u32);
    #[wasm_bindgen(js_name = isContextLost)]
    pub(crate) fn is_context_lost() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub(super) fn keep_screen_on(is_wanted: bool);
}

/// Has the engine draw in the canvas, at whatever size the page gives that.
pub(super) fn attach(engine: &mut Engine) {
    if let GraphicsContext::Uninitialized(parameters) = &mut engine.graphics_context {
        parameters.window_attributes =
            WindowAttributes::default().with_title("Project GV").with_canvas(Some(element()));
    }
}
