//! The files of each released rules version, in `tests/samples`. They are never changed.

use crate::{stored::*, world::*};
use gv_rules::{
    bot::Bot,
    replay::{RULES_VERSION, Refusal, Replay, Save},
    run::{Card, Choice, OfferKind, Phase, Report, Run, Setup},
};
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

/// Each holds a hash of the state for every ten seconds, and carries its own content.
const REPLAYS: [&str; 2] = ["test-content.gvreplay", "shipped-content.gvreplay"];
/// Between them they hold each part of the state, whose fields a save knows by name.
const SAVES: [(&str, Occasion); 5] = [
    ("boss-fight.gvsave", |run| {
        run.bosses().flat_map(|boss| &boss.assault).any(|it| it.phase == Phase::WindUp)
    }),
    ("shop.gvsave", |run| {
        run.offer().is_some_and(|it| it.kind == OfferKind::Shop) && !run.bag().is_empty()
    }),
    ("late-dodge.gvsave", |run| {
        let has_elite = || run.monsters().iter().any(|it| it.affix_effect(run.content()).is_some());
        let is_littered = !run.missiles().is_empty() && !run.drops().is_empty();
        run.now() > 7 * 3_600 && run.hero().dodge.is_some() && is_littered && has_elite()
    }),
    ("totem.gvsave", |run| {
        run.trial().is_some_and(|it| it.index > 0 && it.totem.is_some()) && run.monsters().len() > 9
    }),
    ("contract.gvsave", |run| run.contract().is_some() && run.setup().scenario.is_some()),
];
const ADVICE: &str = "the rules have changed: see \"Changing the rules\" in docs/storage.md";

type Occasion = fn(&Run) -> bool;

fn sample(rules: u32, name: &str) -> PathBuf {
    Path::new("../../tests/samples").join(format!("rules-{rules}")).join(name)
}

#[test]
fn the_golden_hashes_hold_for_this_rules_version() {
    for name in REPLAYS {
        let file = fs::read(sample(RULES_VERSION, name)).expect(ADVICE);
        assert_eq!(mismatch(played(&file, &shipped()).expect(ADVICE)), None, "{name}: {ADVICE}");
    }
}

#[test]
fn the_replays_of_every_version_show_their_results() {
    for (rules, name) in (1..=RULES_VERSION).flat_map(|rules| REPLAYS.map(|name| (rules, name))) {
        let replay = Replay::open(&fs::read(sample(rules, name)).unwrap()).unwrap();
        assert_eq!((replay.header.rules, &replay.header.label), (rules, &label()));
        assert!(replay.header.results.score > 0 && replay.header.results.kills["slime"] > 0);
        let refusal = (rules != RULES_VERSION).then_some(Refusal::OtherRules(rules));
        assert_eq!(replay.play(&shipped().files, None).err(), refusal);
    }
}

#[test]
fn the_saves_of_every_version_resume_where_they_were_and_play_on() {
    let unhashed = |mut report: Report| (report.state_hash.clear(), report).1;
    for (rules, (name, occasion)) in (1..=RULES_VERSION).flat_map(|it| SAVES.map(|save| (it, save)))
    {
        let file = fs::read(sample(rules, name)).unwrap();
        let Save { mut run, bot, .. } = Save::open(&file, &shipped().files, None).unwrap();
        let then = Save::read_header(file.as_slice()).unwrap().results;
        assert_eq!(
            (unhashed(run.report()), occasion(&run)),
            (unhashed(then.clone()), true),
            "{name}"
        );
        let mut bot = bot.unwrap();
        (0..600).for_each(|_| _ = bot.play(&mut run));
        assert!(run.now() > then.ticks + 60 && run.report().damage != then.damage, "{name}");
    }
}

/// Props are scattered anew from the seed, so a new way to scatter must leave old runs the old one.
#[test]
fn a_save_resumes_among_the_props_that_it_left() {
    let file = fs::read(sample(1, "late-dodge.gvsave")).unwrap();
    let Save { run, .. } = Save::open(&file, &shipped().files, None).unwrap();
    let places = Vec::from_iter(run.standing_props().map(|it| it.position.round().as_ivec2()));
    assert_eq!((places.len(), places.iter().sum::<glam::IVec2>().to_array()), (1504, [-300, 505]));
}

#[test]
#[ignore = "writes the samples of a new rules version"]
fn write_samples() {
    let write = |name, bytes: Vec<u8>| {
        let path = sample(RULES_VERSION, name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = fs::File::create_new(path);
        file.expect("raise RULES_VERSION first").write_all(&bytes).unwrap();
    };
    let scenario = "spawners = true\nprops = true\ninvulnerable = true\ngive = ['meteor']";
    write(REPLAYS[0], replay_of(furnished().world(scenario).played_by("expert").play(5 * 3_600)));
    let mut unmet = SAVES.to_vec();
    let mut play = |mut run: Run| {
        let mut bot = Bot::named("expert", 1).unwrap();
        while run.now() < 10 * 3_600 && !run.is_over() {
            for (name, _) in unmet.extract_if(.., |(_, occasion)| occasion(&run)) {
                write(name, save_of(&run, Some(&bot)));
            }
            let wares = run.offer().filter(|_| run.setup().scenario.is_some());
            let contract =
                wares.and_then(|it| it.cards.iter().position(|it| *it == Card::Contract));
            match contract.map(Choice::Pick).filter(|it| run.allows(*it)) {
                Some(choice) => run.choose(choice),
                None => bot.play(&mut run),
            };
        }
        run
    };
    write(REPLAYS[1], replay_of(&play(shipped().ordinary().run)));
    let trial = shipped().setup(Setup { trial: Some("totem_watch".into()), ..Setup::default() });
    play(trial.ordinary().run);
    play(shipped().world("spawners = true\ngold = 500\ngive = ['shark_shot:5']").run);
    assert_eq!(Vec::from_iter(unmet.iter().map(|(name, _)| *name)), [""; 0]);
}
