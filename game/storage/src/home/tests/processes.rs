//! Tests with real processes. The test binary starts itself again, to play in a given folder.

use super::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::{
    env,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
    thread,
    time::Instant,
};

unsafe extern "C" {
    safe fn setuid(user: u32) -> i32;
}

const NOBODY: u32 = 65_534;

/// Starts the child process. `limits` is shell code to run first.
fn start(folder: &Path, rounds: u32, limits: &str) -> Child {
    Command::new("sh")
        .args(["-c", &format!("{limits}\nexec \"$0\" \"$@\"")])
        .arg(env::current_exe().unwrap())
        .args(["--exact", "home::tests::processes::child", "--ignored", "--nocapture"])
        .env("CHILD_HOME", folder)
        .env("CHILD_ROUNDS", rounds.to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn output(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Each round saves a run twice, finishes it, and prints how many the profile has.
#[test]
#[ignore = "started by the other tests"]
fn child() {
    let (Some(folder), Ok(rounds)) = (env::var_os("CHILD_HOME"), env::var("CHILD_ROUNDS")) else {
        return;
    };
    if env::var_os("CHILD_IS_NOBODY").is_some() {
        // Root can write read-only files, so drop its privileges. For any other user this fails,
        // and isn't needed.
        setuid(NOBODY);
    }
    let (game, mut home) = (Game::new(), PlayerFolder::open(Some(folder.into())));
    for _ in 0..rounds.parse().unwrap() {
        let (mut run_handle, run) = game.begin(&home, Setup::default());
        let saves = [(); 2].map(|()| home.save_now(&mut run_handle, &run, None));
        home.finish_run(&mut run_handle, &run);
        for error in saves.into_iter().filter_map(Result::err).chain(home.take_errors()) {
            println!("\nstorage error: {error}");
        }
        println!("\nruns: {}", home.profile().ordinary.totals.total(Counter::Runs));
    }
    println!("suspended: {}", home.suspended().len());
}

#[test]
fn killing_the_game_at_200_random_moments_while_it_saves_loses_nothing_that_was_saved() {
    let (game, folder, _) = fresh();
    let (mut rng, mut caught_writing, mut caught_playing) = (ChaCha8Rng::seed_from_u64(1), 0, 0);
    for _ in 0..200 {
        let mut child = start(folder.path(), 1_000, "");
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut runs = lines.filter_map(|line| line.strip_prefix("runs: ")?.parse::<u64>().ok());
        // One round is timed, so that the kill falls anywhere in the next on any machine.
        let (_, began) = (runs.next(), Instant::now());
        let timed = runs.next().unwrap();
        thread::sleep(began.elapsed().mul_f64(rng.random()));
        child.kill().unwrap();
        child.wait().unwrap();
        let finished = runs.last().unwrap_or(timed);

        let mut home = open(&folder);
        let Progress { totals, gold, .. } = home.profile().ordinary.clone();
        let runs = totals.total(Counter::Runs);
        assert!((finished..=finished + 1).contains(&runs), "{finished}: {totals:?}");
        assert_eq!(gold, runs * u64::from(GOLD));
        assert_eq!(earned(&home, &game, false).contains(&"regular"), runs >= 100);
        for save in home.suspended() {
            let mut run_handle = game.resume(&mut home, &save).unwrap().run_handle;
            home.remove_finished_save(&mut run_handle);
            caught_playing += 1;
        }
        assert!(!home.replays().is_empty());
        assert_eq!(home.take_errors(), []);
        let entries = walkdir::WalkDir::new(folder.path()).into_iter().flatten();
        for temporary in entries.filter(|it| it.path().extension().is_some_and(|it| it == "tmp")) {
            fs::remove_file(temporary.path()).unwrap();
            caught_writing += 1;
        }
    }
    println!("{caught_writing} kills left a file half written, {caught_playing} a run to continue");
    assert!(caught_playing > 0);
}

#[test]
fn two_games_at_once_keep_each_others_runs() {
    let folder = tempfile::tempdir().unwrap();
    let outputs = [(); 2].map(|()| start(folder.path(), 60, "")).map(output);
    assert!(outputs.iter().all(|output| !output.contains("storage error")), "{outputs:?}");
    let mut home = open(&folder);
    let Profile { ordinary: Progress { totals, gold, .. }, receipts, .. } = home.profile();
    assert_eq!(
        (totals.total(Counter::Runs), *gold, receipts.len()),
        (120, u64::from(120 * GOLD), 120)
    );
    // Neither game played enough runs for this by itself.
    assert_eq!(earned(&home, &Game::new(), false), ["regular"]);
    assert_eq!((home.replays().len(), home.suspended().len()), (110, 0));
}

/// Asserts that the game plays on, reports `message`, and leaves the folder unchanged.
fn assert_harmless(limits: &str, mode: u32, message: &str) {
    let (game, folder, mut home) = fresh();
    (0..2).for_each(|_| _ = game.give_up(&mut home));
    game.suspend(&mut home);
    let before = contents(folder.path());
    let set_modes = |mode: u32| {
        for entry in walkdir::WalkDir::new(folder.path()).into_iter().map(Result::unwrap) {
            fs::set_permissions(entry.path(), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    set_modes(mode);
    let output = output(start(folder.path(), 2, limits));
    set_modes(0o755);
    assert!(output.contains("runs: 4") && output.contains("suspended: 1"), "{output}");
    let mut errors = output.lines().filter(|line| line.starts_with("storage error")).peekable();
    assert!(errors.peek().is_some() && errors.all(|line| line.contains(message)), "{output}");
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_full_disk_is_reported_and_harms_nothing() {
    // Files can then be made but not filled, as on a full disk.
    assert_harmless("trap '' XFSZ; ulimit -f 0", 0o755, "can't be written for lack of room");
}

#[test]
fn a_read_only_folder_is_read_and_reported() {
    assert_harmless("export CHILD_IS_NOBODY=1", 0o555, "can't be written: Permission denied");
}
