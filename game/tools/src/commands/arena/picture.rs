//! An arena from above, as the camera faces it, with a legend.

use super::sheet::{Ink, Sheet};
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
const MIDDLE: Vec2 = Vec2::splat(SIZE.y as f32 / 2.0);
const MARGIN: f32 = 28.0;
const LEGEND: f32 = SIZE.y as f32 + 8.0;
const GRID_METRES: f32 = 10.0;

const NIGHT: Ink = [20, 31, 30, 255];
const PALE: Ink = [240, 244, 238, 255];
const SOFT: Ink = [158, 175, 168, 255];
const FLOOR: Ink = [176, 208, 140, 255];

/// What is drawn, alike on the map and in the legend.
#[derive(Clone, Copy)]
enum Mark {
    Start,
    Altar,
    Burrow,
    SpawnRing,
    Exclusion,
    Ground(Ink),
    Prop(Collision),
}

impl Mark {
    /// The `radius` is that of a mark with a true size.
    fn draw(self, sheet: &mut Sheet, at: Vec2, radius: f32) {
        let mut pin = |corners, size: f32, ink| {
            sheet.polygon(at, size + 3.0, corners, NIGHT);
            sheet.polygon(at, size, corners, ink);
        };
        match self {
            Self::Start => pin(32, 6.0, [70, 160, 255, 255]),
            Self::Altar => pin(4, 9.0, [255, 208, 70, 255]),
            Self::Burrow => pin(3, 9.0, [255, 100, 80, 255]),
            Self::SpawnRing => sheet.dashed_ring(at, radius, 2.0, [200, 40, 30, 255]),
            Self::Exclusion => {
                sheet.disc(at, radius, [244, 234, 200, 170]);
                sheet.dashed_ring(at, radius, 6.0, [120, 100, 60, 255]);
            }
            Self::Ground(ink) => {
                sheet.disc(at, radius, NIGHT);
                sheet.disc(at, radius - 1.0, ink);
            }
            Self::Prop(Collision::None) => sheet.disc(at, radius, [146, 186, 112, 255]),
            Self::Prop(Collision::Large) => sheet.disc(at, radius, [28, 82, 56, 255]),
            Self::Prop(_) => sheet.disc(at, radius, [140, 92, 54, 255]),
        }
    }
}

pub(super) fn draw(
    arena: &Arena,
    layout: &Layout,
    content: &Content,
    seed: u64,
) -> Option<RgbaImage> {
    let mut sheet = Sheet::new(SIZE, NIGHT)?;
    map(&mut sheet, arena, layout, content);
    // Whatever reaches past the map's square stays out of the legend.
    sheet.block(Vec2::new(SIZE.y as f32, 0.0), SIZE.as_vec2(), NIGHT);
    let mut legend = Legend { sheet: &mut sheet, y: 16.0 };
    legend.line(0.0, 38.0, &arena.id, PALE);
    legend.line(0.0, 19.0, &format!("Seed {seed}"), SOFT);
    legend.line(0.0, 19.0, &format!("Radius {} m, grid {GRID_METRES} m", arena.radius), SOFT);
    legend.marks(arena, layout, content);
    legend.spawners(&arena.spawners);
    sheet.finish()
}

fn map(sheet: &mut Sheet, arena: &Arena, layout: &Layout, content: &Content) {
    let scale = (MIDDLE.x - MARGIN) / arena.radius;
    let place = |position: Vec2| MIDDLE + position * scale;
    sheet.disc(MIDDLE, arena.radius * scale, FLOOR);
    let mut mark = |mark: Mark, at, radius: f32| mark.draw(sheet, place(at), radius * scale);
    arena.exclusions.iter().for_each(|it| mark(Mark::Exclusion, it.position, it.radius));
    arena.ground.iter().for_each(|it| mark(ground(&it.tag, content), it.position, it.radius));
    for prop in layout.props.iter().rev() {
        mark(Mark::Prop(prop.collision), prop.position, prop.radius);
    }
    if arena.spawners.iter().any(|it| it.burrow.is_none()) {
        mark(Mark::SpawnRing, arena.start, content.rules.horde.spawn_near);
        mark(Mark::SpawnRing, arena.start, content.rules.horde.spawn_far);
    }
    grid(sheet, arena.radius, scale);
    Mark::Start.draw(sheet, place(arena.start), 0.0);
    arena.altars.iter().for_each(|&at| Mark::Altar.draw(sheet, place(at), 0.0));
    for (number, spawner) in (1..).zip(&arena.spawners) {
        let Some(at) = spawner.burrow.map(place) else { continue };
        Mark::Burrow.draw(sheet, at, 0.0);
        sheet.write(at + Vec2::new(11.0, 2.0), f32::MAX, 20.0, &format!("{number}"), NIGHT);
    }
}

