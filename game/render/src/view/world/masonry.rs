//! Builds walls from blocks and bridges from tiles, each stretched a little to fit its footprint.

use super::{ground::scenery_of, scenery::opacity};
use crate::{
    draw_list::{Layer, ModelInstance},
    maths::{at_height, hash3},
    view::context::ViewContext,
};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use gv_resources::models::StockModel;
use gv_rules::terrain::{Bridge, Footprint, WADING_DEPTH, Wall};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The rules widen a thinner wall to this many metres.
const MIN_THICKNESS: f32 = 1.0;
/// A block's model reaches from this far below its origin to this far above it, in metres.
const BLOCK_DEPTH: f32 = 1.0;
const BLOCK_HEIGHT: f32 = 1.5;
/// The metres from one course of blocks down to the next, and the most courses in a wall.
const COURSE: f32 = 2.4;
const MAX_COURSES: f32 = 6.0;
/// Tiles are a metre wide, unless an arena would then have more than about this many.
const MAX_TILES: f32 = 40_000.0;

/// A rectangle of a footprint, which one model fills.
#[derive(Clone, Copy, Debug)]
struct Tile {
    centre: Vec2,
    /// The direction of the first of its two sizes.
    along: Vec2,
    size: Vec2,
    is_on_edge: bool,
    /// This alternates along the edge.
    is_odd: bool,
}

#[derive(Clone)]
struct Piece {
    model_index: usize,
    instance: ModelInstance,
    /// The foot and the height of the wall that it is a part of. A bridge has no height.
    foot: Vec3,
    height: f32,
}

/// Pieces that were laid one after another, and so lie near each other. They are culled together.
struct Chunk {
    pieces: Vec<Piece>,
    centre: Vec2,
    radius: f32,
    height: f32,
}

impl Chunk {
    const PIECES: usize = 24;

    fn of(pieces: &[Piece]) -> Self {
        let centre = pieces[pieces.len() / 2].foot.xz();
        let radius = pieces.iter().map(|it| it.foot.xz().distance(centre)).fold(0.0, f32::max);
        let height = pieces.iter().map(|it| it.height).fold(0.0, f32::max);
        Self { pieces: pieces.to_vec(), centre, radius, height }
    }
}

/// The pieces of an arena's walls and bridges, which are laid out in its first frame.
#[derive(Default)]
pub(crate) struct Masonry(Option<Vec<Chunk>>);

impl Masonry {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let chunks =
            self.0.get_or_insert_with(|| build(ctx).chunks(Chunk::PIECES).map(Chunk::of).collect());
        let (frustum, shadow_length) = (ctx.camera.frustum(), ctx.light.shadow_length());
        let is_seen = |place, radius: f32, height| {
            frustum.contains(place, radius + 1.5 + height * shadow_length, height)
        };
        let near = chunks.iter().filter(|it| is_seen(it.centre, it.radius, it.height));
        for piece in near.flat_map(|chunk| &chunk.pieces) {
            if is_seen(piece.foot.xz(), 0.0, piece.height) {
                let opacity = opacity(piece.foot, piece.height, 1.6, ctx);
                let layer = if opacity < 1.0 { Layer::Faded } else { Layer::ShadowCaster };
                ctx.draw_list.model(layer, piece.model_index, piece.instance.with_opacity(opacity));
            }
        }
    }
}

fn build(ctx: &ViewContext) -> Vec<Piece> {
    let terrain = &ctx.run.arena().terrain;
    let walls = || terrain.walls.iter().filter(|wall| wall.is_drawn);
    let footprints =
        walls().map(|it| &it.footprint).chain(terrain.bridges.iter().map(|it| &it.footprint));
    let area = |it: &Footprint| it.thickness().max(1.0) * it.bounds().0.distance(it.bounds().1);
    let side = (footprints.map(area).sum::<f32>() / MAX_TILES).sqrt().max(1.0);
    let mut pieces = Vec::new();
    for wall in walls() {
        let padding = (MIN_THICKNESS - wall.footprint.thickness()).max(0.0) / 2.0;
        let tiles = tiles(&wall.footprint, padding, side);
        tiles.into_iter().for_each(|tile| stack_blocks(wall, tile, &mut pieces, ctx));
    }
    for bridge in &terrain.bridges {
        let tiles = tiles(&bridge.footprint, 0.0, side);
        for tile in tiles {
            lay_deck(bridge, tile, &mut pieces, ctx);
            pieces.extend(rail(bridge, tile, ctx));
        }
    }
    pieces
}

