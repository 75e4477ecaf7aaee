//! Draws a run: `Run` -> draw list -> GPU. Start at [`Renderer`], which needs no running game and
//! never changes the scene.
//!
//! | module | holds |
//! | --- | --- |
//! | `renderer.rs`, `frame_input.rs` | the entry point, and what it is told about a frame |
//! | `view/` | what each thing looks like: `actors/`, `artifacts/`, `effects/` and `world/` fill the draw list |
//! | `draw_list/` | one frame as plain lists of model instances, decals, billboards and digits |
//! | `gpu/` | draws those lists with the shaders in `data/shaders`; `gpu/shadows.rs` has the shadows |
//! | `camera/` | the projection, view culling, and following the hero |
//! | `comfort.rs`, `maths.rs`, `palette.rs` | accessibility options, and the functions and colours that all share |

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

mod camera;
mod comfort;
mod draw_list;
mod frame_input;
mod gpu;
mod maths;
mod palette;
mod renderer;
#[cfg(test)]
mod tests;
mod view;

pub use camera::Camera;
pub use comfort::Comfort;
pub use draw_list::DrawList;
pub use frame_input::{Clock, FrameInput, Viewpoint};
pub use gpu::Shaders;
pub use renderer::Renderer;
