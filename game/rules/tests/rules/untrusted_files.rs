//! Fuzzing of untrusted replays and saves: each is rejected, or else plays on without a panic.
//!
//! `FUZZ_ROUNDS=100` makes the random tests a hundred times as long.

use crate::{mutations::mutating, reactions::shaman, stored::*, world::*};
use ciborium::Value;
use gv_rules::{
    arena::TaggedGround,
    bot::Bot,
    content::{Content, Owner},
    replay::{LoadError, Replay, Save, envelope::MAX_FILE_BYTES},
    run::{AttackPhase, Choice, Input, OfferKind, Run},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use std::{
    collections::BTreeMap,
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

struct Fuzzer {
    fixture: Fixture,
    content: Arc<Content>,
    replay: Vec<u8>,
    saves: Vec<Vec<u8>>,
    opened: u32,
    refused: u32,
}

fn rounds(usual: u32) -> u32 {
    usual * std::env::var("FUZZ_ROUNDS").map_or(1, |factor| factor.parse().unwrap())
}

impl Fuzzer {
    /// A short, busy fight, saved with cards on offer, in a wind-up, in mid-attack and after it.
    fn new() -> Self {
        let deliveries = [
            "beam = { radius = 0.2, range = 9, duration = 4, interval = 0.5 }",
            "projectile = { radius = 0.2, range = 9, speed = 2, homing = true }",
            "area = { radius = 1, duration = 4, interval = 0.5, ahead = 1 }",
            "tower = { duration = 4 }",
            "boomerang = { radius = 0.2, range = 9, speed = 2 }",
            "ricochet = { radius = 0.2, bounces = 2, range = 9, speed = 2 }",
            "mine = { radius = 1, duration = 4, delay = 3 }",
            "aura = { radius = 1, interval = 0.5, duration = 4 }",
            "companion = { radius = 1, hp = 9, speed = 2, interval = 1, duration = 4 }",
            "decoy = { lure = 0.1, hp = 9, duration = 4 }",
        ];
        let attack = |delivery| {
            format!("trigger.timer.period = 2\npayload.effects = ['slow']\ndelivery.{delivery}\n")
        };
        let gene = "[[attacks]]\ntrigger = 'any_hit'\ncooldown = 1\nstock = 2\ndelivery = 'victim'\npayload.trigger_damage = 0.1";
        let gains = "score = 500\ngains = [{ stat = 'power', op = 'add', value = 1 }]";
        let mut fixture = mutating(extended(), &[("gene", gene), ("spare", "")]);
        fixture = shaman(fixture, &["trigger.timer.period = 1\npayload.shield = 50"])
            .with("masteries/deft", "name = 'Deft'\nartifact = 'probe'")
            .with("masteries/hard", "name = 'Hard'\nartifact = 'shell'")
            .edit("rules", "score = 500", &format!("{gains}\nmastery_chance = 1"))
            .edit("rules", "first = 5", "first = 2")
            .edit("rules", "attack_slots = 5", "attack_slots = 6")
            .probe(&deliveries.map(attack).join("[[attacks]]\n"));
        let (tag, position) = ("biome.toxic".into(), glam::Vec2::X * 7.0);
        fixture.arena.ground.push(TaggedGround { tag, position, radius: 2.0 });
        let monsters = [("golem", 7.0, 0.0), ("cactus", 0.0, 7.0), ("shaman", -3.0, 0.0)];
        let crowd = [("slime", 0.0, -3.0), ("slime", 1.0, -3.0), ("beholder", -9.0, 3.0)];
        let give = "give = ['bolt:4', 'quake:4', 'boots', 'blades', 'wasp', 'meteor', 'deft', 'shell:5', 'gene']";
        let monsters = place(&[monsters, crowd].concat());
        let mut run = fixture
            .world(&format!("spawners = true\ninvulnerable = true\nxp = 2\n{give}\n{monsters}"))
            .run;
        let (mut bot, mut saves) = (Bot::named("expert", 1).unwrap(), Vec::new());
        let is_in = |run: &Run, phase| {
            run.monsters().iter().filter_map(|it| it.attack.as_ref()).any(|it| it.phase == phase)
        };
        let moments: [&dyn Fn(&Run) -> bool; 5] = [
            &|run| run.offer().is_some(),
            &|run| is_in(run, AttackPhase::WindUp) && run.hero().dodge.is_some(),
            &|run| run.now() > 200 && is_in(run, AttackPhase::Act) && !run.shots().is_empty(),
            &|run| !run.merchants().is_empty(),
            &|run| run.offer().is_some_and(|offer| offer.kind == OfferKind::Mutation),
        ];
        for has_come in moments {
            while !has_come(&run) {
                assert!(!run.is_over() && run.now() < 7_200, "the fight lacks a moment");
                bot.play(&mut run);
            }
            saves.push(save_of(&run, Some(&bot)));
        }
        let (content, replay) = (run.shared_content().clone(), replay_of(&run));
        Self { fixture, content, replay, saves, opened: 0, refused: 0 }
    }

    /// Opens the file as a replay or a save, and plays on for a while.
    fn try_file(&mut self, file: &[u8], case: impl Fn() -> String) {
        let (files, content) = (&self.fixture.files, Some(&self.content));
        let as_save = || Save::open(file, files, content).map(play_on);
        let as_replay = || {
            let mut playback = Replay::open(file)?.play(files, content)?;
            (0..30).for_each(|_| _ = playback.step());
            Ok::<_, LoadError>(())
        };
        match catch_unwind(AssertUnwindSafe(|| as_save().or_else(|_| as_replay()))) {
            Ok(Ok(())) => self.opened += 1,
            Ok(Err(_)) => self.refused += 1,
            Err(_) => panic!("a panic came of {}", case()),
        }
    }

    /// Asserts that some files were rejected and some played, so that both paths were exercised.
    fn assert_both_outcomes_came(&self) {
        println!("{} opened, {} refused", self.opened, self.refused);
        assert!(self.opened > 20 && self.refused > 20);
    }
}

fn play_on(Save { mut run, bot, .. }: Save) {
    let kinds = [Choice::Pick, Choice::Banish, Choice::Sell, Choice::Use];
    let choices = (0..5).flat_map(|at| kinds.map(|kind| kind(at))).chain([Choice::Reroll]);
    for choice in choices.filter(|&choice| run.allows(choice)) {
        let mut other = run.clone();
        other.choose(choice);
        other.step(Input { dodge: true, ..Input::default() });
    }
    // The screen asks these before the first tick has recomputed the stats.
    let (hero, content) = (run.hero(), run.content());
    _ = (hero.most_focus(content), hero.can_dodge(run.now(), content));
    run.mutations().iter().for_each(|&id| _ = run.perk_status(Owner::Mutation(id)));
    let mut bot = bot.unwrap_or_else(|| Bot::named("idle", 0).unwrap());
    for _ in 0..30 {
        let has_way_out = [Choice::Pick(0), Choice::Skip].iter().any(|&it| run.allows(it));
        assert!(run.offer().is_none() || has_way_out, "the offer can't be answered");
        bot.play(&mut run);
    }
    run.report();
}

/// Collects one path for each field. In a list, it uses the first item that has the field.
fn paths(value: &Value, path: &str, shape: &str, found: &mut BTreeMap<String, String>) {
    let mut visit = |step: &str, shape_step: &str, child| {
        let (path, shape) = (format!("{path}.{step}"), format!("{shape}.{shape_step}"));
        found.entry(shape.clone()).or_insert_with(|| path[1..].into());
        paths(child, &path, &shape, found);
    };
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| visit(&at.to_string(), "", item));
        }
        Value::Map(fields) => (fields.iter())
            .filter_map(|(key, child)| Some((key.as_text().filter(|it| !it.contains('.'))?, child)))
            .for_each(|(key, child)| visit(key, key, child)),
        _ => {}
    }
}

