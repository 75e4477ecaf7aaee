//! Draws a top-down map of an arena, oriented like the camera, with a legend.

use super::canvas::{Canvas, Rgba};
use glam::{UVec2, Vec2};
use gv_resources::level::{Relief, Surface};
use gv_rules::{
    arena::{Arena, Draw, Spawner},
    content::{Collision, Content},
    layout::Layout,
    terrain::Footprint,
};
use image::RgbaImage;
use std::collections::BTreeSet;

const SIZE: UVec2 = UVec2::new(1200, 880);
/// The map is the square on the left, and the legend takes the rest.
const MAP_CENTRE: Vec2 = Vec2::splat(SIZE.y as f32 / 2.0);
const MARGIN: f32 = 28.0;
const LEGEND_LEFT: f32 = SIZE.y as f32 + 8.0;
const GRID_METRES: f32 = 10.0;

const BACKGROUND: Rgba = [20, 31, 30, 255];
const TEXT: Rgba = [240, 244, 238, 255];
const DIM_TEXT: Rgba = [158, 175, 168, 255];
const FLOOR: Rgba = [176, 208, 140, 255];
const WALL: Rgba = [52, 48, 62, 255];
const BRIDGE: Rgba = [196, 140, 76, 255];
/// A thin wall is drawn at least this many pixels wide.
const MIN_WIDTH: f32 = 3.0;

/// A symbol, which is drawn the same way on the map and in the legend.
#[derive(Clone, Copy)]
enum Symbol {
    Start,
    Altar,
    Burrow,
    SpawnRing,
    Exclusion,
    Ground(Rgba),
    Prop(Collision),
    Site,
    Trap,
    /// A square of one colour, which stands for an area in the legend.
    Swatch(Rgba),
}

impl Symbol {
    /// `radius` is used only by the symbols that are drawn to scale.
    fn draw(self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        let mut pin = |corners, size: f32, colour| {
            canvas.polygon(at, size + 3.0, corners, BACKGROUND);
            canvas.polygon(at, size, corners, colour);
        };
        match self {
            Self::Start => pin(32, 6.0, [70, 160, 255, 255]),
            Self::Altar => pin(4, 9.0, [255, 208, 70, 255]),
            Self::Burrow => pin(3, 9.0, [255, 100, 80, 255]),
            Self::Site => pin(5, 7.0, [240, 110, 230, 255]),
            Self::Trap => {
                canvas.disc(at, radius, [200, 40, 30, 255]);
                canvas.polygon(at, radius * 0.7, 3, TEXT);
            }
            Self::Swatch(colour) => canvas.rectangle(at - 11.0, Vec2::splat(22.0), colour),
            Self::SpawnRing => canvas.dashed_ring(at, radius, 2.0, [200, 40, 30, 255]),
            Self::Exclusion => {
                canvas.disc(at, radius, [244, 234, 200, 110]);
                canvas.dashed_ring(at, radius, 6.0, [120, 100, 60, 255]);
            }
            Self::Ground(colour) => {
                canvas.disc(at, radius, BACKGROUND);
                canvas.disc(at, radius - 1.0, colour);
            }
            Self::Prop(Collision::None) => canvas.disc(at, radius, [146, 186, 112, 255]),
            Self::Prop(Collision::Large) => canvas.disc(at, radius, [28, 82, 56, 255]),
            Self::Prop(_) => canvas.disc(at, radius, [140, 92, 54, 255]),
        }
    }
}

pub(super) fn draw(
    arena: &Arena,
    layout: &Layout,
    content: &Content,
    seed: u64,
) -> Option<RgbaImage> {
    let mut canvas = Canvas::new(SIZE, BACKGROUND)?;
    let surfaces = terrain(&mut canvas, arena, content);
    map(&mut canvas, arena, layout, content);
    // Paint over anything that extends past the map's square into the legend.
    canvas.rectangle(Vec2::new(SIZE.y as f32, 0.0), SIZE.as_vec2(), BACKGROUND);
    let mut legend = Legend { canvas: &mut canvas, y: 16.0 };
    legend.line(0.0, 38.0, &arena.id, TEXT);
    legend.line(0.0, 19.0, &format!("Seed {seed}"), DIM_TEXT);
    legend.line(0.0, 19.0, &format!("Radius {} m, grid {GRID_METRES} m", arena.radius), DIM_TEXT);
    legend.symbols(arena, layout, content);
    legend.terrain(arena, &surfaces);
    legend.spawners(&arena.spawners);
    canvas.finish()
}

fn pixels_per_metre(arena: &Arena) -> f32 {
    (MAP_CENTRE.x - MARGIN) / arena.radius
}

