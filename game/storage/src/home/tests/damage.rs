//! Tests of damaged, newer and unwritable files.

use super::*;
use crate::home::{disk::suffixed, profile::FILE};
use StorageErrorKind::{Newer, Restored, SetAside};
use gv_rules::replay::envelope::{Format, MAX_FILE_BYTES};

/// A part of the expected message, and a function that damages a file.
type Damage = (&'static str, fn(&Path));

const DAMAGE: [Damage; 4] = [
    ("cut short", |path| resize(path, path.metadata().unwrap().len() - 30)),
    ("empty", |path| resize(path, 0)),
    ("larger than the limit", |path| resize(path, MAX_FILE_BYTES as u64 + 1)),
    ("scrambled", |path| {
        let mut bytes = fs::read(path).unwrap();
        let index = bytes.len() - 6;
        bytes[index] ^= 4;
        fs::write(path, bytes).unwrap();
    }),
];

fn resize(path: &Path, size: u64) {
    fs::File::options().write(true).open(path).unwrap().set_len(size).unwrap();
}

fn fingerprint(path: &Path) -> (u64, Vec<u8>) {
    let size = path.metadata().unwrap().len();
    (size, if size > MAX_FILE_BYTES as u64 { Vec::new() } else { fs::read(path).unwrap() })
}

fn newer(kind: &'static str) -> Vec<u8> {
    Format { kind, version: 99 }.pack(&(), b"a later shape").unwrap()
}

#[test]
fn a_damaged_profile_is_set_aside_and_the_previous_copy_is_used() {
    for (cause, damage) in DAMAGE {
        let (game, folder, mut home) = fresh();
        (0..2).for_each(|_| _ = game.give_up(&mut home));
        damage(&folder.path().join(FILE));
        let damaged = fingerprint(&folder.path().join(FILE));

        let mut home = open(&folder);
        let [error] = &home.take_errors()[..] else { panic!("not one error for {cause}") };
        assert!(error.kind == Restored && error.to_string().contains(cause), "{error}");
        assert_eq!(home.profile().ordinary.totals.total(Counter::Runs), 1);
        (0..3).for_each(|_| _ = game.give_up(&mut home));
        assert_eq!(
            (
                open(&folder).profile().ordinary.totals.total(Counter::Runs),
                fingerprint(&error.path)
            ),
            (4, damaged)
        );
    }
}

#[test]
fn with_both_copies_damaged_a_running_game_still_knows_the_profile() {
    let (game, folder, mut home) = fresh();
    for round in 1..=2 {
        (0..2).for_each(|_| _ = game.give_up(&mut home));
        for suffix in ["", ".bak"] {
            fs::write(suffixed(&folder.path().join(FILE), suffix), format!("junk {round}"))
                .unwrap();
        }
    }
    game.give_up(&mut home);
    assert_eq!(
        (open(&folder).profile().ordinary.totals.total(Counter::Runs), kinds(&mut home)),
        (5, vec![SetAside; 4])
    );
    let junk = contents(folder.path()).into_values().filter(|bytes| bytes.starts_with(b"junk"));
    assert_eq!(junk.count(), 4);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_is_continued() {
    for (cause, damage) in DAMAGE {
        let (game, _folder, mut home) = fresh();
        let path = game.suspend(&mut home).path;
        damage(&path);
        let (damaged, save) = (fingerprint(&path), home.suspended().remove(0));
        let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &save).unwrap();
        let [error] = &home.take_errors()[..] else { panic!("not one error for {cause}") };
        assert!(error.kind == Restored && error.to_string().contains(cause), "{error}");
        home.save_now(&mut run_handle, &run, None).unwrap();
        home.finish_run(&mut run_handle, &run);
        assert_eq!((run.now(), fingerprint(&error.path)), (10, damaged));
    }
}

#[test]
fn newer_files_are_refused_and_left_alone_and_the_game_plays_on() {
    let (game, folder, mut home) = fresh();
    let save = game.suspend(&mut home);
    let replay = game.give_up(&mut home).replay.unwrap();
    let files =
        [(folder.path().join(FILE), "profile"), (save.path.clone(), "save"), (replay, "replay")];
    files.iter().for_each(|(path, kind)| fs::write(path, newer(kind)).unwrap());

    let mut home = open(&folder);
    assert!(home.suspended().is_empty() && home.replays().is_empty());
    assert_eq!(game.resume(&mut home, &save).err().unwrap().kind, Newer);
    assert_eq!(game.win(&mut home, Setup::default()).placing.rank, Some(0));
    assert_eq!(kinds(&mut home), [Newer; 3]);
    drop(home);
    assert!(files.iter().all(|(path, kind)| fs::read(path).unwrap() == newer(kind)));
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let (game, folder, mut home) = fresh();
    let save = game.suspend(&mut home);
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &save).unwrap();
    let obstacle = suffixed(&folder.path().join(FILE), ".tmp");
    fs::create_dir(&obstacle).unwrap();
    home.finish_run(&mut run_handle, &run);
    game.give_up(&mut home);
    assert_eq!(kinds(&mut home), [StorageErrorKind::Unwritable]);
    assert!(home.suspended().is_empty() && save.path.exists(), "the save is all that is left");

    fs::remove_dir(obstacle).unwrap();
    game.give_up(&mut open(&folder));
    drop(home);
    let mut home = open(&folder);
    assert_eq!((home.profile().ordinary.gold, home.suspended().len()), (u64::from(3 * GOLD), 0));
}

