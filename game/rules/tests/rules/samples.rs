//! The files of each released rules version, in `tests/samples`. They are never changed.

use crate::{stored::*, world::*};
use gv_rules::{
    bot::Bot,
    replay::{RULES_VERSION, Refusal, Replay, Save},
    run::{Report, Stage},
};
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

/// Each holds a hash of the state for every ten seconds, and carries its own content.
const REPLAYS: [&str; 2] = ["test-content.gvreplay", "shipped-content.gvreplay"];
const SAVE: &str = "boss-fight.gvsave";
const ADVICE: &str = "the rules have changed: see \"Changing the rules\" in docs/storage.md";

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
fn the_save_of_every_version_resumes_where_it_was_and_plays_on() {
    let unhashed = |mut report: Report| (report.state_hash.clear(), report).1;
    for rules in 1..=RULES_VERSION {
        let file = fs::read(sample(rules, SAVE)).unwrap();
        let Save { mut run, bot, .. } = Save::open(&file, &shipped().files, None).unwrap();
        let then = Save::read_header(file.as_slice()).unwrap().results;
        assert_eq!((unhashed(run.report()), run.bosses().count()), (unhashed(then.clone()), 1));
        let mut bot = bot.unwrap();
        (0..600).for_each(|_| _ = bot.play(&mut run));
        assert!(run.now() > then.ticks + 60 && run.report().damage != then.damage);
    }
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
    let (mut run, mut bot) = (shipped().ordinary().run, Bot::named("expert", 1).unwrap());
    let mut save = None;
    while run.now() < 10 * 3_600 && !run.is_over() {
        let mut assaults = run.bosses().filter_map(|boss| boss.assault.as_ref());
        if save.is_none() && assaults.any(|assault| assault.stage == Stage::WindUp) {
            save = Some(save_of(&run, Some(&bot)));
        }
        drop(assaults);
        bot.play(&mut run);
    }
    write(REPLAYS[1], replay_of(&run));
    write(SAVE, save.expect("the bot met no boss"));
}