/// Returns the colour of a surface, and what the legend calls it.
fn style(surface: Surface) -> (Rgba, &'static str) {
    match surface {
        Surface::Open => (FLOOR, "Open ground; lighter is higher"),
        Surface::Ford => ([140, 198, 220, 255], "Water to wade through"),
        Surface::TidalFord => ([96, 176, 176, 255], "Fords that the tide closes"),
        Surface::DeepWater => ([52, 108, 168, 255], "Deep water"),
        Surface::Cliff => ([124, 104, 92, 255], "Cliffs"),
        Surface::Sealed => ([92, 112, 92, 255], "Ground that can't be reached"),
    }
}

/// Draws the ground with its bridges and walls, and returns the surfaces that it has.
fn terrain(canvas: &mut Canvas, arena: &Arena, content: &Content) -> BTreeSet<Surface> {
    let (relief, scale) = (Relief::new(arena, content), pixels_per_metre(arena));
    let mut surfaces = BTreeSet::new();
    canvas.paint_pixels(|pixel| {
        let place = Some((pixel - MAP_CENTRE) / scale).filter(|it| it.length() < arena.radius)?;
        let surface = relief.surface(place);
        surfaces.insert(surface);
        let shade = if surface == Surface::DeepWater { 1.0 } else { relief.shade(place) };
        Some(style(surface).0.map(|channel| (f32::from(channel) * shade) as u8))
    });
    let mut shape = |footprint: &Footprint, colour| {
        let corners: Vec<_> = footprint.corners.iter().map(|&it| MAP_CENTRE + it * scale).collect();
        canvas.rounded_shape(&corners, (footprint.radius * scale).max(MIN_WIDTH / 2.0), colour);
    };
    arena.terrain.bridges.iter().for_each(|bridge| shape(&bridge.footprint, BRIDGE));
    arena.terrain.walls.iter().for_each(|wall| shape(&wall.footprint, WALL));
    surfaces
}

fn map(canvas: &mut Canvas, arena: &Arena, layout: &Layout, content: &Content) {
    let scale = pixels_per_metre(arena);
    let to_pixels = |position: Vec2| MAP_CENTRE + position * scale;

    let mut symbol =
        |symbol: Symbol, at, radius: f32| symbol.draw(canvas, to_pixels(at), radius * scale);
    arena.exclusions.iter().for_each(|it| symbol(Symbol::Exclusion, it.position, it.radius));
    arena.ground.iter().for_each(|it| symbol(ground(&it.tag, content), it.position, it.radius));
    for prop in layout.props.iter().rev() {
        symbol(Symbol::Prop(prop.collision), prop.position, prop.radius);
    }
    layout
        .traps
        .iter()
        .for_each(|&(kind, at)| symbol(Symbol::Trap, at, content.traps[kind].radius));
    if arena.spawners.iter().any(|it| it.burrow.is_none()) {
        symbol(Symbol::SpawnRing, arena.start, content.rules.horde.spawn_near);
        symbol(Symbol::SpawnRing, arena.start, content.rules.horde.spawn_far);
    }
    grid(canvas, arena.radius, scale);
    Symbol::Start.draw(canvas, to_pixels(arena.start), 0.0);
    arena.altars.iter().for_each(|&at| Symbol::Altar.draw(canvas, to_pixels(at), 0.0));
    for site in &layout.sites {
        let (at, id) = (to_pixels(site.position), content.sites.name(site.kind));
        Symbol::Site.draw(canvas, at, 0.0);
        let width = canvas.width_of(14.0, id);
        let corner = at + Vec2::new(-width / 2.0, 10.0);
        canvas.rectangle(corner - Vec2::X * 2.0, Vec2::new(width + 4.0, 14.0), [20, 31, 30, 170]);
        canvas.draw_text(corner + Vec2::Y * 11.0, f32::MAX, 14.0, id, TEXT);
    }
    for (number, spawner) in (1..).zip(&arena.spawners) {
        let Some(at) = spawner.burrow.map(to_pixels) else { continue };
        Symbol::Burrow.draw(canvas, at, 0.0);
        canvas.draw_text(
            at + Vec2::new(11.0, 2.0),
            f32::MAX,
            20.0,
            &format!("{number}"),
            BACKGROUND,
        );
    }
}

/// Draws the grid, labelled in metres with x along the bottom and z down the left.
fn grid(canvas: &mut Canvas, radius: f32, scale: f32) {
    const GRID_LINE: Rgba = [20, 31, 30, 34];
    let lines = (radius / GRID_METRES) as i32;
    for line in -lines..=lines {
        let metres = line as f32 * GRID_METRES;
        let along = (MAP_CENTRE.x + metres * scale).floor();
        canvas.rectangle(Vec2::new(along, 0.0), Vec2::new(1.0, 2.0 * MAP_CENTRE.y), GRID_LINE);
        canvas.rectangle(Vec2::new(0.0, along), Vec2::new(2.0 * MAP_CENTRE.x, 1.0), GRID_LINE);
        if line % (1 + lines / 10) == 0 {
            let text = if line == 0 { "0".into() } else { format!("{metres}").replace('-', "−") };
            let start = along - canvas.width_of(14.0, &text) / 2.0;
            canvas.draw_text(
                Vec2::new(start, 2.0 * MAP_CENTRE.y - 8.0),
                f32::MAX,
                14.0,
                &text,
                DIM_TEXT,
            );
            canvas.draw_text(Vec2::new(4.0, along + 4.0), f32::MAX, 14.0, &text, DIM_TEXT);
        }
    }
    canvas.draw_text(Vec2::new(4.0, 14.0), f32::MAX, 16.0, "z", TEXT);
    canvas.draw_text(2.0 * MAP_CENTRE - Vec2::new(12.0, 8.0), f32::MAX, 16.0, "x", TEXT);
}

