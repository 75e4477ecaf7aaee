//! The replays and saves of each release, in `tests/samples/rules-N`. They are never changed, so
//! they prove that a change to the rules has left every old run as it was.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    bot::Bot,
    content::Content,
    replay::{Mismatch, RULES_VERSION, Recording, Replay, Save},
    run::{Card, Choice, Event, Input, OfferKind, Report},
};
use serde_json::Value;
use std::{
    collections::BTreeSet,
    fs,
    iter::repeat_n,
    path::{Path, PathBuf},
};

const ADVICE: &str = "an old run has changed: see \"Changing the rules\" in docs/storage.md";

fn folder(rules: u32) -> PathBuf {
    Path::new("../../tests/samples").join(format!("rules-{rules}"))
}

fn samples(rules: u32, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder(rules)).unwrap().map(|entry| entry.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|path| path.extension().unwrap() == extension));
    assert!(!paths.is_empty(), "rules version {rules} has no .{extension} sample");
    paths
}

fn without_hash(mut report: Report) -> Report {
    report.state_hash.clear();
    report
}

/// Plays each replay of a version to its end, and names all that happened in them.
fn verify_replays(rules: u32) -> BTreeSet<String> {
    let (fixture, mut seen) = (shipped(), BTreeSet::new());
    for path in samples(rules, "gvreplay") {
        let file = fs::read(&path).unwrap();
        let header = Replay::open(&file).unwrap().header;
        let mut playback = played(&file, &fixture).unwrap();
        let content = playback.run().shared_content().clone();
        while !playback.is_finished() {
            seen.extend(playback.step().iter().filter_map(|event| notable_event(event, &content)));
        }
        assert_eq!((header.rules, playback.mismatch()), (rules, None), "{path:?}: {ADVICE}");
        assert_eq!(without_hash(playback.run().report()), without_hash(header.results), "{path:?}");
        seen.extend([header.hero, header.mode, header.arena].into_iter().chain(header.trial));
        seen.extend(playback.run().report().artifacts.into_keys());
        for timed in Parts::of(&file).body["tape"]["choices"].as_array().unwrap() {
            let name = timed["choice"].as_object().and_then(|it| it.keys().next().cloned());
            seen.extend(name.or(timed["choice"].as_str().map(Into::into)));
        }
    }
    seen
}

fn notable_event(event: &Event, content: &Content) -> Option<String> {
    match *event {
        Event::BossDefeat { monster, .. } => Some(content.monsters.name(monster).into()),
        Event::Fire { source, .. } => Some(source.owner.kind_and_id(content).1.into()),
        Event::Pick { card: card @ (Card::Contract | Card::KeepGoing) } => {
            Some(card.id(content).into())
        }
        _ => None,
    }
}

#[test]
fn the_replays_of_the_first_release_give_their_results_and_cover_all_that_it_had() {
    let seen = verify_replays(1);
    let file = fs::read(folder(1).join("ranger-win.gvreplay")).unwrap();
    let content = played(&file, &shipped()).unwrap().run().shared_content().clone();
    let kinds = ["heroes", "modes", "trials", "artifacts", "bosses"];
    let ids = content.definitions().into_iter().filter(|it| kinds.contains(&it.0)).map(|it| it.1);
    let places = ["forest", "swamp", "picnic-meadow", "picnic-bee", "picnic-hive"];
    let actions =
        ["Reroll", "Banish", "Skip", "Sell", "Use", "DrinkBelow", "contract", "keep_going"];
    let missing = ids.chain(places).chain(actions).filter(|id| !seen.contains(*id));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn the_replays_of_later_releases_give_their_results() {
    for rules in 2..=RULES_VERSION {
        assert!(verify_replays(rules).contains("Interact"));
    }
}

/// Expands one track of an input log to a value for each tick.
fn track<'a>(tape: &'a Value, name: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    let [values, ticks] = ["values", "ticks"].map(|key| tape[name][key].as_array().unwrap());
    values
        .iter()
        .zip(ticks)
        .flat_map(|(value, ticks)| repeat_n(value, ticks.as_u64().unwrap() as usize))
}