/// With x along the bottom and z down the left, in metres.
fn grid(sheet: &mut Sheet, radius: f32, scale: f32) {
    const FAINT: Ink = [20, 31, 30, 34];
    let lines = (radius / GRID_METRES) as i32;
    for line in -lines..=lines {
        let metres = line as f32 * GRID_METRES;
        let along = (MIDDLE.x + metres * scale).floor();
        sheet.block(Vec2::new(along, 0.0), Vec2::new(1.0, 2.0 * MIDDLE.y), FAINT);
        sheet.block(Vec2::new(0.0, along), Vec2::new(2.0 * MIDDLE.x, 1.0), FAINT);
        if line % (1 + lines / 10) == 0 {
            let words =
                if line == 0 { "0".into() } else { format!("{metres}").replace('-', "−") };
            let start = along - sheet.width_of(14.0, &words) / 2.0;
            sheet.write(Vec2::new(start, 2.0 * MIDDLE.y - 8.0), f32::MAX, 14.0, &words, SOFT);
            sheet.write(Vec2::new(4.0, along + 4.0), f32::MAX, 14.0, &words, SOFT);
        }
    }
    sheet.write(Vec2::new(4.0, 14.0), f32::MAX, 16.0, "z", PALE);
    sheet.write(2.0 * MIDDLE - Vec2::new(12.0, 8.0), f32::MAX, 16.0, "x", PALE);
}

/// In the colour that the game gives it.
fn ground(tag: &str, content: &Content) -> Mark {
    let rule = content.rules.ground_of(tag);
    let [r, g, b] = rule.map_or([1.0; 3], |rule| rule.colour.0).map(|it| (it * 255.0) as u8);
    Mark::Ground([r, g, b, 255])
}

struct Legend<'a> {
    sheet: &'a mut Sheet,
    /// The baseline of the last line.
    y: f32,
}

impl Legend<'_> {
    fn line(&mut self, indent: f32, size: f32, words: &str, ink: Ink) {
        self.y += size + 2.0;
        self.sheet.write(Vec2::new(LEGEND + indent, self.y), SIZE.x as f32 - 6.0, size, words, ink);
    }

    fn entry(&mut self, mark: Mark, words: &str) {
        self.y += 9.0;
        self.line(38.0, 19.0, words, PALE);
        let at = Vec2::new(LEGEND + 14.0, self.y - 5.0);
        self.sheet.block(at - 13.0, Vec2::splat(26.0), FLOOR);
        mark.draw(self.sheet, at, 8.0);
    }

    fn marks(&mut self, arena: &Arena, layout: &Layout, content: &Content) {
        self.y += 14.0;
        self.entry(Mark::Start, "The hero's start");
        self.entry(Mark::Altar, &format!("Altars: {}", arena.altars.len()));
        self.entry(Mark::Burrow, "A spawner's burrow");
        self.entry(Mark::SpawnRing, "Spawn ring; it follows the hero");
        self.entry(Mark::Exclusion, "Kept free of props");
        for tag in arena.ground.iter().map(|it| &it.tag).collect::<BTreeSet<_>>() {
            self.entry(ground(tag, content), &format!("Ground tagged {tag}"));
        }
        for (collision, words) in [
            (Collision::Large, "Large props, which stop shots"),
            (Collision::Small, "Small solid props"),
            (Collision::None, "Props to walk through"),
        ] {
            let count = layout.props.iter().filter(|it| it.collision == collision).count();
            self.entry(Mark::Prop(collision), &format!("{words}: {count}"));
        }
    }

    fn spawners(&mut self, spawners: &[Spawner]) {
        self.y += 22.0;
        self.line(0.0, 23.0, "Spawners", PALE);
        for (nth, spawner) in spawners.iter().enumerate() {
            if self.y > SIZE.y as f32 - 80.0 {
                return self.line(0.0, 19.0, &format!("and {} more", spawners.len() - nth), SOFT);
            }
            self.y += 5.0;
            self.line(0.0, 19.0, &format!("{}  {}", nth + 1, spawner.name), PALE);
            self.line(15.0, 17.0, &in_words(spawner), SOFT);
        }
    }
}

fn in_words(Spawner { draws, from, until, rate, burrow, .. }: &Spawner) -> String {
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
