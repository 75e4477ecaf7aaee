//! Tests that the profiles of released versions open with nothing lost.

use super::*;
use crate::home::profile::FILE;
use serde_json::Value;
use std::io::{Read, Write};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/samples/{name}.gvprofile"))
}

fn home_with(name: &str) -> (TempDir, PlayerFolder) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample(name), folder.path().join(FILE)).unwrap();
    let mut home = open(&folder);
    assert_eq!(kinds(&mut home), []);
    (folder, home)
}

/// Reads a profile as plain JSON, without the game's own types.
fn stored(path: &Path) -> Value {
    let mut text = String::new();
    flate2::read::GzDecoder::new(fs::File::open(path).unwrap()).read_to_string(&mut text).unwrap();
    serde_json::from_str(text.lines().nth(1).unwrap()).unwrap()
}

/// Whether `new` holds every value that `old` does.
fn contains(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| contains(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            old.iter().all(|old| new.iter().any(|new| contains(new, old)))
        }
        _ => new == old,
    }
}

/// Moves each tally of the first two formats to its key among the totals, which holds no zeros.
fn move_tallies(progress: &mut Value) {
    let fields = progress.as_object_mut().unwrap();
    let (Some(lifetime), Some(trials)) =
        (fields.remove("lifetime"), fields.remove("finished_trials"))
    else {
        return;
    };
    let mut totals = serde_json::Map::new();
    for (key, value) in lifetime.as_object().unwrap() {
        let kind = if key == "kills" { "monsters" } else { "artifacts" };
        match value.as_object() {
            Some(counts) => totals
                .extend(counts.iter().map(|(id, it)| (format!("{key}/{kind}/{id}"), it.clone()))),
            None if key == "ticks" => {
                _ = totals.insert("seconds".into(), (value.as_u64().unwrap() / 60).into())
            }
            None => _ = totals.insert(key.clone(), value.clone()),
        }
    }
    let trials = trials.as_array().unwrap().iter();
    totals.extend(trials.map(|id| (format!("trials/trials/{}", id.as_str().unwrap()), 1.into())));
    totals.retain(|_, count| count != 0);
    fields.insert("totals".into(), totals.into());
}

#[test]
fn every_value_of_every_sample_survives_being_written_again() {
    for name in ["format-1", "format-2", "format-3"] {
        let (folder, mut home) = home_with(name);
        home.mark_tutorial_offered();
        let (mut old, new) = (stored(&sample(name)), stored(&folder.path().join(FILE)));
        // A table may have been split, so each row is looked for under its old key.
        for table in old.as_object_mut().unwrap().remove("tables").unwrap().as_array().unwrap() {
            for row in table["rows"].as_array().unwrap() {
                let wanted = serde_json::json!([{ "key": table["key"], "rows": [row] }]);
                assert!(contains(&new["tables"], &wanted), "{name}: {wanted}");
            }
        }
        move_tallies(&mut old);
        if old["modded"].is_object() {
            move_tallies(&mut old["modded"]);
        }
        assert!(contains(&new, &old), "{name}: {old} became {new}");
        assert_eq!(open(&folder).profile(), home.profile());
    }
}

#[test]
fn the_first_formats_progress_is_the_ordinary_one() {
    let profile = home_with("format-1").1.profile().clone();
    let Profile { name, ordinary, modded, .. } = &profile;
    assert_eq!((name.as_str(), ordinary.gold, ordinary.highest_tier), ("다람쥐", 35, 1));
    assert!(profile.was_tutorial_offered && ordinary.has_finished_trial("tutorial"));
    assert!(ordinary.has(&Unlock::Hero("ranger".into()), &Game::new().content));
    assert_eq!((ordinary.totals.total(Counter::Runs), profile.tables.len(), modded), (3, 4, &None));
    assert_eq!(profile.rows(&standard(League::Ordinary, 0))[0].score, 1_000);
}

fn folder_of_first_format(profile: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = fs::File::create(folder.path().join(FILE)).unwrap();
    let mut packer = flate2::write::GzEncoder::new(file, Default::default());
    writeln!(packer, "{}\n{profile}", serde_json::json!({ "kind": "profile", "format": 1 }))
        .unwrap();
    packer.finish().unwrap();
    folder
}