/// Returns the symbol for tagged ground, in the colour that the game gives it.
fn ground(tag: &str, content: &Content) -> Symbol {
    let rule = content.rules.ground_of(tag);
    let [r, g, b] = rule.map_or([1.0; 3], |rule| rule.colour.0).map(|it| (it * 255.0) as u8);
    Symbol::Ground([r, g, b, 255])
}

struct Legend<'a> {
    canvas: &'a mut Canvas,
    /// The baseline of the last line.
    y: f32,
}

impl Legend<'_> {
    fn line(&mut self, indent: f32, size: f32, text: &str, colour: Rgba) {
        self.y += size + 2.0;
        self.canvas.draw_text(
            Vec2::new(LEGEND_LEFT + indent, self.y),
            SIZE.x as f32 - 6.0,
            size,
            text,
            colour,
        );
    }

    fn entry(&mut self, symbol: Symbol, text: &str) {
        self.y += 4.0;
        self.line(38.0, 19.0, text, TEXT);
        let at = Vec2::new(LEGEND_LEFT + 14.0, self.y - 5.0);
        self.canvas.rectangle(at - 11.0, Vec2::splat(22.0), FLOOR);
        symbol.draw(self.canvas, at, 8.0);
    }

    fn symbols(&mut self, arena: &Arena, layout: &Layout, content: &Content) {
        self.y += 14.0;
        self.entry(Symbol::Start, "The hero's start");
        self.entry(Symbol::Altar, &format!("Altars: {}", arena.altars.len()));
        self.entry(Symbol::Site, &format!("Sites: {}", layout.sites.len()));
        if !layout.traps.is_empty() {
            self.entry(Symbol::Trap, &format!("Traps: {}", layout.traps.len()));
        }
        self.entry(Symbol::Burrow, "A spawner's burrow");
        self.entry(Symbol::SpawnRing, "Spawn ring; it follows the hero");
        self.entry(Symbol::Exclusion, "Kept free of props");
        for tag in arena.ground.iter().map(|it| &it.tag).collect::<BTreeSet<_>>() {
            self.entry(ground(tag, content), &format!("Ground tagged {tag}"));
        }
        for (collision, text) in [
            (Collision::Large, "Large props, which stop shots"),
            (Collision::Small, "Small solid props"),
            (Collision::None, "Props to walk through"),
        ] {
            let count = layout.props.iter().filter(|it| it.collision == collision).count();
            self.entry(Symbol::Prop(collision), &format!("{text}: {count}"));
        }
    }

    fn terrain(&mut self, arena: &Arena, surfaces: &BTreeSet<Surface>) {
        let walls = arena.terrain.walls.first().map(|_| (WALL, "Walls"));
        let bridges = arena.terrain.bridges.first().map(|_| (BRIDGE, "Bridges"));
        for (colour, text) in surfaces.iter().map(|&it| style(it)).chain(walls).chain(bridges) {
            self.entry(Symbol::Swatch(colour), text);
        }
    }

    fn spawners(&mut self, spawners: &[Spawner]) {
        self.y += 22.0;
        self.line(0.0, 23.0, "Spawners", TEXT);
        for (nth, spawner) in spawners.iter().enumerate() {
            if self.y > SIZE.y as f32 - 50.0 {
                return self.line(
                    0.0,
                    19.0,
                    &format!("and {} more", spawners.len() - nth),
                    DIM_TEXT,
                );
            }
            self.y += 5.0;
            self.line(0.0, 19.0, &format!("{}  {}", nth + 1, spawner.name), TEXT);
            self.line(15.0, 17.0, &to_text(spawner), DIM_TEXT);
        }
    }
}

fn to_text(Spawner { draws, from, until, rate, burrow, .. }: &Spawner) -> String {
    let clock = |seconds: f32| format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60);
    let what = match draws {
        Draw::Role(role) => format!("{role:?}").to_lowercase(),
        Draw::Monster(id) => id.clone(),
    };
    let when = match until {
        Some(until) => format!("{} to {}", clock(*from), clock(*until)),
        None => format!("from {}", clock(*from)),
    };
    format!("{rate} {what} a second, {when}, {}", if burrow.is_some() { "burrow" } else { "ring" })
}
