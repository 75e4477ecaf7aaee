//! The editor's Tuning window without its widgets: the command lines that it builds are run by the
//! real game, and its tables are read from the real answers.

use crate::{balance::with_brief_runs, sandbox::Sandbox, tuning::with_mod};
use gv_forms::{
    Sheet,
    tuning::{CommandLine, Findings, Job, Setting, Settings, Study},
};
use std::{
    fs, thread,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(300);

fn start(sandbox: &Sandbox, study: Study, typed: &[(Setting, &str)]) -> Job {
    let mut settings = Settings::default();
    settings.set(Setting::Seconds, "2");
    typed.iter().for_each(|(setting, text)| settings.set(*setting, *text));
    let flags = ["--mod", "mod"].map(String::from).into();
    let line = CommandLine::new(study, &settings, flags, &sandbox.path("my reports")).unwrap();
    Job::start(sandbox.command(""), line).unwrap()
}

fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(began.elapsed() < PATIENCE, "the command hangs");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Runs a study, and checks that it has left both of its files.
fn run(sandbox: &Sandbox, study: Study, typed: &[(Setting, &str)]) -> Result<Findings, String> {
    let mut job = start(sandbox, study, typed);
    let findings = wait_for(|| job.outcome())?;
    assert!(fs::read_to_string(&job.line().html).unwrap().starts_with("<!doctype html>"));
    job.line().save_csv(&sandbox.path("saved.csv")).unwrap();
    assert!(fs::read_to_string(sandbox.path("saved.csv")).unwrap().lines().count() > 1);
    for (title, sheet) in &findings.sheets {
        assert!(sheet.rows.iter().all(|it| it.len() == sheet.headings.len()), "{title}");
    }
    Ok(findings)
}

fn column<'a>(sheet: &'a Sheet, title: &str) -> Vec<&'a str> {
    let column = sheet.headings.iter().position(|it| it.title == title).expect(title);
    sheet.rows.iter().map(|row| row[column].text.as_str()).collect()
}

#[test]
fn a_sweep_shows_the_damage_and_the_time_to_kill_for_each_value() {
    let typed = [
        (Setting::Path, "artifacts.t-pulse.attacks.0.payload.damage.base"),
        (Setting::Values, "0, 25, 50"),
        (Setting::Build, "t-pulse"),
        (Setting::Targets, "t-post"),
    ];
    let sandbox = with_mod();
    // With no critical hits, each second deals exactly the swept damage.
    sandbox.write("mod/content/heroes/ranger.patch.toml", "stats.critical_chance = 0");
    let Findings { summary, sheets, .. } = run(&sandbox, Study::Sweep, &typed).unwrap();
    let sheet = &sheets[0].1;
    assert_eq!(summary, "t-pulse:1 against t-post.");
    assert_eq!(column(sheet, "value"), ["0", "25", "50"]);
    assert_eq!(column(sheet, "damage a second"), ["0.0", "25.0", "50.0"]);
    assert_eq!(column(sheet, "time to kill"), ["never", "3.0 s", "1.0 s"]);
}

#[test]
fn a_sweep_that_changes_nothing_says_so_and_a_crowd_is_not_timed() {
    let typed = [
        (Setting::Path, "rules.dodge.distance"),
        (Setting::Values, "5,6"),
        (Setting::Build, "t-pulse"),
    ];
    let Findings { summary, sheets, .. } = run(&with_mod(), Study::Sweep, &typed).unwrap();
    assert!(summary.contains("30 dummies") && summary.contains("makes no difference"), "{summary}");
    assert!(sheets[0].1.headings.iter().all(|it| it.title != "time to kill"));
}

#[test]
fn all_artifacts_are_listed_from_the_strongest() {
    let typed = [(Setting::Level, "2"), (Setting::Partners, "t-pulse:1"), (Setting::Targets, "1")];
    let Findings { summary, sheets, .. } = run(&with_mod(), Study::Artifacts, &typed).unwrap();
    let sheet = &sheets[0].1;
    assert!(summary.starts_with("Each artifact with t-pulse:1"), "{summary}");
    assert!(column(sheet, "artifact").contains(&"shark_shot:2"));
    assert!(column(sheet, "of which").iter().all(|it| it.contains("t-pulse")));
    assert!(
        sheet.rows.is_sorted_by(|a, b| a[1].number >= b[1].number) && sheet.rows[0][1].bar == 1.0
    );
}

