//! The range of each single number. A field that isn't named here gets one that is far above real
//! play, and far below overflow.

use crate::{
    content::{self, Content, Id},
    leaves::{self, Leaf, Place},
    run::arsenal::MOST_SHOTS,
    scenario::MOST_MONSTERS,
    time::Tick,
};
use serde::Serialize;
use std::ops::Range;

pub(super) const WIDEST: i128 = 1 << 56;
const LARGEST_COUNT: i128 = 1 << 31;
const LARGEST_REAL: f64 = 1e12;
const LARGEST_TOTAL: f64 = 1e30;
const LONGEST_TEXT: usize = 1_000;

/// `now` is the tick before which all that has happened must lie.
pub(crate) fn audit_numbers(
    value: &impl Serialize,
    now: Tick,
    content: &Content,
) -> Result<(), String> {
    let (mut impossible, mut ids) = (None, None);
    leaves::visit(value, |place, leaf| {
        let is_whole_sound = |number, largest| {
            whole_range(place, now.into(), content).unwrap_or(0..largest).contains(&number)
        };
        let is_sound = match (leaf, ids.take()) {
            (Leaf::Wrapper(name), _) => {
                ids = catalog_size(name, content);
                true
            }
            (Leaf::Count(id), Some(size)) => (id as usize) < size,
            (Leaf::Count(number), None) => is_whole_sound(number.into(), LARGEST_COUNT),
            (Leaf::Wide(number), _) => is_whole_sound(number, WIDEST),
            (Leaf::Real(number), _) => is_real_sound(place, number),
            (Leaf::Length(length), _) => is_length_sound(place, length, content),
            (Leaf::Text(text), _) => text.len() <= LONGEST_TEXT,
            (Leaf::Case(_), _) => true,
        };
        if !is_sound {
            impossible.get_or_insert(place);
        }
    });
    impossible.map_or(Ok(()), |(owner, field)| Err(format!("`{owner}.{field}` is out of range")))
}

/// For the name of an id's type. An id of a kind that isn't listed is never believed.
fn catalog_size(name: &str, content: &Content) -> Option<usize> {
    fn entry<T>(catalog: &content::Catalog<T>) -> (&'static str, usize) {
        (Id::<T>::type_name(), catalog.iter().len())
    }
    let sizes = [
        entry(&content.monsters),
        entry(&content.artifacts),
        entry(&content.effects),
        entry(&content.heroes),
        entry(&content.items),
        entry(&content.modes),
        entry(&content.surges),
        entry(&content.trials),
    ];
    let listed = sizes.into_iter().find(|(kind, _)| *kind == name).map(|(_, size)| size);
    listed.or(name.contains("::Id<").then_some(0))
}

fn whole_range(place: Place, now: i128, content: &Content) -> Option<Range<i128>> {
    let rules = &content.rules;
    let elites = rules.elites.as_ref();
    Some(match place {
        // These wrap, saturate or are only compared.
        ("ChaCha8Rng", _)
        | ("Monster", "ready")
        | ("Tally", "scores")
        | ("Setup", "seed")
        | (_, "cast" | "casts" | "charged" | "throws" | "elites" | "gold" | "at_victory")
        | ("Progress", "count") => 0..i128::MAX,
        ("State", "now") => 0..LARGEST_COUNT / 2,
        ("Shot", "began") => 0..now,
        (_, "began" | "born" | "first_hit" | "last_hit") => 0..now + 1,
        ("Experience", "level") => 1..LARGEST_COUNT,
        (_, "level") => 1..i128::from(rules.cards.levels.max(rules.cards.combo_levels)) + 1,
        ("Motion", "turn") | ("Contract", "perfect_dodges_left") => 1..LARGEST_COUNT,
        (_, "rerolls" | "banishes" | "stacks" | "volleys_left") => 0..1_001,
        ("Patch", "rule") => 0..rules.ground.len() as i128,
        ("Monster", "affix") => 0..elites.map_or(0, |it| it.affixes.len() as i128),
        ("Monster", "worth") => 0..i128::from(elites.map_or(1, |it| it.worth.max(1))) + 1,
        ("Spawning", "held") => 0..i128::from(MOST_MONSTERS) + 1,
        _ => return None,
    })
}

fn is_real_sound(place: Place, number: f64) -> bool {
    let range = match place {
        // Whatever these come to is capped where it does harm.
        ("Monster", "power") | ("Missile", "damage") | (_, "potency" | "boost") => {
            0.0..=f64::INFINITY
        }
        ("Score", _) | ("Tally", "damage") => -LARGEST_TOTAL..=LARGEST_TOTAL,
        (_, "facing" | "heading" | "direction") => -1.01..=1.01,
        ("Stats", _)
        | (_, "radius" | "half_width" | "half_angle" | "length" | "range" | "speed") => {
            0.0..=LARGEST_REAL
        }
        _ => -LARGEST_REAL..=LARGEST_REAL,
    };
    range.contains(&number)
}

fn is_length_sound(place: Place, length: usize, content: &Content) -> bool {
    match place {
        ("Tally", "kills") => length == content.monsters.iter().len(),
        ("Tally", "damage") => length == content.artifacts.iter().len(),
        ("Tally" | "Dealer" | "Orbs", _) | (_, "monsters" | "struck" | "spills" | "inputs") => {
            length <= 2_000_000
        }
        ("Arsenal", "shots") => length <= MOST_SHOTS,
        ("Trade", "bag") => length <= 3,
        ("Merchant", "wares") => length <= 4,
        ("Arena", _) => length <= 2_000,
        _ => length <= 10_000,
    }
}
