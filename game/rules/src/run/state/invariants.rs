//! Checks that the parts of a loaded state agree with each other. The simulation trusts its state,
//! so whatever could make it panic or hang must be refused here, or by the types in `format`.

use super::State;
use crate::{
    arena::Arena,
    content::{Content, Grade, Grant, Locomotion},
    run::{
        AttackPhase, Card, Monster, Offer, OfferKind, Talk,
        player::{Player, build::Build},
        progression::{card::open_gains, offer::MAX_CARDS},
    },
    stored::MAX_WIDE_COUNT,
};

/// How far beyond the arena's edge a body's position is still accepted, in metres.
const MARGIN: f32 = 10.0;
/// The limit on the levels that the hero's XP and the orbs together could buy.
const MAX_LEVELS_DUE: u128 = 10_000_000;

impl State {
    /// Fails, naming the offending part, if no run of this content and arena could reach this
    /// state.
    pub(super) fn check_invariants(&self, arena: &Arena, content: &Content) -> Result<(), String> {
        let (state, Self { horde, attacks, tally, .. }) = (self, self);
        let Player { hero, build, offers, weapons, .. } = &self.player;
        let mut bodies = horde.monsters.iter().map(|it| it.position).chain([hero.position]);
        let bosses = (0..horde.monsters.len()).filter(|&at| horde.monsters[at].is_boss());
        let mut sources = weapons.shots.iter().map(|shot| shot.source);
        let checks = [
            ("a place", bodies.all(|it| it.length() <= arena.radius + MARGIN)),
            ("a monster", horde.monsters.iter().all(|it| is_monster_valid(it, state, content))),
            ("the monsters' order", horde.monsters.is_sorted_by(|a, b| a.serial < b.serial)),
            ("the list of bosses", bosses.eq(horde.bosses.iter().copied())),
            (
                "a missile",
                (attacks.missiles.iter())
                    .all(|it| it.pattern < content.monsters[it.monster].attacks.len()),
            ),
            ("a shot", sources.all(|source| source.is_valid(content))),
            ("the build", is_build_valid(build, content)),
            (
                "a cooldown",
                self.player
                    .triggers
                    .cooldowns
                    .iter()
                    .all(|it| it.attack < it.owner.attacks(content).len()),
            ),
            (
                "a merchant",
                self.player
                    .trade
                    .merchants
                    .iter()
                    .all(|it| it.wares.len() + it.mutation.iter().len() < MAX_CARDS),
            ),
            ("the offer", offers.offer.iter().all(|it| is_offer_valid(it, build, content))),
            ("the talk", is_talk_valid(&self.player, content)),
            ("the trial", state.director.trial().iter().all(|it| it.is_valid(content))),
            (
                "the tally",
                tally.kills.len() == content.monsters.iter().len()
                    && tally.damage.len() == content.artifacts.iter().len(),
            ),
            ("the XP", is_xp_valid(state)),
        ];
        let broken = checks.into_iter().find(|(_, is_valid)| !is_valid);
        broken.map_or(Ok(()), |(what, _)| Err(format!("{what} is impossible")))
    }
}

fn is_monster_valid(monster: &Monster, state: &State, content: &Content) -> bool {
    let definition = &content.monsters[monster.kind];
    monster.is_boss() == definition.is_boss()
        && [definition.movement, Locomotion::Walk].contains(&monster.locomotion)
        && monster.xp_shed <= monster.xp(content)
        && monster.attack.as_ref().is_none_or(|attack| {
            attack.pattern < definition.attacks.len()
                && (attack.phase != AttackPhase::Act || attack.ends >= state.now)
        })
}

fn is_build_valid(build: &Build, content: &Content) -> bool {
    let grants: Vec<_> = (build.owned.iter())
        .map(|it| Grant { id: content.artifacts.name(it.artifact).into(), level: it.level })
        .collect();
    Grant::resolve_all(&grants, content).is_ok()
        && build.owned.iter().all(|it| {
            it.ready.len() == it.owner().attacks(content).len()
                && it.mastery.is_none_or(|mastery| {
                    content.masteries_of(it.artifact).any(|own| own == mastery)
                })
        })
}

fn is_offer_valid(offer: &Offer, build: &Build, content: &Content) -> bool {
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
        Card::Mutation { mutation } => is_shop || !build.mutations.contains(&mutation),
        Card::Mastery { mastery } => !is_shop && build.can_master(mastery, content),
        Card::Gain { .. } => !is_shop && open_gains(build, content).contains(card),
        Card::Item { .. } | Card::Contract => is_shop,
        _ => !is_shop,
    };
    (is_shop || offer.cards.is_empty() == (offer.kind == OfferKind::Talk))
        && offer.cards.len() <= MAX_CARDS
        && offer.cards.iter().all(can_be_taken)
        && offer.has_golden_cards_last(content)
}

fn is_talk_valid(Player { offers, talk, .. }: &Player, content: &Content) -> bool {
    let is_open = offers.offer.as_ref().is_some_and(|it| it.kind == OfferKind::Talk);
    let topics = |talk: &Talk| content.characters[talk.character].topics.len();
    is_open == talk.is_some()
        && !offers.owed.contains(&OfferKind::Talk)
        && talk.iter().all(|talk| talk.topic.is_none_or(|topic| topic < topics(talk)))
}

fn is_xp_valid(state: &State) -> bool {
    let (experience, orbs) = (&state.player.experience, &state.world.orbs);
    let stolen = state.horde.thieves.iter().map(|thief| thief.xp);
    let all: u128 = orbs
        .all
        .iter()
        .map(|orb| orb.xp)
        .chain(stolen)
        .chain([experience.xp])
        .map(u128::from)
        .sum();
    experience.needed > 0
        && all <= (MAX_LEVELS_DUE * u128::from(experience.needed)).min(MAX_WIDE_COUNT.into())
}
