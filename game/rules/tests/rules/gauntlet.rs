//! A scripted fight in which every trigger comes and every condition holds at some time, for trying
//! the shipped mutations, masteries, blessings and heroes one by one.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    content::{Content, Owner},
    geometry::sunflower,
    replay::Save,
    run::{AttackSource, Cheat, Input, Setup},
    time::Tick,
};
use std::sync::Arc;

pub(crate) const POST_HP: f32 = 1e6;
pub(crate) const PARTNER_DAMAGE: f32 = 3.0;
const TICKS: Tick = 1_600;

/// With these stats, a figure that left one of them out would be wrong.
const PLAIN_HERO: &str = "name = 'Plain'\nradius = 0.45\n[stats]\nmax_hp = 100\nregeneration = 0.5
    max_mana = 100\nmana_regeneration = 12\nspeed = 5\npickup_radius = 2\ndodge_cost = 30
    power = 1.5\narea = 1.2\nfire_rate = 1.3\nduration = 1.25\nextra_shots = 1";

/// An artifact that brings the hits, ailments, shield and companion which others build on.
const PARTNER: &str = "name = 'Partner'\ntags = ['partner', 'burn', 'poison', 'companion']
    modifiers = [{ stat = 'critical_chance', op = 'add', value = 0.3, if.source_tags = ['partner'] }]
    [[attacks]]\ntrigger = 'start'\ntarget = 'self'\ndelivery = 'hero'\npayload.shield = 5
    [[attacks]]\ntrigger.timer.period = 0.6\ndelivery.ring.radius = 8\npayload.damage = 3
    [[attacks]]\ntrigger.timer.period = 1\nif.after = 9\nchance = 0.6\ndelivery.ring.radius = 8
    payload = { effects = ['scorch', 'venom', 'frostbite'], potency = 0.1 }
    [[attacks]]\ntrigger.timer.period = 9\nreach = 1
    delivery.companion = { radius = 0.1, hp = 99, speed = 5, interval = 9, duration = 4 }";

pub(crate) fn fixture() -> Fixture {
    let still = |lines: &str| {
        format!(
            "name = 'Still'\nrace = 'rooted'\nradius = 0.5\nspeed = 0\nscore = 1\nspawn.arenas = ['none']\n{lines}"
        )
    };
    // Both strike on tick 60 and every 120 after, whatever is done to them.
    let attacker = |action: &str| {
        still(&format!(
            "hp = {POST_HP}\nxp = 0\n[[reactions]]\ntrigger = 'about_to_die'\npayload.revive = 1
             [[attacks]]\nid = 'attack'\ndamage = 14\nrange = 100\nwindup = 1\nrecovery = 0.98
             ration = 'free'\naction.{action}"
        ))
    };
    (shipped().with("heroes/plain", PLAIN_HERO).with("artifacts/partner", PARTNER))
        .with("races/rooted", "name = 'Rooted'\ncontrol_resistance = 1")
        .with("monsters/post", still(&format!("hp = {POST_HP}\nxp = 0")))
        .with("races/plain", "name = 'Plain'")
        .with("monsters/frail", still("hp = 50\nxp = 0").replace("rooted", "plain"))
        .with("monsters/purse", still("hp = 1\nxp = 10\n[[reactions]]\ntrigger = 'about_to_die'\npayload.drops = ['coins']"))
        .with("monsters/mortar", attacker("blast = { radius = 1, centre = 'hero' }"))
        .with("monsters/sniper", attacker("shot = { radius = 0.45, length = 20, speed = 1000 }"))
}

/// The mutations, masteries, blessings and heroes of the shipped content.
pub(crate) fn perks(content: &Content) -> Vec<Owner> {
    let is_perk = |owner: &Owner| match *owner {
        Owner::Mutation(_) | Owner::Mastery(_) => true,
        Owner::Effect(id) => content.effects[id].blessing,
        Owner::Hero(id) => content.heroes.name(id) != "plain",
        Owner::Artifact(_) | Owner::Item(_) => false,
    };
    content.owners().filter(is_perk).collect()
}

/// The index of the attack in the owner's own file, if it is one of those.
pub(crate) fn own_attack(owner: Owner, source: AttackSource, content: &Content) -> Option<usize> {
    let own = &owner.attacks(content)[..owner.own_attacks(content).len()];
    own.iter().position(|it| std::ptr::eq(it, source.attack(content)))
}

/// The start of the fight, for a hero who has this perk or none.
pub(crate) fn start(
    fixture: &Fixture,
    content: &Arc<Content>,
    perk: Option<Owner>,
    seed: u64,
) -> World {
    let id = perk.map_or("", |it| it.kind_and_id(content).1);
    let hero = if let Some(Owner::Hero(_)) = perk { id } else { "plain" };
    let give = match perk {
        Some(Owner::Mutation(_) | Owner::Mastery(_)) => vec!["partner", id],
        _ => vec!["partner"],
    };
    let post = |nth| format!("{{ id = 'post', dummy = true, at = {} }},", sunflower(nth, 1.8));
    let scenario = format!(
        "give = {give:?}\ngold = 100\nxp = 100\nmonsters = [{} {{ id = 'purse', at = [0, 2.9] }},
         {{ id = 'mortar', at = [-12, 1] }}, {{ id = 'sniper', at = [-12, 3] }}]",
        String::from_iter((2..42).map(post))
    );
    let setup = Setup { hero: Some(hero.into()), ..Setup::default() };
    let mut world = fixture.clone().seed(seed).setup(setup).world_of(content.clone(), &scenario);
    if let Some(Owner::Effect(blessing)) = perk {
        let file = with_state(&save_of(&world.run, None), |state| {
            *at(state, "run.state.player.build.blessings") =
                vec![ciborium::Value::from(blessing.index() as u64)].into();
        });
        world.run = Save::open(&file, &fixture.files, Some(content)).unwrap().run;
    }
    world
}

/// Plays the fight, and calls `watch` after each tick. The hero dodges until the mana is gone, walks,
/// dodges five strikes, and then takes hits until death.
pub(crate) fn play(world: &mut World, mut watch: impl FnMut(&World)) {
    let [frail, golem] = ["frail", "golem"].map(|id| world.content().monsters.find(id).unwrap());
    while world.now() < TICKS && !world.is_over() {
        let now = world.now();
        let cheat = match now {
            119 => Some(Cheat::Heal),
            1_000 => Some(Cheat::Spawn { monster: golem, count: 1, dummy: true }),
            _ => {
                (now % 100 == 30).then_some(Cheat::Spawn { monster: frail, count: 8, dummy: false })
            }
        };
        cheat.into_iter().for_each(|cheat| _ = world.run.cheat(cheat).unwrap());
        let back = if world.hero().position.y > 1.5 { Vec2::NEG_Y } else { Vec2::Y };
        let input = match now {
            // The dodge of tick 289 is perfect only in a wider window.
            1..=80 | 175 | 289 | 415 | 535 | 655 => dodge(back),
            108..=118 => walk(Vec2::X),
            _ => Input::default(),
        };
        watch(world.hold(input, 1));
        world.log.clear();
        world.skip_offers();
    }
}