#[test]
fn an_old_score_proves_the_combos_that_it_held_together() {
    let (game, combos) = (Game::of(GameFiles::shipped()), ["crow_storm", "nine_tails", "stampede"]);
    let has_feat = |held: usize| {
        let mut old = stored(&sample("format-1"));
        combos.iter().for_each(|id| old["lifetime"]["artifacts"][id] = 1.into());
        old["tables"][0]["rows"][0]["build"] = combos[..held].into();
        earned(&open(&folder_of_first_format(&old)), &game, false).contains(&"perfect_storm")
    };
    assert_eq!([2, 3].map(has_feat), [false, true]);
}

#[test]
fn a_table_of_the_first_format_is_split_by_arena() {
    let mut old = stored(&sample("format-1"));
    let tables = old["tables"].as_array_mut().unwrap();
    let key = serde_json::to_value(standard(League::Ordinary, 0)).unwrap();
    let rows = &mut tables.iter_mut().find(|it| contains(&key, &it["key"])).unwrap()["rows"];
    let (in_forest, mut row) = (rows.as_array().unwrap().len(), rows[0].clone());
    row["arena"] = "swamp".into();
    rows.as_array_mut().unwrap().push(row);
    let folder = folder_of_first_format(&old);
    let (home, mut swamp) = (open(&folder), standard(League::Ordinary, 0));
    if let Board::Mode { arena, .. } = &mut swamp.board {
        *arena = "swamp".into();
    }
    let count = |key: &TableKey| home.profile().rows(key).len();
    assert_eq!((count(&standard(League::Ordinary, 0)), count(&swamp)), (in_forest, 1));
}

#[test]
fn the_second_format_has_modded_progress() {
    let (_folder, home) = home_with("format-2");
    let gold = [false, true].map(|is_modded| home.profile().progress(is_modded).gold);
    assert_eq!(gold, [35, 30]);
}

#[test]
fn a_profile_of_the_first_release_has_the_feats_that_it_proves_and_its_scores_are_marked() {
    let ((_folder, home), game) = (home_with("format-1"), Game::of(GameFiles::shipped()));
    let wanted =
        ["back_on_your_feet", "first_dawn", "first_morning", "stone_breaker", "the_same_morning"];
    assert_eq!(earned(&home, &game, false), wanted);
    assert!(home.profile().ordinary.has(&Unlock::Hero("wrestler".into()), &game.content));
    assert_eq!(home.profile().ordinary.unannounced_feats(&game.content).len(), wanted.len());
    assert!(home.profile().tables.iter().flat_map(|it| &it.rows).all(|row| row.rules == 1));
}

#[test]
fn the_third_format_has_feats_and_outfits() {
    let ((_folder, home), game) = (home_with("format-3"), Game::new());
    assert_eq!(earned(&home, &game, false), ["slayer", "swift", "twice"]);
    assert_eq!(home.profile().ordinary.unannounced_feats(&game.content).len(), 2);
}

#[test]
#[ignore = "writes the sample of a new format"]
fn write_sample_profile() {
    let (mut game, (_folder, mut home)) = (Game::new(), home_with("format-2"));
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    play(&mut run, 70);
    home.finish_run(&mut run_handle, &run);
    home.mark_announced(vec!["swift".into()], false);
    home.wear("ranger", Some("robe"), false);
    let _mod = game.files.write_in(
        tempfile::tempdir().unwrap(),
        "content/races/ooze.toml",
        "name = 'Ooze'",
    );
    let game = Game::of(game.files);
    let (mut run_handle, mut run) = game.begin(&home, Setup { tier: 1, ..Setup::default() });
    play(&mut run, 600);
    pick(&mut run, Card::KeepGoing);
    play(&mut run, Tick::MAX);
    home.finish_run(&mut run_handle, &run);
    home.unlock(&Unlock::Arena("swamp".into()), &game.content, true);
    let mut file = fs::File::create_new(sample("format-3")).unwrap();
    file.write_all(&home.profile().encode().unwrap()).unwrap();
}
