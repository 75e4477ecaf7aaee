//! The meshes that stand in for an arena's ground, walls and bridges.

use fyrox::{
    asset::untyped::ResourceKind,
    core::{Uuid, color::Color, math::TriangleDefinition},
    material::Material,
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::SurfaceData,
        vertex::StaticVertex,
    },
};
use glam::{Vec2, Vec3};
use gv_resources::{
    level::{Relief, Surface},
    scripts::Ground,
};
use gv_rules::{
    arena::{Arena, ExclusionKind},
    content::{Content, Scenery},
    layout::RIM_WIDTH,
    terrain::Footprint,
};
use std::f32::consts::TAU;

/// The number of texels along each side of the ground's texture.
const TEXELS: u32 = 512;
/// The number of sides of a round wall.
const ROUND_SIDES: usize = 24;

pub(super) fn plain(colour: Color) -> Material {
    let mut material = Material::standard_two_sides();
    material.set_property("diffuseColor", colour);
    material
}

fn half_side(arena: &Arena) -> f32 {
    (arena.radius.clamp(20.0, 200.0) + RIM_WIDTH).ceil()
}

/// Returns a grid with a vertex at each of the terrain's samples.
pub(super) fn ground(arena: &Arena) -> Option<SurfaceData> {
    let (half, terrain) = (half_side(arena), &arena.terrain);
    let cells = if terrain.heights.is_some() { 2 * half as u32 } else { 1 };
    let grid = |side: u32| (0..side).flat_map(move |z| (0..side).map(move |x| (x, z)));
    let vertices = grid(cells + 1).map(|(x, z)| {
        let uv = Vec2::new(x as f32, z as f32) / cells as f32;
        let place = (2.0 * uv - 1.0) * half;
        let slope = terrain.gradient(place);
        vertex(at_height(place, terrain.ground_height(place)), at_height(-slope, 1.0), uv)
    });
    let triangles = grid(cells).flat_map(|(x, z)| {
        let (near, far) = (z * (cells + 1) + x, (z + 1) * (cells + 1) + x);
        [[near, far, near + 1], [near + 1, far, far + 1]]
    });
    surface(vertices.collect(), triangles)
}

/// Paints the ground as a map, with its water, cliffs, clearings and tagged ground.
pub(super) fn ground_material(arena: &Arena, ground: &Ground, content: &Content) -> Material {
    let (relief, plain) = (Relief::unmapped(arena), Scenery::default());
    let scenery = content.theme(&arena.id).map_or(&plain, |theme| &theme.scenery);
    let rgb = |colour: Color| Vec3::from_array(colour.as_frgb().into());
    let [grass, earth, rim] = [ground.grass, ground.earth, ground.rim].map(rgb);
    let (water, rock) = (Vec3::from(scenery.water.0), Vec3::from(scenery.rock.0));
    let tags = arena.ground.iter().map(|patch| {
        let rule = content.rules.ground_of(&patch.tag);
        (patch.position, patch.radius, rule.map_or(Vec3::ZERO, |rule| rule.colour.0.into()))
    });
    let clearings = (arena.exclusions.iter())
        .filter(|zone| !matches!(zone.kind, ExclusionKind::Zone | ExclusionKind::Pool))
        .map(|zone| (zone.position, zone.radius * 0.6, earth));
    let discs: Vec<_> = tags.chain(clearings).collect();
    let texel = |index: u32| {
        let uv =
            (Vec2::new((index % TEXELS) as f32, (index / TEXELS) as f32) + 0.5) / TEXELS as f32;
        let place = (2.0 * uv - 1.0) * half_side(arena);
        let disc = || discs.iter().find(|it| it.0.distance_squared(place) < it.1 * it.1);
        let colour = match relief.surface(place) {
            Surface::Open => disc().map_or(grass, |it| it.2) * relief.shade(place),
            Surface::Sealed => rim * relief.shade(place),
            Surface::Cliff => rock,
            Surface::Ford => water.lerp(Vec3::ONE, 0.4),
            Surface::TidalFord => water.lerp(Vec3::ONE, 0.2),
            Surface::DeepWater => water,
        };
        colour.extend(1.0).to_array().map(|channel| (channel * 255.0) as u8)
    };
    let texture = TextureResource::from_bytes(
        Uuid::new_v4(),
        TextureKind::Rectangle { width: TEXELS, height: TEXELS },
        TexturePixelKind::RGBA8,
        (0..TEXELS * TEXELS).flat_map(texel).collect(),
        ResourceKind::Embedded,
    );
    let mut material = Material::standard();
    material.bind("diffuseTexture", texture);
    material
}

/// Returns the top and the sides of a footprint between two heights.
pub(super) fn prism(footprint: &Footprint, bottom: f32, top: f32) -> Option<SurfaceData> {
    let (corners, mut vertices) = (outline(footprint), Vec::new());
    let centre = corners.iter().sum::<Vec2>() / corners.len() as f32;
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let across = (to - from).perp();
        let outward = at_height(across * across.dot(from - centre).signum(), 0.0);
        let side =
            [(from, bottom), (to, bottom), (to, top), (from, bottom), (to, top), (from, top)];
        vertices.extend(side.map(|(place, y)| vertex(at_height(place, y), outward, Vec2::ZERO)));
        vertices
            .extend([centre, from, to].map(|it| vertex(at_height(it, top), Vec3::Y, Vec2::ZERO)));
    }
    let triangles = (0..vertices.len() as u32).step_by(3).map(|it| [it, it + 1, it + 2]);
    surface(vertices, triangles)
}

/// Returns a footprint's corners, with its rounding if it has any, or is only a line.
fn outline(Footprint { corners, radius }: &Footprint) -> Vec<Vec2> {
    if *radius == 0.0 && corners.len() > 2 {
        return corners.clone();
    }
    let directions =
        (0..ROUND_SIDES).map(|nth| Vec2::from_angle(TAU * nth as f32 / ROUND_SIDES as f32));
    let farthest = |direction: Vec2| {
        let corner = corners.iter().max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)))?;
        Some(corner + direction * radius.max(0.1))
    };
    directions.filter_map(farthest).collect()
}

fn at_height(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x, height, place.y)
}

fn vertex(position: Vec3, normal: Vec3, uv: Vec2) -> StaticVertex {
    let normal = normal.normalize_or(Vec3::Y);
    StaticVertex {
        position: position.to_array().into(),
        tex_coord: uv.to_array().into(),
        normal: normal.to_array().into(),
        tangent: normal.any_orthonormal_vector().extend(1.0).to_array().into(),
    }
}

fn surface(
    vertices: Vec<StaticVertex>,
    triangles: impl Iterator<Item = [u32; 3]>,
) -> Option<SurfaceData> {
    let triangles = TriangleBuffer::new(triangles.map(TriangleDefinition).collect());
    Some(SurfaceData::new(VertexBuffer::new(vertices.len(), vertices).ok()?, triangles))
}