/// Adds a tile's top block and, on the wall's faces, the courses from it down to the ground.
fn stack_blocks(wall: &Wall, tile: Tile, pieces: &mut Vec<Piece>, ctx: &ViewContext) {
    let scenery = scenery_of(ctx.run);
    let block = ctx.models.or_stock(&scenery.wall, StockModel::WallRuin).0;
    let variant = ctx.models.find(&scenery.wall_variant).filter(|_| tile.is_on_edge && tile.is_odd);
    let foot = at_height(tile.centre, ctx.relief.ground(tile.centre));
    let around =
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|it| tile.centre + it * tile.size * 0.7);
    let lowest = around.iter().map(|&it| ctx.relief.ground(it)).fold(foot.y, f32::min);
    let (top, span) = (foot.y + wall.height, foot.y + wall.height - lowest);
    let stretch = (span / (MAX_COURSES * COURSE)).max(1.0);
    let courses =
        if tile.is_on_edge { (span / (COURSE * stretch)).ceil().max(1.0) as u32 } else { 1 };
    for course in 0..courses {
        let [turn, shade, lift] = tile.random(pieces.len());
        // No two faces lie in quite one plane, or they would flicker where walls overlap.
        let origin = top + 0.02 * lift - (BLOCK_HEIGHT + course as f32 * COURSE) * stretch;
        let size = tile.size * (1.01 + 0.008 * shade - 0.004 * course as f32);
        let quarters = (2.0 * turn + 2.0) as u32;
        let size = if quarters.is_multiple_of(2) { size } else { Vec2::new(size.y, size.x) };
        let instance = ModelInstance::new(foot.with_y(origin), 1.0)
            .rotated(tile.rotation() * Quat::from_rotation_y(quarters as f32 * FRAC_PI_2))
            .stretched(at_height(size, stretch))
            .with_altitude(origin - foot.y)
            .varied([0.0, 0.45 * shade, 0.0]);
        let model_index = variant.filter(|_| course == 0).map_or(block, |it| it.0);
        pieces.push(Piece { model_index, instance, foot, height: wall.height });
    }
}

fn lay_deck(bridge: &Bridge, tile: Tile, pieces: &mut Vec<Piece>, ctx: &ViewContext) {
    let model_index = ctx.models.or_stock(&scenery_of(ctx.run).bridge, StockModel::Boardwalk).0;
    let [turn, shade, lift] = tile.random(pieces.len());
    // It lies a little above its height, to stay clear of a bank that is level with it.
    let foot = at_height(tile.centre, bridge.height + 0.05 + 0.012 * lift);
    let drop = foot.y - ctx.relief.ground(tile.centre);
    let instance = ModelInstance::new(foot, 1.0)
        .rotated(
            tile.rotation()
                * Quat::from_rotation_y(if turn > 0.0 { FRAC_PI_2 } else { -FRAC_PI_2 }),
        )
        .stretched(Vec3::new(tile.size.y, (drop / BLOCK_DEPTH).clamp(1.0, 2.0), tile.size.x))
        .with_altitude(1.0)
        .varied([0.0, 0.7 * shade, 0.0]);
    pieces.push(Piece { model_index, instance, foot, height: 0.0 });
}

/// Returns the railing of a tile at a bridge's side. There is none where a walker could step off.
fn rail(bridge: &Bridge, tile: Tile, ctx: &ViewContext) -> Option<Piece> {
    let terrain = &ctx.run.arena().terrain;
    let level = terrain.water?.level;
    let is_over_deep_water = |outward: &Vec2| {
        let beyond = tile.centre + *outward * 2.0;
        terrain.bridges.iter().all(|it| it.footprint.distance(beyond) > 0.0)
            && ctx.relief.ground(beyond) < level - WADING_DEPTH
    };
    let aside = tile.along.perp() * tile.size.y / 2.0;
    let outward = [aside, -aside].into_iter().find(is_over_deep_water)?;
    let foot = at_height(tile.centre + outward, bridge.height + 0.05);
    let instance = ModelInstance::new(foot, 1.0)
        .rotated(tile.rotation())
        .stretched(Vec3::new(tile.size.x, 1.0, 1.0))
        .with_altitude(1.0);
    Some(Piece { model_index: StockModel::BridgeRail as usize, instance, foot, height: 0.0 })
}

impl Tile {
    /// Returns the rotation that turns a model's x axis along the tile.
    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(-self.along.to_angle())
    }

    fn random(&self, salt: usize) -> [f32; 3] {
        hash3(self.centre.x.to_bits() ^ salt as u32)
    }
}

