//! Tests with real panics. Each starts this test binary as a child process, which crashes in a
//! temporary folder.

use super::session::{LiveRun, Session};
use crate::state::fast_forward;
use glam::Vec2;
use gv_resources::{failure::catch_panic, files::GameFiles};
use gv_rules::{
    arena::{Arena, Spawner},
    bot::Bot,
    content::Content,
    replay::{Recording, Replay},
    run::{Cheat, Choice, Input, Run, Setup},
    time::{TICK, Tick},
};
use gv_storage::{
    crash::{latest_unseen, mark_seen, report_panics},
    home::PlayerFolder,
};
use std::{env, fs, path::PathBuf, process::Command, sync::Arc, thread};
use tempfile::TempDir;

const SAVED_AT: Tick = 100;
/// The input log stores a state hash after this tick, which a tick that panics never supplies.
const PANIC_AT: Tick = 599;

/// Simulates a bug in the rules: a dodge overflows in the middle of its tick.
fn faulty_content(files: &GameFiles) -> Arc<Content> {
    let mut content = Content::load(files).unwrap();
    content.rules.dodge.buffer_ticks = Tick::MAX;
    Arc::new(content)
}

fn begin(files: &GameFiles) -> Recording {
    let spawners = vec![Spawner::default()];
    let altars = vec![Vec2::X * 16.0];
    let arena = Arena { id: "forest".into(), radius: 20.0, spawners, altars, ..Arena::default() };
    let mut run = Recording::new(faulty_content(files), arena, &Setup::default()).unwrap();
    run.choose(Choice::Pick(0));
    run
}

/// Walks in circles, and dodges at `PANIC_AT`.
fn play(session: &mut Session, until: Tick) {
    while session.run().now() < until {
        session.with_recording(|run| _ = run.choose(Choice::Skip)).unwrap();
        let input = |run: &Run| Input {
            movement: Vec2::from_angle(run.now() as f32 / 20.0),
            dodge: run.now() == PANIC_AT,
            ..Default::default()
        };
        session.advance(TICK, input).unwrap();
    }
}

#[test]
#[ignore = "started by the other tests"]
fn child() {
    let (Some(folder), Ok(case)) = (env::var_os("CHILD_HOME"), env::var("CHILD_CASE")) else {
        return;
    };
    report_panics(Some(folder.clone().into()));
    let (files, mut home) = (GameFiles::shipped(), PlayerFolder::open(Some(folder.into())));
    let mut run = begin(&files);
    let mut run_handle = home.begin_run(&run, &files);
    (0..SAVED_AT).for_each(|_| _ = run.step(Input::default()));
    // Saving may fail, since one test uses a folder that can't be written.
    let _ = home.save_now(&mut run_handle, &run, None);
    let mut session =
        Session::new(LiveRun { run, bot: None, run_handle: Some(run_handle) }.into(), None)
            .unwrap();
    match case.as_str() {
        "tick" => play(&mut session, PANIC_AT + 1),
        "sandbox" => {
            session.with_recording(|run| _ = run.cheat(Cheat::Heal).unwrap()).unwrap();
            play(&mut session, PANIC_AT + 1);
        }
        "threads" => {
            (0..50).for_each(|nth| _ = thread::spawn(move || panic!("thread {nth}")).join());
            play(&mut session, 2 * SAVED_AT);
        }
        "bot" => {
            fast_forward(&mut begin(&files), &mut Bot::named("masher", 1).unwrap(), 60 * PANIC_AT)
        }
        _ => assert_eq!(catch_panic(|| panic!("expected")), None::<()>),
    }
}

struct Crash {
    /// This folder holds `home`, and is also the child's folder for temporary files.
    folder: TempDir,
    stderr: String,
    has_survived: bool,
}