#[derive(Debug, PartialEq)]
struct Volume(u8);

impl StoredFile for Volume {
    const FILE: &str = "volume.txt";

    fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        match bytes {
            b"later" => Err(LoadError::Newer(String::new())),
            _ => String::from_utf8_lossy(bytes).parse().map(Self).map_err(LoadError::damaged),
        }
    }

    fn encode(&self) -> Vec<u8> {
        self.0.to_string().into()
    }
}

#[test]
fn any_stored_file_is_protected_in_the_same_way() {
    let (_, folder, mut home) = fresh();
    let path = folder.path().join(Volume::FILE);
    assert!(
        home.load::<Volume>().is_none() && home.update(|_| Volume(1)) && home.update(|_| Volume(2))
    );
    fs::write(&path, "loud").unwrap();
    assert_eq!(home.load(), Some(Volume(1)));
    fs::write(&path, "louder").unwrap();
    assert!(home.update(|_| Volume(3)) && home.load() == Some(Volume(3)));
    assert_eq!(fs::read(suffixed(&path, ".damaged-2")).unwrap(), b"louder");
    fs::write(&path, "later").unwrap();
    assert!(!home.update(|_| Volume(4)) && fs::read(&path).unwrap() == b"later");
    assert_eq!(kinds(&mut home), [Restored, Restored, Newer]);
}

#[test]
fn a_folder_that_is_only_read_is_left_as_it_is_however_damaged() {
    let (game, folder, mut home) = fresh();
    (0..2).for_each(|_| _ = game.give_up(&mut home));
    let save = game.suspend(&mut home).path;
    for path in [save, folder.path().join(FILE), folder.path().join(Volume::FILE)] {
        fs::write(path, "junk").unwrap();
    }
    fs::remove_file(folder.path().join("lock")).unwrap();
    let before = contents(folder.path());

    let mut home = PlayerFolder::open_read_only(Some(folder.path().into()));
    assert_eq!(
        (home.profile().ordinary.totals.total(Counter::Runs), home.suspended().len()),
        (1, 1)
    );
    assert!(home.load::<Volume>().is_none() && !home.update(|_| Volume(1)));
    game.give_up(&mut home);
    assert_eq!(kinds(&mut home), [StorageErrorKind::Damaged; 3]);
    drop(home);
    assert_eq!(contents(folder.path()), before);
    assert!(!folder.path().join("lock").exists());
}
