//! Any one number in the shipped content, set to an extreme, is either rejected by name or plays.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    arena::Fixture as Placed,
    content::{Artifact, Content, Scenario},
    run::{Choice, Setup},
};
use std::{ops::Range, panic, sync::Arc};
use toml::de::{DeTable, DeValue};

/// Each number in a TOML text: the key that it stands under, and its bytes.
pub(crate) fn numbers(text: &str) -> Vec<(String, Range<usize>)> {
    fn find(key: &str, value: &toml::Spanned<DeValue>, found: &mut Vec<(String, Range<usize>)>) {
        match value.get_ref() {
            DeValue::Integer(_) | DeValue::Float(_) => found.push((key.into(), value.span())),
            DeValue::Array(items) => items.iter().for_each(|item| find(key, item, found)),
            DeValue::Table(table) => {
                table.iter().for_each(|(key, it)| find(key.get_ref(), it, found))
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    for (key, value) in DeTable::parse(text).unwrap().get_ref() {
        find(key.get_ref(), value, &mut found);
    }
    found
}

/// A short fight in which the definition of this kind and id takes part.
fn fight_for(kind: &str, id: &str, content: &Content) -> String {
    let causes = |artifact: &Artifact| {
        let mut effects = artifact.attacks.iter().flat_map(|attack| &attack.payload.effects);
        effects.any(|effect| content.effects.name(effect.id()) == id)
    };
    let give = match kind {
        "content/artifacts" | "content/masteries" | "content/mutations" => Some(id),
        _ => (content.artifacts.iter().find(|(_, artifact)| causes(artifact)))
            .map(|(artifact, _)| content.artifacts.name(artifact)),
    };
    let mut give = vec![give.unwrap_or("shark_shot")];
    give.extend((kind == "content/mutations").then_some("shark_shot"));
    let has_props =
        matches!(kind, "content" | "content/props" | "content/heroes" | "content/traps");
    let monsters =
        content.monsters.names().enumerate().map(|(nth, id)| (id, 3.0, nth as f32 * 2.0));
    format!(
        "spawners = true\nprops = {has_props}\ninvulnerable = true\nxp = 20\ngive = {give:?}\n{}",
        place(&Vec::from_iter(monsters))
    )
}

/// Plays what the file at `path` defines, for a few seconds or, if `at_length`, for minutes.
fn play(fixture: &Fixture, content: Arc<Content>, path: &str, at_length: bool) {
    let (kind, id) = path.trim_end_matches(".toml").rsplit_once('/').unwrap();
    let (mut scenario, mut setup, mut fixture) =
        (fight_for(kind, id, &content), Setup::default(), fixture.clone());
    let mut seconds = if kind == "content/bosses" { 15 } else { 4 };
    match kind {
        "content/heroes" => setup.hero = Some(id.into()),
        "content/modes" => setup.mode = Some(id.into()),
        "content/arenas" => fixture.arena.id = id.into(),
        "content/sites" => {
            scenario += &format!("gold = 99\nsites = [{{ id = '{id}', at = [0, -2.5] }}]\n");
        }
        "content/traps" => fixture.arena.traps.push(Placed::new(id, Vec2::ZERO)),
        "content/trials" => {
            fixture.arena.id = content.trials[content.trials.find(id).unwrap()].arena.clone();
            (scenario, setup.trial) = ("invulnerable = true".into(), Some(id.into()));
        }
        _ => {}
    }
    if at_length {
        let is_slow_to_show =
            ["content", "content/trials", "content/events", "content/modes", "content/items"];
        seconds = if is_slow_to_show.contains(&kind) { 250 } else { 20 };
        setup.tier = content.rules.danger.tiers.len() as u32;
    }
    if Scenario::load("", scenario.as_bytes(), &content).is_ok() {
        let mut world = fixture.setup(setup).world_of(content, &scenario).played_by("expert");
        world.choose(Choice::Interact).play(seconds * 60).assert_invariants();
        assert!(!serde_json::to_string(&world.report()).unwrap().contains("null"));
    }
}

/// Tries the extremes on every `every`th number. Returns how many played, and how many were
/// rejected.
fn try_extremes(extremes: &[&str], every: usize, at_length: bool) -> (u32, u32) {
    let (mut fixture, mut played, mut refused, mut failures) = (shipped(), 0, 0, Vec::new());
    // The arena is small, since scattering props in a large one would take most of the time.
    fixture.arena.radius = 36.0;
    let is_content = |path: &&String| path.starts_with("content/") && path.ends_with(".toml");
    let paths = Vec::from_iter(fixture.files.keys().filter(is_content).cloned());
    // What most files don't link to is loaded only where it is needed, which saves half the time.
    let all = fixture.files.clone();
    let optional = ["masteries", "mutations", "arenas", "sites", "traps", "events"];
    let is_optional = |path: &str, text: &[u8]| {
        let is_local =
            String::from_utf8_lossy(text).contains("arenas = [") && !path.contains("/props/");
        is_local || optional.iter().any(|it| path.starts_with(&format!("content/{it}/")))
    };
    let mut core = all.clone();
    core.retain(|path, text| !is_optional(path, text));
    let mut turns = (0..every).cycle();
    for path in paths {
        let text = String::from_utf8(all[&path].clone()).unwrap();
        fixture.files = core.clone();
        fixture.files.insert(path.clone(), text.clone().into());
        if Content::load(&fixture.files).is_err() {
            fixture.files = all.clone();
        }
        for (key, range) in numbers(&text) {
            for extreme in extremes.iter().filter(|_| turns.next() == Some(0)) {
                let changed = [&text[..range.start], extreme, &text[range.end..]].concat();
                fixture.files.insert(path.clone(), changed.into());
                let line = text[..range.start].lines().count();
                let case = format!("{path}:{line}: `{key}` set to {extreme}");
                match Content::load(&fixture.files) {
                    Ok(content) => {
                        let fight = || play(&fixture, Arc::new(content), &path, at_length);
                        failures.extend(
                            panic::catch_unwind(panic::AssertUnwindSafe(fight)).err().map(|_| case),
                        );
                        played += 1;
                    }
                    Err(diagnostics) => {
                        // A number that is invalid by itself must be named. One that only conflicts
                        // with another may be reported at that other.
                        let is_alone_wrong = ["nan", "1e30"].contains(extreme);
                        let is_told = diagnostics.iter().any(|it| match is_alone_wrong {
                            true => {
                                (&it.file, it.line) == (&path, Some(line))
                                    && it.message.contains(&key)
                            }
                            false => it.line.is_some(),
                        });
                        failures.extend((!is_told).then(|| format!("{case}: {diagnostics:?}")));
                        refused += 1;
                    }
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
    (played, refused)
}

#[test]
fn any_one_number_set_to_zero_or_a_billion_is_refused_or_plays() {
    let (played, refused) = try_extremes(&["0", "1e9"], 1, false);
    assert!(played > 100 && refused > 100, "{played} played and {refused} were refused");
}

#[test]
fn a_sample_of_numbers_set_to_nan_a_negative_or_1e30_is_refused_by_name_or_plays() {
    let (played, refused) = try_extremes(&["nan", "-1", "1e30", "-1e9"], 9, false);
    assert!(played > 3 && refused > 100, "{played} played and {refused} were refused");
}

#[test]
#[ignore = "takes minutes"]
fn every_number_set_to_any_extreme_is_refused_by_name_or_plays_at_length() {
    let (played, refused) = try_extremes(&["nan", "0", "-1", "1e9", "1e30"], 1, true);
    println!("{played} played and {refused} were refused");
}