impl Crash {
    fn of(case: &str) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), case)
    }

    fn in_folder(folder: TempDir, case: &str) -> Self {
        let output = Command::new(env::current_exe().unwrap())
            .args(["--exact", "flow::crash_tests::child", "--ignored", "--nocapture"])
            .envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())))
            .env("CHILD_HOME", folder.path().join("home"))
            .env("CHILD_CASE", case)
            .env("RUST_BACKTRACE", "0")
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("running 1 test"));
        let stderr = String::from_utf8(output.stderr).unwrap();
        Self { folder, stderr, has_survived: output.status.success() }
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Returns the path that follows `prefix` on the child's standard error.
    fn path_after(&self, prefix: &str) -> PathBuf {
        self.stderr.lines().find_map(|line| line.strip_prefix(prefix)).expect(&self.stderr).into()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path_after("note: the crash log is ")).unwrap()
    }

    /// Plays the replay with the faulty content. Returns the tick reached, and whether it panicked.
    fn replay(&self) -> (Tick, bool) {
        let (files, path) = (GameFiles::shipped(), self.path_after("note: the run's replay is "));
        let replay = Replay::open(&fs::read(path).unwrap()).unwrap();
        let mut playback = replay.play(&files, Some(&faulty_content(&files))).unwrap();
        let finished = catch_panic(|| {
            while !playback.is_finished() {
                playback.step();
            }
        });
        assert_eq!(playback.mismatch(), None);
        (playback.run().now(), finished.is_none())
    }
}

#[test]
fn a_panic_in_a_tick_leaves_a_log_and_a_replay_that_repeats_it_and_spares_the_save() {
    let crash = Crash::of("tick");
    let log = crash.log();
    let version = concat!("version: Project GV ", env!("CARGO_PKG_VERSION"));
    let wanted = [version, env::consts::OS, "add with overflow", "dodge.rs:", "tick 599"];
    assert!(wanted.iter().all(|part| log.contains(part)), "{log}");
    assert!(log.split_once("backtrace:").unwrap().1.contains("gv_rules::run"), "{log}");
    assert_eq!((crash.has_survived, crash.replay()), (false, (PANIC_AT, true)));
    let saves = PlayerFolder::open(Some(crash.home())).suspended();
    assert_eq!(saves.iter().map(|it| it.header.results.ticks).collect::<Vec<_>>(), [SAVED_AT]);

    let report = latest_unseen(&crash.home()).unwrap();
    assert_eq!(report.join("log.txt"), crash.path_after("note: the crash log is "));
    mark_seen(&report);
    assert_eq!(latest_unseen(&crash.home()), None);
}

#[test]
fn a_panic_while_a_bot_plays_ahead_leaves_that_runs_replay() {
    assert!(Crash::of("bot").replay().1);
}

#[test]
fn panics_on_other_threads_are_reported_within_bounds_and_the_run_goes_on() {
    let crash = Crash::of("threads");
    assert_eq!(crash.log().matches("message: thread ").count(), 8);
    assert_eq!((crash.has_survived, crash.replay()), (true, (SAVED_AT, false)));
}

#[test]
fn an_expected_panic_leaves_nothing() {
    let crash = Crash::of("expected");
    assert!(crash.has_survived && crash.stderr.is_empty(), "{}", crash.stderr);
    assert!(!crash.home().join("crashes").exists());
}

#[test]
fn a_run_without_a_replay_leaves_a_log_that_says_why() {
    let crash = Crash::of("sandbox");
    let is_explained =
        |text: &str| text.contains("there is no replay") && text.contains("the sandbox");
    assert!(is_explained(&crash.log()) && is_explained(&crash.stderr), "{}", crash.stderr);
    assert!(!latest_unseen(&crash.home()).unwrap().join("run.gvreplay").exists());
}

#[test]
fn a_home_that_cannot_be_written_sends_the_report_to_the_temporary_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("home"), "a file in the folder's place").unwrap();
    let crash = Crash::in_folder(folder, "tick");
    assert!(crash.path_after("note: the crash log is ").starts_with(crash.folder.path()));
    assert!(crash.log().contains("overflow"));
    assert_eq!(crash.replay(), (PANIC_AT, true));
}