fn fields_of(value: &Value) -> Vec<String> {
    let mut found = BTreeMap::new();
    paths(value, "", "", &mut found);
    found.into_values().collect()
}

/// Returns the extreme values to try in place of a value.
fn extremes(value: &Value) -> Vec<Value> {
    let wholes = [0, 1, 3, 40, 999, 65_535, (1 << 31) - 1, u32::MAX.into(), 1 << 55, u64::MAX];
    let reals = [0.0, -1.0, 1e-30, 150.0, -9e11, 9e11, 3e38, f64::INFINITY, f64::NAN];
    let words = ["", "Act", "Shop", "Ending", "Opening", "Contract", "Finish", "golem"];
    match value {
        Value::Integer(_) | Value::Null => wholes.map(Value::from).into(),
        Value::Float(_) => reals.map(Value::from).into(),
        Value::Bool(truth) => vec![(!truth).into()],
        Value::Text(_) => words.map(Value::from).into(),
        Value::Array(items) => {
            let reversed: Vec<_> = items.iter().rev().cloned().collect();
            let lists = [Vec::new(), reversed, [items.as_slice(); 2].concat(), vec![0.into()]];
            lists.map(Value::Array).into()
        }
        _ => vec![Value::Null],
    }
}

fn state_of(parts: &Parts) -> Value {
    ciborium::from_reader(parts.state.as_slice()).unwrap()
}

