//! Draws a draw list, as a render pass of the Fyrox scene. `frame.rs` has the order of the draws.
//!
//! Fyrox draws each node with its own call, so nothing numerous is a node. With instancing, a frame
//! takes a fixed small number of draw calls however much is in it.

mod buffers;
mod defines;
mod digits;
mod draw_context;
pub(crate) mod driver;
mod frame;
mod models;
mod pass;
mod programs;
mod shadows;
mod targets;
mod terrain;
mod uniforms;

pub(crate) use pass::Pass;
pub use programs::Shaders;
