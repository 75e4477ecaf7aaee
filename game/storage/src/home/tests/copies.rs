//! Tests of a save that is copied and played more than once.

use super::*;
use gv_rules::replay::Replay;

/// Suspends a run, and copies its file.
fn save_and_copy(game: &Game, home: &mut PlayerFolder) -> [ListedRun; 2] {
    let save = game.suspend(home);
    let copy = ListedRun { path: save.path.with_file_name("copy.gvsave"), ..save.clone() };
    fs::copy(&save.path, &copy.path).unwrap();
    [save, copy]
}

/// Returns each row's length in ticks, with the length of its replay.
fn rows_and_replays(folder: &TempDir) -> Vec<(Tick, Tick)> {
    let mut home = open(folder);
    home.refresh_scores();
    let length =
        |row| read(&home.replay_of(row).unwrap(), Replay::open).unwrap().header.results.ticks;
    let rows = home.profile().rows(&standard(League::Ordinary, 0));
    rows.iter().map(|row| (row.ticks, length(row))).collect()
}

#[test]
fn in_two_windows_each_gets_its_own_row_and_replay_and_the_gold_is_banked_once() {
    let (game, folder, mut home) = fresh();
    let windows = save_and_copy(&game, &mut home).map(|save| {
        let mut home = open(&folder);
        (game.resume(&mut home, &save).unwrap(), home)
    });
    for ((ContinuedRun { mut run_handle, mut run, .. }, mut home), end) in
        windows.into_iter().zip([30, 50])
    {
        play(&mut run, end);
        let finish = home.finish_run(&mut run_handle, &run);
        assert_eq!(home.finish_run(&mut run_handle, &run), finish);
    }
    assert_eq!(rows_and_replays(&folder), [(30, 30), (50, 50)]);
    assert_eq!(open(&folder).profile().ordinary.gold, u64::from(GOLD));
}

#[test]
fn ending_either_leaves_the_other_to_be_continued() {
    for ended in [0, 1] {
        let (game, _folder, mut home) = fresh();
        let saves = save_and_copy(&game, &mut home);
        let ContinuedRun { mut run_handle, run, .. } =
            game.resume(&mut home, &saves[ended]).unwrap();
        home.finish_run(&mut run_handle, &run);
        let left = Vec::from_iter(home.suspended().into_iter().map(|it| it.path));
        assert_eq!(left, [saves[1 - ended].path.clone()]);
    }
}

#[test]
fn a_win_keeps_its_replay_when_a_copy_from_before_it_ends_otherwise() {
    let (game, folder, mut home) = fresh();
    let [mut winner, mut quitter] =
        save_and_copy(&game, &mut home).map(|save| game.resume(&mut home, &save).unwrap());
    play(&mut winner.run, 600);
    home.finish_run(&mut winner.run_handle, &winner.run);
    home.finish_run(&mut quitter.run_handle, &quitter.run);
    let won_at = winner.run.now();
    assert_eq!(rows_and_replays(&folder), [(won_at, won_at), (20, 20)]);
    pick(&mut winner.run, Card::Finish);
    home.finish_run(&mut winner.run_handle, &winner.run);
    assert_eq!(open(&folder).profile().ordinary.gold, u64::from(GOLD));
}