fn with_cbor(parts: &Parts, state: &Value) -> Vec<u8> {
    let mut file = format!("{}\n{}\n", parts.header, parts.body).into_bytes();
    ciborium::into_writer(state, &mut file).unwrap();
    packed(&file)
}

#[test]
fn no_extreme_value_in_any_field_of_a_state_leads_to_a_panic() {
    let mut fuzzer = Fuzzer::new();
    let mut seen = Vec::new();
    for (nth, parts) in fuzzer.saves.clone().iter().map(|file| Parts::of(file)).enumerate() {
        let mut state = state_of(&parts);
        for path in fields_of(&state) {
            if seen.contains(&path) && !path.contains("attack") {
                continue;
            }
            for extreme in extremes(at(&mut state, &path)) {
                let valid = std::mem::replace(at(&mut state, &path), extreme.clone());
                fuzzer.try_file(&with_cbor(&parts, &state), || {
                    format!("save {nth}: {path} = {extreme:?}")
                });
                *at(&mut state, &path) = valid;
            }
            seen.push(path);
        }
    }
    let fields = [
        "Returning.metres",
        "Bouncing.bounces",
        "Waiting.armed",
        "Following.rank",
        "Luring.lure",
        "cooldown.full",
        "triggers.pending.0",
        "reactions.shield",
        "other_damage.0",
        "Mastery.mastery",
        "Mutation.mutation",
        "build.mutations.0",
        "merchants.0.mutation",
        "dodge_supply.rested",
    ];
    let missing = fields.iter().filter(|field| !seen.iter().any(|path| path.ends_with(*field)));
    assert_eq!(Vec::from_iter(missing), [&""; 0]);
    fuzzer.assert_both_outcomes_came();
}

#[test]
fn no_random_handful_of_extreme_values_in_a_state_leads_to_a_panic() {
    let (mut fuzzer, mut rng) = (Fuzzer::new(), ChaCha8Rng::seed_from_u64(1));
    for parts in fuzzer.saves.clone().iter().map(|file| Parts::of(file)) {
        let mut valid = state_of(&parts);
        let mut numbers = fields_of(&valid);
        numbers.retain(|path| matches!(at(&mut valid, path), Value::Integer(_) | Value::Float(_)));
        for _ in 0..rounds(200) {
            // Neighbours in the list are fields of the same struct, which are the ones that
            // interact.
            let (mut state, near) = (valid.clone(), rng.random_range(0..numbers.len() - 12));
            let edits =
                Vec::from_iter(numbers[near..near + 12].choose_multiple(&mut rng, 3).map(|path| {
                    let value = at(&mut state, path);
                    *value = extremes(value)[rng.random_range(0..6)].clone();
                    format!("{path} = {value:?}")
                }));
            fuzzer.try_file(&with_cbor(&parts, &state), || edits.join(", "));
        }
    }
    fuzzer.assert_both_outcomes_came();
}

