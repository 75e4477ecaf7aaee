//! Which dummies a build is measured on, and where they stand.

use crate::{
    content::{Content, Id, Monster, Placement, Role, suggestion},
    geometry::sunflower,
};
use glam::Vec2;

/// Any more dummies would stand so far from the hero that they would despawn.
const MAX_DUMMIES: u32 = 2_000;
/// No run holds more bosses than this.
const MAX_BOSSES: u32 = 16;
/// The distance between neighbouring dummies, in metres.
const SPACING: f32 = 1.3;
/// The distance from the hero to the nearest dummy's edge, in metres.
const GAP: f32 = 1.5;
/// The farthest that a crowd's centre is from the hero, in metres. A larger crowd surrounds the
/// hero.
const MAX_CENTRE_DISTANCE: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Targets {
    /// This many dummies of the earliest melee monster.
    Crowd(u32),
    /// One dummy of the earliest boss.
    Boss,
    /// This many dummies of a monster or a boss.
    Named(Id<Monster>, u32),
}

impl Targets {
    /// Reads `N`, `boss`, `ID` or `ID:N`. It fails with a message for the user.
    pub fn parse(text: &str, content: &Content) -> Result<Self, String> {
        let count = |text: &str, most: u32| {
            let count = text.trim().parse().ok().filter(|it| (1..=most).contains(it));
            count.ok_or_else(|| format!("the count must be from 1 to {most}, not `{text}`"))
        };
        if text.trim().parse::<f64>().is_ok() {
            return count(text, MAX_DUMMIES).map(Self::Crowd);
        } else if text.trim().eq_ignore_ascii_case("boss") {
            return Ok(Self::Boss);
        }
        let (id, number) = text.split_once(':').unwrap_or((text, "1"));
        let kind = content.monsters.find(id).ok_or_else(|| {
            let hint = suggestion(id, content.monsters.names());
            format!("there is no monster or boss `{id}`{hint}")
        })?;
        let most = if content.monsters[kind].is_boss() { MAX_BOSSES } else { MAX_DUMMIES };
        Ok(Self::Named(kind, count(number, most)?))
    }

    pub fn count(self) -> u32 {
        match self {
            Self::Crowd(count) | Self::Named(_, count) => count,
            Self::Boss => 1,
        }
    }
}

/// Returns the kind of the dummies. Unless it is named, it is the boss or the melee monster that
/// appears earliest in the default arena.
pub fn dummy(targets: Targets, content: &Content) -> Result<Id<Monster>, String> {
    if let Targets::Named(kind, _) = targets {
        return Ok(kind);
    }
    let appears = |monster: &Monster| match (targets, &monster.boss) {
        (Targets::Boss, Some(boss)) => Some(boss.appears),
        (Targets::Crowd(_), None) if monster.role == Role::Melee && monster.spawn.weight > 0.0 => {
            Some(monster.spawn.from)
        }
        _ => None,
    };
    let noun = if targets == Targets::Boss { "boss" } else { "melee monster" };
    let is_elsewhere = |it: &Monster| !it.spawn.arenas.allows(&content.rules.defaults.arena);
    (content.monsters.iter().filter_map(|(id, it)| Some((id, is_elsewhere(it), appears(it)?))))
        .min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))
        .map(|(kind, ..)| kind)
        .ok_or_else(|| format!("the content has no {noun} to make a dummy of"))
}

/// Places the dummies in a round crowd on the hero's right.
pub(super) fn dummies(targets: Targets, content: &Content) -> Result<Vec<Placement>, String> {
    let (kind, count) = (dummy(targets, content)?, targets.count());
    let edge = sunflower(count.saturating_sub(1), SPACING).length();
    let middle = Vec2::X * (GAP + content.monsters[kind].radius + edge).min(MAX_CENTRE_DISTANCE);
    let dummy = |nth| Placement {
        id: content.monsters.name(kind).into(),
        at: (middle + sunflower(nth, SPACING)).into(),
        count: 1,
        dummy: true,
    };
    Ok((0..count).map(dummy).collect())
}