#[test]
fn the_best_picks_are_those_of_the_command() {
    let (sandbox, typed) = (with_mod(), [(Setting::Picks, "2"), (Setting::Required, "t-pulse")]);
    let Findings { summary, sheets, .. } = run(&sandbox, Study::Optimize, &typed).unwrap();
    let json = sandbox.json("optimize --mod mod --picks 2 --require t-pulse --seconds 2");
    assert!(summary.starts_with(&format!("The best of all {} builds", json["tried"])), "{summary}");
    assert_eq!(sheets[0].1.rows[0][1].number, json["total"].as_f64());
    assert_eq!(column(&sheets[0].1, "rank"), ["1", "2", "3", "4", "5"]);
    assert!(column(&sheets[0].1, "picks").iter().all(|it| it.contains("t-pulse")));
}

#[test]
fn balance_compares_with_another_folder_and_another_value() {
    let data = crate::sandbox::shipped("data").display().to_string();
    let typed = [
        (Setting::Runs, "1"),
        (Setting::Arena, "swamp"),
        (Setting::OtherData, data.as_str()),
        (
            Setting::OtherValue,
            "modes.standard.endless={ from = 3, each_minute = {}, night = 3, night_drain = 1 }",
        ),
    ];
    let Findings { summary, sheets, .. } =
        run(&with_brief_runs(2), Study::Balance, &typed).unwrap();
    assert!(summary.contains("won 0 of 1 runs, and 0 of 1 runs with the second set"), "{summary}");
    let titles = Vec::from_iter(sheets.iter().map(|it| it.0));
    assert_eq!(titles, ["Differences", "Targets", "Heroes", "Artifacts", "Mutations"]);
    let is_life =
        |row: &&Vec<gv_forms::Cell>| row[0].text == "bots/expert" && row[1].text == "seconds";
    let life = sheets[0].1.rows.iter().find(is_life).unwrap();
    assert!(life[2].number < life[3].number && life[4].number > Some(0.0), "{life:?}");
    assert!(column(&sheets[1].1, "measure").iter().any(|it| it.starts_with("swamp")));
    assert!(column(&sheets[3].1, "%").contains(&"100"), "something is offered");
}

#[test]
fn the_commands_own_errors_are_passed_on() {
    let sandbox = with_mod();
    let build = (Setting::Build, "t-pulse");
    for (study, typed, cause) in [
        (Study::Sweep, &[(Setting::Build, "t-puls")][..], "did you mean `t-pulse`"),
        (
            Study::Sweep,
            &[build, (Setting::Path, "rules.dodge.distanse"), (Setting::Values, "1")],
            "`distanse`",
        ),
        (Study::Sweep, &[build, (Setting::Seconds, "-3")], "must be a number of seconds"),
        (Study::Optimize, &[(Setting::Picks, "many")], "'many' for '--picks"),
        (Study::Balance, &[(Setting::OtherData, "nowhere")], "nowhere"),
    ] {
        let message = run(&sandbox, study, typed).unwrap_err();
        assert!(message.contains(cause) && !message.contains("--help"), "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_job_reports_its_progress_and_dropping_it_ends_only_its_process() {
    let sandbox = with_brief_runs(2);
    let [mut first, mut second] =
        [(); 2].map(|()| start(&sandbox, Study::Balance, &[(Setting::Runs, "10000")]));
    let progress = wait_for(|| first.progress());
    assert!(progress.share > 0.0 && progress.share < 1.0 && progress.text.contains(" runs, "));
    assert!(first.outcome().is_none());
    let running = || {
        let folders = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("cwd"));
        folders.filter(|it| fs::read_link(it).is_ok_and(|it| it == sandbox.path(""))).count()
    };
    assert_eq!(running(), 2);
    drop(first);
    assert!(running() == 1 && second.outcome().is_none());
}