#[test]
fn no_extreme_value_in_any_field_of_a_replay_leads_to_a_panic() {
    let mut fuzzer = Fuzzer::new();
    let parts = Parts::of(&fuzzer.replay);
    let mut both =
        Value::serialized(&json!({ "header": parts.header, "body": parts.body })).unwrap();
    for path in &fields_of(&both) {
        for extreme in extremes(at(&mut both, path)) {
            let valid = std::mem::replace(at(&mut both, path), extreme.clone());
            let [header, body] = ["header", "body"].map(|it| json!(at(&mut both, it)));
            let file = Parts { header, body, state: Vec::new() }.file();
            fuzzer.try_file(&file, || format!("{path} = {extreme:?}"));
            *at(&mut both, path) = valid;
        }
    }
    fuzzer.assert_both_outcomes_came();
}

#[test]
fn no_corruption_below_the_compression_leads_to_a_panic() {
    let (mut fuzzer, mut rng) = (Fuzzer::new(), ChaCha8Rng::seed_from_u64(2));
    for valid in [unpacked(&fuzzer.replay), unpacked(&fuzzer.saves[2])] {
        for round in 0..rounds(400) {
            let mut bytes = valid.clone();
            for _ in 0..rng.random_range(1..3) {
                let (place, other) =
                    (rng.random_range(0..bytes.len()), *valid.choose(&mut rng).unwrap());
                match rng.random_range(0..4) {
                    0 => bytes[place] ^= 1 << rng.random_range(0..8),
                    1 => bytes[place] = other,
                    2 => bytes.insert(place, b'9'),
                    _ => _ = bytes.remove(place),
                }
            }
            fuzzer.try_file(&packed(&bytes), || format!("round {round}"));
        }
    }
    fuzzer.assert_both_outcomes_came();
}

#[test]
fn a_file_that_is_cut_or_has_a_bit_flipped_is_called_damaged() {
    let (fuzzer, mut rng) = (Fuzzer::new(), ChaCha8Rng::seed_from_u64(3));
    type Open = fn(&[u8]) -> Option<LoadError>;
    let open: [Open; 2] = [|file| Replay::open(file).err(), |file| Save::check(file).err()];
    for (valid, open) in [&fuzzer.replay, &fuzzer.saves[0]].into_iter().zip(open) {
        for length in (0..valid.len()).step_by(61).chain([valid.len() - 1]) {
            assert!(matches!(open(&valid[..length]), Some(LoadError::Damaged(_))), "{length}");
        }
        let meaning = unpacked(valid);
        for _ in 0..rounds(200) {
            let mut file = valid.clone();
            file[rng.random_range(0..valid.len())] ^= 1 << rng.random_range(0..8);
            match open(&file) {
                // A few bits of a gzip header don't affect the data.
                None => assert!(unpacked(&file) == meaning),
                Some(error) => assert!(matches!(error, LoadError::Damaged(_)), "{error}"),
            }
        }
    }
}

#[test]
fn a_file_that_is_too_much_or_the_wrong_thing_says_so() {
    let fuzzer = Fuzzer::new();
    let error = |file: &[u8]| played(file, &fuzzer.fixture).err().unwrap();
    let after = |edit: &dyn Fn(&mut Parts)| error(&edited(&fuzzer.replay, edit));
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&[unpacked(&fuzzer.replay), vec![b' '; MAX_FILE_BYTES]].concat()).unwrap();
    let causes = [
        (error(&[]), "empty or cut short"),
        (error(b"hello, this is a letter"), "not a file of this game"),
        (error(&fuzzer.saves[0]), "it is a save, not a replay"),
        (error(&bomb.finish().unwrap()), "the limit of 64 MiB"),
        (error(&packed(&vec![b' '; 2 << 20])), "the limit of 1 MiB"),
        (error(&packed(&[b'['; 100_000])), "line 1"),
        (after(&|it| it.header["format"] = json!(6)), "its format is 6"),
        (after(&|it| it.header["label"]["player"] = json!("\u{1b}[2J")), "not plain text"),
        (
            after(&|it| {
                for track in ["heading", "pace", "aim", "dodge"] {
                    let value = it.body["tape"][track]["values"][0].clone();
                    it.body["tape"][track] = json!({ "values": [value], "ticks": [u32::MAX] });
                }
            }),
            "the limit of a day",
        ),
    ];
    for (error, cause) in causes {
        assert!(error.to_string().contains(cause), "{error}");
    }
}
