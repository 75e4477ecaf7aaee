//! An audit of the shipped data: what has a sound, and what has one of its own.

use super::*;
use gv_rules::{
    bot::Bot,
    content::{Asset, Attack, Delivery, Owner},
    run::Card,
};
use std::collections::{BTreeMap, BTreeSet};

fn shipped() -> Content {
    Content::load(&GameFiles::shipped()).unwrap()
}

fn sounds_of(attack: &Attack) -> impl Iterator<Item = &Asset> {
    attack.look.sound.iter().chain(&attack.look.impact_sound)
}

/// Returns each artifact and mastery, with those of its sounds that none of the others has.
fn own_sounds(content: &Content) -> Vec<(Owner, Vec<&Asset>)> {
    let all_of = |owner: Owner| {
        let of_card = match owner {
            Owner::Artifact(id) => &content.artifacts[id].sound,
            Owner::Mastery(_) => &None,
            _ => return None,
        };
        let sounds = owner.own_attacks(content).iter().flat_map(sounds_of).chain(of_card);
        Some((owner, Vec::from_iter(sounds)))
    };
    let all = Vec::from_iter(content.owners().filter_map(all_of));
    let users = |sound: &Asset| {
        all.iter().filter(|(_, sounds)| sounds.iter().any(|it| it.index == sound.index)).count()
    };
    let mut own = all.clone();
    own.iter_mut().for_each(|(_, sounds)| sounds.retain(|it| users(it) == 1));
    own
}

#[test]
fn each_artifact_and_mastery_has_a_sound_of_its_own() {
    let content = shipped();
    let lacking = own_sounds(&content).into_iter().filter(|(_, own)| own.is_empty());
    assert_eq!(Vec::from_iter(lacking.map(|(owner, _)| owner.kind_and_id(&content))), []);
}

#[test]
fn that_sound_is_heard_in_a_fight() {
    let mut harness = Harness::new();
    let content = harness.run.shared_content().clone();
    let mut unheard = Vec::new();
    for (owner, own) in own_sounds(&content) {
        let (_, id) = owner.kind_and_id(&content);
        harness.restart("ranger", &format!("give = ['{id}']\ninvulnerable = true\ncrowd = 60"));
        let Harness { run, audio: Audio { sounds, .. }, .. } = &mut harness;
        let is_own = |index: &usize| own.iter().any(|it| sounds.index_of(it) == *index);
        let is_heard = |event: &Event, run: &Run| sounds.played_for(event, run).iter().any(is_own);
        let is_found = match owner {
            Owner::Artifact(artifact) if owner.own_attacks(&content).is_empty() => {
                is_heard(&Event::Pick { card: Card::Artifact { artifact, level: 1 } }, run)
            }
            _ => {
                let mut bot = Bot::named("expert", 1).unwrap();
                (0..time::ticks(120.0)).any(|_| {
                    let events = bot.play(run).to_vec();
                    events.iter().any(|event| is_heard(event, run))
                })
            }
        };
        unheard.extend((!is_found).then_some(id));
    }
    assert!(unheard.is_empty(), "{unheard:?}");
}

#[test]
fn each_dodge_site_item_and_ending_has_a_sound_of_its_own() {
    let content = shipped();
    let path = |asset: &Option<Asset>| Some(content.assets[asset.as_ref()?.index].1.as_str());
    let dodges = content.heroes.iter().map(|(id, it)| {
        (content.heroes.name(id), path(&it.dodge.sound).or(Some("sounds/dodge.ogg")))
    });
    let sites = content.sites.iter().map(|(id, it)| (content.sites.name(id), path(&it.sound)));
    let items = content.items.iter().map(|(id, it)| (content.items.name(id), path(&it.sound)));
    let endings =
        content.arenas.iter().map(|(id, it)| (content.arenas.name(id), path(&it.ending_sound)));
    let mut users = BTreeMap::new();
    for (id, sound) in dodges.chain(sites).chain(items).chain(endings) {
        let sound = sound.unwrap_or_else(|| panic!("{id} is silent"));
        assert_eq!(users.insert(sound, id), None, "{id} shares {sound}");
    }
}

#[test]
fn every_attack_wind_up_reaction_entrance_and_death_has_a_sound() {
    let content = shipped();
    // An item's attacks come with the sound of its use.
    for owner in content.owners().filter(|it| !matches!(it, Owner::Item(_))) {
        for attack in owner.own_attacks(&content) {
            // These only add to something that is heard already, such as a dodge or a hit.
            let is_rider = matches!(attack.delivery, Delivery::Hero | Delivery::Victim);
            assert!(is_rider || sounds_of(attack).count() > 0, "{:?}", owner.kind_and_id(&content));
        }
    }
    for (id, monster) in content.monsters.iter() {
        let mut sounds = (monster.attacks.iter())
            .flat_map(|attack| [&attack.windup_sound, &attack.look.sound])
            .chain(monster.reactions.iter().map(|reaction| &reaction.sound))
            .chain(monster.boss.iter().map(|boss| &boss.entrance.sound))
            .chain([&monster.death_sound]);
        assert!(sounds.all(Option::is_some), "{}", content.monsters.name(id));
    }
}

#[test]
fn no_monster_strikes_with_a_sound_of_the_heros() {
    let content = shipped();
    let attacks = content.owners().flat_map(|owner| owner.own_attacks(&content));
    let heros = BTreeSet::from_iter(attacks.flat_map(sounds_of).map(|sound| sound.index));
    for (id, monster) in content.monsters.iter() {
        let mut sounds = monster.attacks.iter().flat_map(|attack| &attack.look.sound);
        assert!(sounds.all(|it| !heros.contains(&it.index)), "{}", content.monsters.name(id));
    }
}