/// Covers a footprint, and `padding` metres around it, with tiles of about `side` metres.
fn tiles(footprint: &Footprint, padding: f32, side: f32) -> Vec<Tile> {
    match footprint.corners[..] {
        [centre] if footprint.radius > side => rings(centre, footprint.radius, side),
        _ => rows(footprint, padding, side),
    }
}

fn count_in(length: f32, side: f32) -> u32 {
    (length / side).round().max(1.0) as u32
}

/// Lays rings of tiles, so that a round tower is round.
fn rings(centre: Vec2, radius: f32, side: f32) -> Vec<Tile> {
    let (count, mut tiles) = (count_in(radius, side), Vec::new());
    let width = radius / count as f32;
    for ring in 1..=count {
        let outer = ring as f32 * width;
        let spokes = 2 * count_in(TAU * outer / 2.0, side);
        tiles.extend((0..spokes).map(|nth| {
            let along = Vec2::from_angle(TAU * nth as f32 / spokes as f32);
            let size = Vec2::new(width, TAU * outer / spokes as f32);
            let centre = centre + along * (outer - width / 2.0);
            Tile { centre, along, size, is_on_edge: ring == count, is_odd: nth % 2 == 1 }
        }));
    }
    tiles
}

/// Lays rows of tiles along the longest side. Each row is as long as the footprint is there.
fn rows(footprint: &Footprint, padding: f32, side: f32) -> Vec<Tile> {
    let (corners, reach) = (&footprint.corners, footprint.radius + padding);
    let edges = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| *to - *from);
    let longest = edges.max_by(|a, b| a.length().total_cmp(&b.length()));
    let along = longest.and_then(Vec2::try_normalize).unwrap_or(Vec2::X);
    let local = || corners.iter().map(|it| Vec2::new(it.dot(along), it.dot(along.perp())));
    let (low, high) =
        (local().fold(Vec2::MAX, Vec2::min) - reach, local().fold(Vec2::MIN, Vec2::max) + reach);
    let (row_count, mut tiles) = (count_in(high.y - low.y, side), Vec::new());
    let width = (high.y - low.y) / row_count as f32;
    for row in 0..row_count {
        let across = low.y + (row as f32 + 0.5) * width;
        let outside = |x: f32| footprint.distance(along.rotate(Vec2::new(x, across))) - padding;
        // Sphere tracing finds each end of the row.
        let end = |from: f32, way: f32| (0..24).fold(from, |x, _| x + way * outside(x).max(0.0));
        let (first, last) = (end(low.x, 1.0), end(high.x, -1.0));
        let count = if first < last { count_in(last - first, side) } else { 0 };
        let size = Vec2::new((last - first) / count as f32, width);
        tiles.extend((0..count).map(|nth| {
            let x = first + (nth as f32 + 0.5) * size.x;
            let is_on_edge = outside(x) > -side;
            let centre = along.rotate(Vec2::new(x, across));
            let is_long_side = row == 0 || row + 1 == row_count;
            let is_odd = (if is_long_side { nth } else { row }) % 2 == 1;
            Tile { centre, along, size, is_on_edge, is_odd }
        }));
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_cover_what_is_solid_and_little_else() {
        let triangle = vec![Vec2::new(-6.0, -2.0), Vec2::new(7.0, -4.0), Vec2::new(1.0, 5.0)];
        for (footprint, tolerance) in [
            (Footprint::strip(Vec2::new(-7.0, -3.0), Vec2::new(5.0, 4.3), 1.4), 0.02),
            (Footprint::circle(Vec2::ONE, 3.3), 0.1),
            (Footprint { corners: vec![Vec2::NEG_X * 4.0, Vec2::ONE], radius: 1.2 }, 0.4),
            (Footprint { corners: triangle, radius: 0.0 }, 0.6),
        ] {
            let tiles = tiles(&footprint, 0.0, 1.0);
            for nth in 0..10_000 {
                let place = Vec2::new((nth % 100) as f32, (nth / 100) as f32) * 0.171 - 8.5;
                let covers = |tile: &Tile| {
                    let offset = place - tile.centre;
                    let local = Vec2::new(offset.dot(tile.along), offset.dot(tile.along.perp()));
                    local.abs().cmple(tile.size * 0.51).all()
                };
                let distance = footprint.distance(place);
                if distance.abs() > tolerance {
                    assert_eq!(
                        tiles.iter().any(covers),
                        distance < 0.0,
                        "{place} in {footprint:?}"
                    );
                }
            }
        }
    }
}