/// Continues with the inputs of the whole run's log, after the choices that were `made` already.
fn play_the_rest(run: &mut Recording, tape: &Value, made: usize) {
    let direction =
        |degrees: &Value| Some(Vec2::from_angle((degrees.as_f64()? as f32).to_radians()));
    let moves = track(tape, "heading").zip(track(tape, "pace"));
    let mut inputs =
        moves.zip(track(tape, "aim").zip(track(tape, "dodge"))).skip(run.now() as usize);
    let mut choices = tape["choices"].as_array().unwrap()[made..].iter().peekable();
    loop {
        while let Some(timed) = choices.next_if(|timed| timed["tick"] == run.now()) {
            run.choose(serde_json::from_value::<Choice>(timed["choice"].clone()).unwrap());
        }
        let Some(((heading, pace), (aim, dodge))) = inputs.next() else { return };
        let movement = direction(heading).unwrap() * pace.as_f64().unwrap() as f32 / 20.0;
        run.step(Input { movement, aim: direction(aim), dodge: dodge == true });
    }
}

/// A save named `RUN.MOMENT.gvsave` was made in the run of `RUN.gvreplay`.
#[test]
fn the_saves_of_every_release_resume_where_they_were_and_come_to_the_same_end() {
    let fixture = shipped();
    for path in (1..=RULES_VERSION).flat_map(|rules| samples(rules, "gvsave")) {
        let file = fs::read(&path).unwrap();
        let open = |file: &[u8]| {
            Save::open(file, &fixture.files, None).unwrap_or_else(|it| panic!("{path:?}: {it}"))
        };
        // The save is written again in the current format, as the next autosave would do.
        let Save { mut run, bot, .. } = open(&open(&file).write().unwrap());
        let then = Save::read_header(file.as_slice()).unwrap().results;
        assert_eq!(without_hash(run.report()), without_hash(then.clone()), "{path:?}");
        if let Ok(replay) = fs::read(path.with_extension("").with_extension("gvreplay")) {
            let made = Parts::of(&file).body["tape"]["choices"].as_array().unwrap().len();
            play_the_rest(&mut run, &Parts::of(&replay).body["tape"], made);
            let end = Replay::open(&replay).unwrap().header.results;
            assert_eq!(without_hash(run.report()), without_hash(end), "{path:?}: {ADVICE}");
        } else {
            let mut bot = bot.unwrap();
            (0..600).for_each(|_| _ = bot.play(&mut run));
            assert!(run.now() > then.ticks + 60 && run.report().damage != then.damage, "{path:?}");
        }
    }
}

#[test]
fn a_run_that_was_saved_in_the_first_release_and_finished_now_has_a_replay() {
    let file = fs::read(folder(1).join("shop.gvsave")).unwrap();
    let mut run = Save::open(&file, &shipped().files, None).unwrap().run;
    assert_eq!(run.offer().map(|offer| offer.kind), Some(OfferKind::Shop));
    let mut bot = Bot::named("expert", 1).unwrap();
    (0..1_500).for_each(|_| _ = bot.play(&mut run));
    let replay = replay_of(&run);
    assert_eq!(mismatch(played(&replay, &shipped()).unwrap()), None);
    let last = Parts::of(&replay).body["tape"]["hashes"].as_array().unwrap().len() - 1;
    let forged = edited(&replay, |parts| parts.body["tape"]["hashes"][last] = 1.into());
    let tick = 600 * (last as u32 + 1);
    assert_eq!(mismatch(played(&forged, &shipped()).unwrap()), Some(Mismatch::Desync(tick)));
}

#[test]
fn an_edited_replay_of_the_first_release_is_still_caught() {
    let file = fs::read(folder(1).join("no-bot.gvreplay")).unwrap();
    let after = |edit: fn(&mut Parts)| mismatch(played(&edited(&file, edit), &shipped()).unwrap());
    assert_eq!(after(|parts| parts.header["label"]["player"] = "me".into()), Some(Mismatch::Seal));
    let claim = after(|parts| parts.header["results"]["score"] = 99_999.into());
    assert!(matches!(claim, Some(Mismatch::Results { claimed: 99_999, .. })), "{claim:?}");
}

/// Props are scattered anew from the seed, so a new way to scatter must leave old runs the old one.
#[test]
fn a_save_resumes_among_the_props_that_it_left() {
    let file = fs::read(folder(1).join("late-dodge.gvsave")).unwrap();
    let Save { run, .. } = Save::open(&file, &shipped().files, None).unwrap();
    let places = Vec::from_iter(run.standing_props().map(|it| it.position.round().as_ivec2()));
    assert_eq!((places.len(), places.iter().sum::<glam::IVec2>().to_array()), (1504, [-300, 505]));
}
