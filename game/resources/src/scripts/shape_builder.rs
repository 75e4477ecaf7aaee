//! Builds the plain Fyrox nodes that shape an arena, sized for this game.

use fyrox::{
    core::algebra::{Vector2, Vector3},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        node::Node,
        terrain::TerrainBuilder,
        transform::TransformBuilder,
    },
};
use gv_rules::layout::RIM_WIDTH;

/// Returns a level terrain that spans an arena and its rim, with the rules' one sample a metre.
/// It has no layers, since the game and the editor colour the ground themselves.
pub fn terrain_node(radius: f32) -> Node {
    let side = ((2.0 * (radius.clamp(20.0, 200.0) + RIM_WIDTH)) as u32).next_power_of_two();
    let corner = Vector3::new(-0.5, 0.0, -0.5) * side as f32;
    let transform = TransformBuilder::new().with_local_position(corner).build();
    TerrainBuilder::new(BaseBuilder::new().with_name("Terrain").with_local_transform(transform))
        .with_chunk_size(Vector2::repeat(side as f32))
        // Fyrox counts both edges of a chunk, and a margin of one sample round it.
        .with_height_map_size(Vector2::repeat(side + 3))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .build_node()
}

/// Returns a box collider of this length, height and thickness, which stands on the origin.
pub fn wall_node(size: Vector3<f32>) -> Node {
    let transform = TransformBuilder::new().with_local_position(Vector3::y() * size.y / 2.0);
    ColliderBuilder::new(
        BaseBuilder::new().with_name("Wall").with_local_transform(transform.build()),
    )
    .with_shape(ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0))
    .build_node()
}
