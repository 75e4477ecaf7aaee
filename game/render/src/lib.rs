//! Draws a run: `Run` -> draw list -> GPU. Start at [`Renderer`], which needs no running game and
//! never changes the scene.
//!
//! | module | holds |
//! | --- | --- |
//! | `renderer.rs`, `frame_input.rs` | the entry point, and its input for a frame |
//! | `view/` | what each thing looks like: it fills the draw list |
//! | `draw_list/` | one frame as lists of model instances, decals, billboards, lights and digits |
//! | `gpu/` | draws those lists with the shaders in `data/shaders` |
//! | `gpu/frame.rs` | the order of the passes, with bloom and the other post-processing |
//! | `gpu/models.rs` | instancing, and the vertex animation texture |
//! | `gpu/terrain.rs` | the ground, the water, and decals draped over them |
//! | `gpu/shadows.rs` | the shadow map and blob shadows |
//! | `camera/` | the projection, frustum culling, following the hero, framing a boss and screen shake |
//! | `relief.rs` | the height of the ground, on which everything is placed |
//! | `accessibility.rs` | the player's accessibility options |
//! | `maths.rs`, `palette.rs` | shared functions and colours |

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

mod accessibility;
mod camera;
mod draw_list;
mod frame_input;
mod gpu;
mod maths;
mod palette;
mod relief;
mod renderer;
#[cfg(test)]
mod tests;
mod view;

pub use accessibility::Accessibility;
pub use camera::{Camera, Lens};
pub use draw_list::DrawList;
pub use frame_input::{Clock, FrameInput, Viewpoint};
pub use gpu::Shaders;
pub use renderer::Renderer;
pub use view::PosedLook;
