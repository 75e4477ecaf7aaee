//! Small worlds, built from TOML text.

/// Makes a predicate for events that match a pattern: `is!(Dodge)`, `is!(HeroHit { .. })`.
macro_rules! is {
    ($($pattern:tt)*) => {
        |event: &gv_rules::run::Event| matches!(event, gv_rules::run::Event::$($pattern)*)
    };
}

mod fixture;
mod grammar;
mod invariants;
mod play;
mod shapes;

pub(crate) use fixture::{Fixture, extended, shipped, small};
pub(crate) use grammar::{MORTAR, ON_HERO, PULSE};
pub(crate) use play::World;
pub(crate) use shapes::{keep, wall};

use glam::Vec2;
use gv_rules::{
    arena::{Arena, Draw, Exclusion, ExclusionKind, Spawner},
    content::Role,
    run::Input,
};

#[track_caller]
pub(crate) fn assert_near(actual: impl Into<f64>, expected: f64, margin: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= margin, "{actual} is not {expected} ± {margin}");
}

pub(crate) fn arena() -> Arena {
    let altars = [0.0_f32, 120.0, 240.0].map(|it| Vec2::from_angle(it.to_radians()) * 35.0);
    let around_altar = |position| Exclusion { kind: ExclusionKind::Altar, position, radius: 12.0 };
    let start = Exclusion { kind: ExclusionKind::Player, position: Vec2::ZERO, radius: 6.0 };
    Arena {
        id: "forest".into(),
        radius: 70.0,
        spawners: vec![
            spawner(Role::Melee, 1.2, 0.0),
            spawner(Role::Bomber, 0.12, 45.0),
            spawner(Role::Ranged, 0.12, 30.0),
        ],
        altars: altars.into(),
        exclusions: altars.map(around_altar).into_iter().chain([start]).collect(),
        ..Arena::default()
    }
}

pub(crate) fn spawner(role: Role, rate: f32, from: f32) -> Spawner {
    let name = format!("{role:?}");
    Spawner { name, draws: Draw::Role(role), from, until: None, rate, burrow: None }
}

/// A scenario's line that places one monster for each `(id, x, z)`.
pub(crate) fn place(monsters: &[(&str, f32, f32)]) -> String {
    let entries: String =
        monsters.iter().map(|(id, x, z)| format!("{{ id = '{id}', at = [{x}, {z}] }},")).collect();
    format!("monsters = [{entries}]\n")
}

pub(crate) fn walk(movement: Vec2) -> Input {
    Input { movement, ..Input::default() }
}

pub(crate) fn dodge(movement: Vec2) -> Input {
    Input { movement, aim: None, dodge: true }
}
