//! The settings of the Tuning window. `tests/e2e/tuning_window.rs` runs them with the real game.

use crate::{fixture::Fixture, workshop::Workshop};
use gv_forms::tuning::{CommandLine, Job, Setting, Settings, Study};
use gv_rules::{
    content::{Content, Override},
    dps::{Targets, measure},
    time::ticks,
};
use std::{path::Path, process::Command, sync::Arc};

fn sweep(fixture: &Fixture, path: &str, settings: &mut Settings) -> Result<(), String> {
    let store = &fixture.store;
    settings.sweep(store.selected().unwrap(), &fixture.row(path), store.content().map(|it| &**it))
}

fn line(study: Study, settings: &Settings) -> Result<CommandLine, String> {
    CommandLine::new(study, settings, vec!["--data".into(), "my data".into()], Path::new(""))
}

/// Loads the content as the sweep's command does for one value.
fn content_at(value: &str, fixture: &Fixture, settings: &Settings) -> Content {
    let arguments = line(Study::Sweep, settings).unwrap().arguments;
    let given = arguments.windows(2).filter(|it| it[0] == "--set").map(|it| it[1].clone());
    let all = given.chain([format!("{}={value}", settings.get(Setting::Path))]);
    Content::load(&fixture.store.files().with_overrides(all.map(|it| it.parse().unwrap()))).unwrap()
}

#[test]
fn a_swept_entry_is_the_one_that_the_form_shows_after_a_patch_has_removed_another() {
    let (mut shop, mut settings) = (Workshop::new(), Settings::default());
    shop.write("frost/content/arenas/forest.patch.toml", "waves.remove = [0]");
    shop.select("arenas", "forest");
    let shown = |content: &Content| format!("{:?}", content.arenas.get("forest").unwrap());
    sweep(&shop, "waves.1.share", &mut settings).unwrap();
    let swept = shown(&content_at("0.125", &shop, &settings));
    shop.enter("waves.1.share", "0.125").unwrap();
    assert!(swept.contains("0.125") && swept == shown(shop.store.content().unwrap()));
}

#[test]
fn a_heros_value_is_measured_on_that_hero() {
    let (mut fixture, mut settings) = (Fixture::new(), Settings::default());
    fixture.select("heroes", "dancer");
    sweep(&fixture, "stats.critical_chance", &mut settings).unwrap();
    assert!(settings.get(Setting::Build).starts_with("tiger_claw:"));
    let build = [settings.get(Setting::Build).parse().unwrap()];
    let [never, always] = ["0", "1"].map(|value| {
        let content = Arc::new(content_at(value, &fixture, &settings));
        measure(&content, &build, Targets::Crowd(5), ticks(3.0)).unwrap().total
    });
    assert!(never < always, "{never} and {always}");
}

#[test]
fn a_row_gives_its_path_values_around_its_own_and_a_build_that_holds_it() {
    let text = "name = 'Mine'\n[[attacks]]\ntrigger.timer.period = 0.7\n\
        target = 'self'\ndelivery.ring.radius = 9\npayload.damage = { base = 10, add = 0 }";
    let (fixture, mut settings) = (Fixture::with(text), Settings::default());
    assert_eq!(fixture.diagnostics(), [""; 0]);
    let build = format!("mine:{}", fixture.store.content().unwrap().rules.cards.levels);
    for (path, values) in [
        ("attacks.0.trigger.timer.period", "0.35, 0.525, 0.7, 1.05, 1.4"),
        ("attacks.0.payload.damage.add", "0, 1, 2"),
    ] {
        sweep(&fixture, path, &mut settings).unwrap();
        assert_eq!(settings.get(Setting::Path), format!("artifacts.mine.{path}"));
        assert_eq!([Setting::Values, Setting::Build].map(|it| settings.get(it)), [values, &build]);
    }
    settings.set(Setting::Values, "7, 8");
    sweep(&fixture, "attacks.0.payload.damage.add", &mut settings).unwrap();
    assert!(sweep(&fixture, "attacks.0", &mut settings).unwrap_err().contains("not one value"));
    assert_eq!(settings.get(Setting::Values), "7, 8");
}

#[test]
fn suggested_values_are_whole_and_in_range_where_they_must_be() {
    let (mut fixture, mut settings) = (Fixture::new(), Settings::default());
    fixture.select("sites", "spring");
    fixture.enter("count", "11").unwrap();
    sweep(&fixture, "count", &mut settings).unwrap();
    assert_eq!(settings.get(Setting::Values), "6, 8, 11, 16");
}

#[test]
fn a_boss_becomes_the_target_and_the_rules_have_no_id() {
    let (mut fixture, mut settings) = (Fixture::new(), Settings::default());
    fixture.select("bosses", "golem");
    sweep(&fixture, "hp", &mut settings).unwrap();
    assert_eq!(
        [Setting::Path, Setting::Targets].map(|it| settings.get(it)),
        ["bosses.golem.hp", "golem"]
    );
    assert!(line(Study::Sweep, &settings).is_ok(), "there is a build to fight it with");
    fixture.select("rules", "rules");
    sweep(&fixture, "dodge.distance", &mut settings).unwrap();
    assert_eq!(settings.get(Setting::Path), "rules.dodge.distance");
    assert!(format!("{}=1", settings.get(Setting::Path)).parse::<Override>().is_ok());
}

#[test]
fn the_shown_line_is_what_a_shell_needs_and_a_gap_is_named() {
    let mut settings = Settings::default();
    assert_eq!(line(Study::Sweep, &settings).unwrap_err(), "Fill in the build first.");
    settings.set(Setting::Build, " shark_shot:3 , ");
    settings.choose(Setting::Build, "wolf_pack");
    settings.set(Setting::Values, "1, 2");
    assert_eq!(line(Study::Sweep, &settings).unwrap_err(), "Fill in the path first.");
    settings.set(Setting::Path, "rules.dodge.distance");
    settings.choose(Setting::Targets, "golem");
    settings.set(Setting::Seconds, "");
    assert_eq!(
        line(Study::Sweep, &settings).unwrap().to_string(),
        "project-gv --data 'my data' dps --give 'shark_shot:3,wolf_pack' \
         --sweep 'rules.dodge.distance=1, 2' --targets golem --out sweep.html --out sweep.csv --json"
    );
}

#[test]
fn the_unmodded_game_is_offered_only_under_a_mod() {
    let fixture = Fixture::new();
    let texts = |layers: &[_]| {
        let choices = Setting::OtherData.choices(fixture.store.names(), layers);
        Vec::from_iter(choices.into_iter().map(|(.., text)| text))
    };
    assert_eq!(texts(&["data".into()]), [""]);
    assert_eq!(texts(&["data".into(), "mod".into()]), ["", "data"]);
}

#[test]
fn a_missing_game_is_named() {
    let line = line(Study::Balance, &Settings::default()).unwrap();
    let message = Job::start(Command::new("/no/project-gv"), line).err().unwrap();
    assert!(message.starts_with("/no/project-gv can't be started"), "{message}");
}
