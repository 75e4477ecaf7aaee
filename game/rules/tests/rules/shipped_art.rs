//! Everything in the real `data/` folder has its own art, with no fallback to a ball or to `idle`.

use crate::world::*;
use gv_rules::content::{Asset, Content};
use serde_json::Value;
use std::{collections::BTreeMap, fs};

fn path<'c>(content: &'c Content, owner: &str, asset: &Option<Asset>) -> &'c str {
    let asset = asset.as_ref().unwrap_or_else(|| panic!("{owner} lacks a model or an icon"));
    &content.assets[asset.index].1
}

fn assert_none_shared(content: &Content, assets: &[(&String, &Option<Asset>)]) {
    let mut owners = BTreeMap::new();
    for (owner, asset) in assets {
        let path = path(content, owner, asset);
        assert_eq!(owners.insert(path, owner), None, "{owner} shares {path}");
    }
}

fn assert_has_clips(model: &str, own: &[&str]) {
    // A `.glb` has its JSON after 20 bytes of headers, and then binary data.
    let bytes = fs::read(format!("../../data/{model}")).unwrap();
    let mut values = serde_json::Deserializer::from_slice(&bytes[20..]).into_iter::<Value>();
    let document = values.next().unwrap().unwrap();
    let clips = document["animations"].as_array().unwrap();
    for name in ["idle", "move", "hit", "death"].iter().chain(own) {
        assert!(clips.iter().any(|clip| clip["name"] == *name), "{model} lacks the clip {name}");
    }
}

#[test]
fn every_hero_monster_artifact_blessing_and_item_has_an_icon_of_its_own() {
    let content = shipped().content();
    let blessings = content.effects.iter().filter(|(_, it)| it.blessing);
    let mut icons: Vec<_> = blessings.map(|(_, it)| (&it.name, &it.icon)).collect();
    icons.extend(content.heroes.iter().map(|(_, it)| (&it.name, &it.icon)));
    icons.extend(content.monsters.iter().map(|(_, it)| (&it.name, &it.icon)));
    icons.extend(content.artifacts.iter().map(|(_, it)| (&it.name, &it.icon)));
    icons.extend(content.items.iter().map(|(_, it)| (&it.name, &it.icon)));
    icons.extend(content.sites.iter().map(|(_, it)| (&it.name, &it.icon)));
    assert_none_shared(&content, &icons);
}

#[test]
fn every_hero_monster_prop_and_drop_has_a_model_of_its_own() {
    let content = shipped().content();
    let drops = content.items.iter().filter(|(_, it)| it.drop_weight > 0.0);
    let mut models: Vec<_> = drops.map(|(_, it)| (&it.name, &it.look.model)).collect();
    models.extend(content.heroes.iter().map(|(_, it)| (&it.name, &it.look.model)));
    models.extend(content.monsters.iter().map(|(_, it)| (&it.name, &it.look.model)));
    models.extend(content.props.iter().map(|(_, it)| (&it.name, &it.look.model)));
    models.extend(
        content
            .sites
            .iter()
            .flat_map(|(_, it)| [(&it.name, &it.look.model), (&it.name, &it.used_model)]),
    );
    assert_none_shared(&content, &models);
}

#[test]
fn heroes_and_monsters_have_a_clip_for_all_that_they_do() {
    let content = shipped().content();
    for (_, hero) in content.heroes.iter() {
        assert_has_clips(path(&content, &hero.name, &hero.look.model), &["dodge"]);
    }
    for (_, monster) in content.monsters.iter() {
        let mut own: Vec<_> = monster.attacks.iter().map(|it| it.clip()).collect();
        own.extend(monster.boss.iter().map(|boss| boss.entrance.clip.as_str()));
        let phases = || monster.boss.iter().flat_map(|boss| &boss.phases);
        own.extend(phases().map(|phase| phase.entrance.clip.as_str()));
        for model in
            phases().map(|it| &it.model).filter(|it| it.is_some()).chain([&monster.look.model])
        {
            assert_has_clips(path(&content, &monster.name, model), &own);
        }
    }
}
