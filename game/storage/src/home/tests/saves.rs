//! Tests of suspending and continuing runs.

use super::*;

#[test]
fn continuing_uses_the_save_up_but_a_crash_gives_it_back() {
    let (game, folder, mut home) = fresh();
    let (save, mut other) = (game.suspend(&mut home), open(&folder));
    let continued = game.resume(&mut home, &save).unwrap();
    assert_eq!(continued.run.report(), save.header.results);
    assert!(Arc::ptr_eq(continued.run.shared_content(), &game.content));
    assert!(home.suspended().is_empty() && other.suspended().is_empty());
    assert_eq!(game.resume(&mut other, &save).err().unwrap().kind, StorageErrorKind::Busy);

    // A crash frees the lock, and does nothing else.
    drop(continued);
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut other, &save).unwrap();
    let replay = other.finish_run(&mut run_handle, &run).replay.unwrap();
    assert_eq!(read(&replay, gv_rules::replay::Replay::open).unwrap().header, save.header);
    assert_eq!(fs::read_dir(folder.path().join("saves")).unwrap().count(), 0);
    assert!(game.resume(&mut home, &save).is_err());
}

#[test]
fn the_game_saves_every_thirty_seconds_and_at_once_after_a_win() {
    let (game, folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    let path = folder.path().join(format!("saves/{:012x}.gvsave", run_handle.label.id));
    let mut saved = Vec::new();
    while !run.is_over() {
        let is_ending = run.offer().is_some_and(|offer| offer.kind == OfferKind::Ending);
        if is_ending {
            home.finish_run(&mut run_handle, &run);
        }
        home.autosave(&mut run_handle, &run, None);
        assert_eq!(run_handle.wait_for_writer(), []);
        if run.now() % 60 == 1 {
            saved.extend(read(&path, gv_rules::replay::Save::check).map(|it| it.results.ticks));
        }
        pick(&mut run, Card::KeepGoing);
        let next = run.now() + 1;
        play(&mut run, next);
    }
    saved.dedup();
    assert_eq!(saved, [121, 1_921, 3_721, 5_521]);
    home.save_now(&mut run_handle, &run, None).unwrap();
    assert!(!path.exists() && home.profile().ordinary.totals.total(Counter::Runs) == 1);
}

#[test]
fn a_new_run_or_another_copy_of_the_game_leaves_a_suspended_run_alone() {
    let (game, folder, mut home) = fresh();
    let mut other = open(&folder);
    let (first, second) = (game.suspend(&mut home), game.suspend(&mut other));
    game.give_up(&mut home);
    assert_eq!(home.suspended().len(), 2);
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &second).unwrap();
    home.finish_run(&mut run_handle, &run);
    assert_eq!(Vec::from_iter(other.suspended().into_iter().map(|it| it.path)), [first.path]);
}

#[test]
fn a_save_that_outlived_its_run_is_archived_and_not_offered_again() {
    let (game, folder, mut home) = fresh();
    let save = game.suspend(&mut home);
    let bytes = fs::read(&save.path).unwrap();
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &save).unwrap();
    home.finish_run(&mut run_handle, &run);
    fs::write(&save.path, &bytes).unwrap();
    assert!(open(&folder).suspended().is_empty() && !save.path.exists());
    assert_eq!(
        Vec::from_iter(contents(&folder.path().join("saves/archive")).into_values()),
        [bytes]
    );
}

#[test]
fn a_dropped_run_leaves_the_list_unscored_and_comes_back_if_its_file_is_moved_back() {
    let (game, folder, mut home) = fresh();
    let (kept, dropped) = (game.suspend(&mut home), game.suspend(&mut home));
    let playing = game.resume(&mut open(&folder), &dropped).unwrap();
    assert_eq!(home.drop_run(&dropped.path).unwrap_err().kind, StorageErrorKind::Busy);
    drop(playing);
    home.drop_run(&dropped.path).unwrap();
    assert_eq!(Vec::from_iter(home.suspended().into_iter().map(|it| it.path)), [kept.path]);
    assert_eq!(home.profile(), &Profile::default());

    let archived = folder.path().join("saves/archive").join(dropped.path.file_name().unwrap());
    fs::rename(archived, &dropped.path).unwrap();
    assert_eq!(game.resume(&mut home, &dropped).unwrap().run.report(), dropped.header.results);
}
