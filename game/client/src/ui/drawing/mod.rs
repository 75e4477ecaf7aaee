//! The game's own widget types, and the batching of the interface's draw calls.

mod batch;
mod fitting;
mod lettering;
mod plate;

pub(super) use batch::batch;
pub(super) use fitting::{fit, measure};
pub(super) use lettering::Lettering;
pub use plate::Plate;

use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    gui::draw::{Draw, DrawingContext, Vertex},
};

/// Adds a textured quad with a vertical gradient, from `tints[0]` at the top to `tints[1]`.
fn push_quad(context: &mut DrawingContext, rect: Rect<f32>, uv: Rect<f32>, tints: [Color; 2]) {
    let first = context.last_vertex_index();
    for [x, y] in [[0_u8, 0], [1, 0], [1, 1], [0, 1]] {
        let corner =
            |of: Rect<f32>| of.position + of.size.component_mul(&Vector2::new(x, y).cast());
        context.push_vertex_raw(Vertex {
            pos: corner(rect),
            tex_coord: corner(uv),
            color: tints[usize::from(y)],
        });
    }
    context.push_triangle(first, first + 1, first + 2);
    context.push_triangle(first, first + 2, first + 3);
}
