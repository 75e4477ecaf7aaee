//! Draws a top-down map of an arena, oriented like the camera, with a legend.

use super::canvas::{Canvas, Rgba};
use glam::{UVec2, Vec2};
use gv_rules::{
    arena::{Arena, Draw, Spawner},
    content::{Collision, Content},
    layout::Layout,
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
            Self::SpawnRing => canvas.dashed_ring(at, radius, 2.0, [200, 40, 30, 255]),
            Self::Exclusion => {
                canvas.disc(at, radius, [244, 234, 200, 170]);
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
    map(&mut canvas, arena, layout, content);
    // Paint over anything that extends past the map's square into the legend.
    canvas.rectangle(Vec2::new(SIZE.y as f32, 0.0), SIZE.as_vec2(), BACKGROUND);
    let mut legend = Legend { canvas: &mut canvas, y: 16.0 };
    legend.line(0.0, 38.0, &arena.id, TEXT);
    legend.line(0.0, 19.0, &format!("Seed {seed}"), DIM_TEXT);
    legend.line(0.0, 19.0, &format!("Radius {} m, grid {GRID_METRES} m", arena.radius), DIM_TEXT);
    legend.symbols(arena, layout, content);
    legend.spawners(&arena.spawners);
    canvas.finish()
}

fn map(canvas: &mut Canvas, arena: &Arena, layout: &Layout, content: &Content) {
    let scale = (MAP_CENTRE.x - MARGIN) / arena.radius;
    let to_pixels = |position: Vec2| MAP_CENTRE + position * scale;
    canvas.disc(MAP_CENTRE, arena.radius * scale, FLOOR);
    let mut symbol =
        |symbol: Symbol, at, radius: f32| symbol.draw(canvas, to_pixels(at), radius * scale);
    arena.exclusions.iter().for_each(|it| symbol(Symbol::Exclusion, it.position, it.radius));
    arena.ground.iter().for_each(|it| symbol(ground(&it.tag, content), it.position, it.radius));
    for prop in layout.props.iter().rev() {
        symbol(Symbol::Prop(prop.collision), prop.position, prop.radius);
    }
    if arena.spawners.iter().any(|it| it.burrow.is_none()) {
        symbol(Symbol::SpawnRing, arena.start, content.rules.horde.spawn_near);
        symbol(Symbol::SpawnRing, arena.start, content.rules.horde.spawn_far);
    }
    grid(canvas, arena.radius, scale);
    Symbol::Start.draw(canvas, to_pixels(arena.start), 0.0);
    arena.altars.iter().for_each(|&at| Symbol::Altar.draw(canvas, to_pixels(at), 0.0));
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
        self.y += 9.0;
        self.line(38.0, 19.0, text, TEXT);
        let at = Vec2::new(LEGEND_LEFT + 14.0, self.y - 5.0);
        self.canvas.rectangle(at - 13.0, Vec2::splat(26.0), FLOOR);
        symbol.draw(self.canvas, at, 8.0);
    }

    fn symbols(&mut self, arena: &Arena, layout: &Layout, content: &Content) {
        self.y += 14.0;
        self.entry(Symbol::Start, "The hero's start");
        self.entry(Symbol::Altar, &format!("Altars: {}", arena.altars.len()));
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

    fn spawners(&mut self, spawners: &[Spawner]) {
        self.y += 22.0;
        self.line(0.0, 23.0, "Spawners", TEXT);
        for (nth, spawner) in spawners.iter().enumerate() {
            if self.y > SIZE.y as f32 - 80.0 {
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
