//! The check of a state that comes from a file. The rules trust their state, so whatever could
//! make them panic or hang later must be refused here.

mod numbers;

pub(crate) use numbers::audit_numbers;

use super::{
    Card, Monster, Offer, OfferKind, Phase, Run, Snapshot, State, build::Build, offer::MOST_CARDS,
};
use crate::content::{Content, Grade, Grant};

/// Metres beyond the arena's edge at which a body is still believed.
const MARGIN: f32 = 10.0;
/// Levels that the XP in the hero's hands and on the ground could still buy.
const MOST_LEVELS_DUE: u128 = 10_000_000;

impl Snapshot {
    /// Says what no run of this content and arena could have come to.
    pub(crate) fn audit(&self, run: &Run) -> Result<(), String> {
        let (state, content) = (&self.state, run.content());
        // First, since all that follows looks ids up.
        audit_numbers(state, state.now, content)?;
        let State { hero, horde, build, dealer, arsenal, assaults, .. } = state;
        let mut bodies = horde.monsters.iter().map(|it| it.position).chain([hero.position]);
        let bosses = (0..horde.monsters.len()).filter(|&at| horde.monsters[at].lair.is_some());
        let mut sources = arsenal.shots.iter().map(|shot| shot.source);
        let verdicts = [
            ("a place", bodies.all(|it| it.length() <= run.arena.radius + MARGIN)),
            ("a monster", horde.monsters.iter().all(|it| is_monster_sound(it, state, content))),
            ("the monsters' order", horde.monsters.is_sorted_by(|a, b| a.serial < b.serial)),
            ("the list of bosses", bosses.eq(horde.bosses.iter().copied())),
            (
                "a missile",
                (assaults.missiles.iter())
                    .all(|it| it.pattern < content.monsters[it.monster].attacks.len()),
            ),
            ("a shot", sources.all(|source| source.is_sound(content))),
            ("the build", is_build_sound(build, content)),
            ("the offer", dealer.offer.iter().all(|it| is_offer_sound(it, build, content))),
            ("the trial", state.mission.iter().all(|it| it.is_sound(content))),
            ("the XP", is_xp_sound(state)),
        ];
        let unsound = verdicts.into_iter().find(|(_, is_sound)| !is_sound);
        unsound.map_or(Ok(()), |(what, _)| Err(format!("{what} is impossible")))
    }
}

fn is_monster_sound(monster: &Monster, state: &State, content: &Content) -> bool {
    let definition = &content.monsters[monster.kind];
    monster.lair.is_some() == definition.boss.is_some()
        && monster.xp_shed <= monster.xp(content)
        && monster.assault.as_ref().is_none_or(|assault| {
            assault.pattern < definition.attacks.len()
                && (assault.phase != Phase::Act || assault.ends >= state.now)
        })
}

fn is_build_sound(build: &Build, content: &Content) -> bool {
    let grants: Vec<_> = (build.owned.iter())
        .map(|it| Grant { artifact: content.artifacts.name(it.artifact).into(), level: it.level })
        .collect();
    Grant::resolve_all(&grants, content).is_ok()
        && build
            .owned
            .iter()
            .all(|it| it.ready.len() == content.artifacts[it.artifact].attacks.len())
}

fn is_offer_sound(offer: &Offer, build: &Build, content: &Content) -> bool {
    let is_shop = offer.kind == OfferKind::Shop;
    let can_be_taken = |card: &Card| match *card {
        Card::Artifact { artifact, level } => {
            let definition = &content.artifacts[artifact];
            let is_open = match (level, definition.grade) {
                (1, Grade::Combo) => build.ready_combos(content).contains(&artifact),
                (1, _) => build.has_room(definition.slot, content),
                _ => level <= content.rules.cards.top_level(definition),
            };
            !is_shop && is_open && level == build.level(artifact) + 1
        }
        Card::Item { .. } | Card::Contract => is_shop,
        _ => !is_shop,
    };
    (is_shop || !offer.cards.is_empty())
        && offer.cards.len() <= MOST_CARDS
        && offer.cards.iter().all(can_be_taken)
        && offer.has_golden_cards_last(content)
}

fn is_xp_sound(State { experience, orbs, .. }: &State) -> bool {
    let all: u128 = orbs.all.iter().map(|orb| orb.xp).chain([experience.xp]).map(u128::from).sum();
    experience.needed > 0
        && all <= (MOST_LEVELS_DUE * u128::from(experience.needed)).min(numbers::WIDEST as u128)
}
