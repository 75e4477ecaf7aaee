//! Draw call batching for the interface. Fyrox draws each widget with its own call; this merges the
//! calls that share a texture, by baking their colours and transforms into the vertices.

use fyrox::{
    core::{
        algebra::Matrix3,
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, DrawingContext, RenderData, Vertex},
    },
};

/// Draw commands in order, each with its bounds on screen.
type Batch<'a> = Vec<(&'a Command, Rect<f32>)>;

/// Returns the command's colour, or `None` if its brush or clipping can't be baked into vertices.
fn tint(command: &Command) -> Option<Color> {
    match command.brush {
        Brush::Solid(colour) if command.clipping_geometry.is_none() => {
            Some(colour.with_new_alpha((f32::from(colour.a) * command.opacity) as u8))
        }
        _ => None,
    }
}

fn can_share_a_call(a: &Command, b: &Command) -> bool {
    use CommandTexture::{Font, Texture};
    let is_same_texture = match (&a.texture, &b.texture) {
        (CommandTexture::None, CommandTexture::None) => true,
        (Texture(a), Texture(b)) => a == b,
        (Font { font, height, page_index }, Font { font: f, height: h, page_index: p }) => {
            (height, page_index, font) == (h, p, f)
        }
        _ => false,
    };
    let shader = |it: &Command| it.material.data_ref().as_loaded_ref().map(|it| it.shader().key());
    is_same_texture
        && a.clip_bounds == b.clip_bounds
        && tint(a).and(tint(b)).is_some()
        && shader(a) == shader(b)
}

/// Groups commands into batches. A command may move earlier, but never before one that it overlaps.
fn group(commands: &[Command]) -> Vec<Batch<'_>> {
    let mut batches: Vec<Batch> = Vec::new();
    for command in commands {
        let area = command.bounds.transform(&command.transform);
        let is_beneath = |batch: &Batch| batch.iter().any(|(_, other)| other.intersects(area));
        let earliest = batches.iter().rposition(is_beneath).unwrap_or(0);
        match batches[earliest..].iter_mut().find(|batch| can_share_a_call(batch[0].0, command)) {
            Some(batch) => batch.push((command, area)),
            None => batches.push(vec![(command, area)]),
        }
    }
    batches
}

fn tinted(colour: Color, tint: Color) -> Color {
    let times = |a: u8, b: u8| (u16::from(a) * u16::from(b) / 255) as u8;
    let Color { r, g, b, a } = colour;
    Color::from_rgba(times(r, tint.r), times(g, tint.g), times(b, tint.b), times(a, tint.a))
}

fn merged(given: &RenderData) -> RenderData {
    let mut data = RenderData { vertex_buffer: given.vertex_buffer.clone(), ..Default::default() };
    for batch in group(&given.command_buffer) {
        let start = data.triangle_buffer.len();
        for (command, _) in &batch {
            let triangles = &given.triangle_buffer[command.triangles.clone()];
            data.triangle_buffer.extend_from_slice(triangles);
            let Some(tint) = tint(command) else { continue };
            for &index in triangles.iter().flat_map(|TriangleDefinition(corners)| corners) {
                let Vertex { pos, tex_coord, color } = given.vertex_buffer[index as usize];
                let pos = (command.transform * pos.push(1.0)).xy();
                data.vertex_buffer[index as usize] =
                    Vertex { pos, tex_coord, color: tinted(color, tint) };
            }
        }
        let mut call =
            Command { triangles: start..data.triangle_buffer.len(), ..batch[0].0.clone() };
        if tint(&call).is_some() {
            (call.brush, call.opacity) = (Brush::Solid(Color::WHITE), 1.0);
            call.transform = Matrix3::identity();
        }
        data.command_buffer.push(call);
    }
    data
}

pub(in crate::ui) fn batch(context: &mut DrawingContext) {
    let mut given = RenderData::default();
    context.copy_render_data_and_clear(&mut given);
    context.append(&merged(&given));
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::{UserInterface, draw::Draw, widget::WidgetMaterial};

    /// Draws squares of 10 pixels, and returns the left edge and red value of those in each call.
    fn calls(squares: &[(f32, &CommandTexture, u8)]) -> Vec<Vec<(f32, u8)>> {
        let mut context = UserInterface::new([100.0; 2].into()).drawing_context;
        for &(x, texture, red) in squares {
            context.transform_stack.push(Matrix3::new_translation(&[x, 0.0].into()));
            context.push_rect_filled(&Rect::new(0.0, 0.0, 10.0, 10.0), None);
            let (brush, material) =
                (Brush::Solid(Color::opaque(red, 0, 0)), WidgetMaterial::default());
            context.commit(
                Rect::new(0.0, 0.0, 100.0, 100.0),
                brush,
                texture.clone(),
                &material,
                None,
            );
            context.transform_stack.pop();
        }
        batch(&mut context);
        let corner = |triangle: usize| {
            let vertex = context.get_vertices()[context.get_triangles()[triangle][0] as usize];
            (vertex.pos.x, vertex.color.r)
        };
        let squares = |call: &Command| call.triangles.clone().step_by(2).map(corner).collect();
        context.get_commands().iter().map(squares).collect()
    }

    #[test]
    fn a_texture_gets_one_call_unless_that_would_change_what_lies_over_what() {
        let (plain, picture) =
            (&CommandTexture::None, &CommandTexture::Texture(Default::default()));
        assert_eq!(
            calls(&[(0.0, plain, 1), (0.0, picture, 2), (50.0, plain, 3), (50.0, picture, 4)]),
            [[(0.0, 1), (50.0, 3)], [(0.0, 2), (50.0, 4)]]
        );
        assert_eq!(
            calls(&[(0.0, plain, 1), (5.0, picture, 2), (12.0, plain, 3)]),
            [[(0.0, 1)], [(5.0, 2)], [(12.0, 3)]]
        );
    }
}
