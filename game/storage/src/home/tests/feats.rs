//! Tests that feats reach the right progress, once, whatever happens to the game.

use super::*;
use gv_rules::{daily::Date, run::Assists};

fn with_mod() -> (Game, TempDir) {
    let mut files = Game::new().files;
    let feat = "name = 'Extra'\ngoal.count = 'kills'\nonly.hero = 'ranger'";
    let folder = files.write_in(tempfile::tempdir().unwrap(), "content/feats/extra.toml", feat);
    (Game::of(files), folder)
}

#[test]
fn a_feat_is_reported_once_as_it_is_earned_and_written_at_the_next_flush() {
    let (game, folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    let mut reported = Vec::new();
    for tick in 1..200 {
        play(&mut run, tick);
        reported.extend(home.track_feats(&mut run_handle, &run));
    }
    assert_eq!(reported, ["swift", "slayer"]);
    home.flush();
    assert_eq!(earned(&open(&folder), &game, false), ["slayer", "swift"]);
}

#[test]
fn a_feat_that_a_kill_kept_from_the_profile_comes_back_with_the_save() {
    let (game, folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    play(&mut run, 61);
    assert_eq!(home.track_feats(&mut run_handle, &run), ["swift"]);
    home.autosave(&mut run_handle, &run, None);
    drop(run_handle);
    // A process that is killed drops nothing, and so writes nothing more.
    std::mem::forget(home);

    let mut home = open(&folder);
    let save = home.suspended().remove(0);
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &save).unwrap();
    assert_eq!(home.track_feats(&mut run_handle, &run), ["swift"]);
}

#[test]
fn finishing_a_run_twice_counts_nothing_twice() {
    let (game, _folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    play(&mut run, 600);
    home.finish_run(&mut run_handle, &run);
    pick(&mut run, Card::Finish);
    (0..2).for_each(|_| _ = home.finish_run(&mut run_handle, &run));
    assert_eq!(home.track_feats(&mut run_handle, &run), [""; 0]);
    assert_eq!(earned(&home, &game, false), ["slayer"]);
    game.win(&mut home, Setup::default());
    assert_eq!(earned(&home, &game, false), ["slayer", "twice"]);
}

#[test]
fn an_assisted_run_has_a_helped_score_and_all_its_progress_and_a_helped_run_has_none() {
    let (game, _folder, mut home) = fresh();
    game.win(&mut home, Setup { give: Some(Vec::new()), ..Setup::default() });
    assert_eq!(home.profile().ordinary, Progress::default());

    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    run.choose(Choice::Assist(Assists { speed: 60, ..Assists::NONE }));
    play(&mut run, 600);
    pick(&mut run, Card::Finish);
    let finish = home.finish_run(&mut run_handle, &run);
    assert_eq!(
        (finish.placing.table, finish.gold, finish.opened_tier),
        (standard(League::Helped, 0), GOLD, Some(1))
    );
    assert_eq!(earned(&home, &game, false), ["slayer"]);
}

#[test]
fn a_mods_feat_is_kept_while_the_mod_is_off_and_never_reaches_the_ordinary_progress() {
    let ((game, folder, mut home), (modded, _mod)) = (fresh(), with_mod());
    modded.win(&mut home, Setup::default());
    assert_eq!(home.profile().ordinary, Progress::default());
    drop(home);
    game.give_up(&mut open(&folder));
    let home = open(&folder);
    assert_eq!(
        (earned(&home, &modded, true), earned(&home, &modded, false)),
        (vec!["extra", "slayer"], vec![])
    );
}

#[test]
fn an_ordinary_run_that_is_finished_with_a_mod_on_earns_none_of_the_mods_feats() {
    let ((game, _folder, mut home), (modded, _mod)) = (fresh(), with_mod());
    let save = game.suspend(&mut home);
    let ContinuedRun { mut run_handle, mut run, .. } = modded.resume(&mut home, &save).unwrap();
    play(&mut run, 600);
    pick(&mut run, Card::Finish);
    home.finish_run(&mut run_handle, &run);
    assert_eq!((earned(&home, &modded, false), &home.profile().modded), (vec!["slayer"], &None));
}

#[test]
fn the_daily_table_keeps_each_players_best_row() {
    let (game, _folder, mut home) = fresh();
    let daily = || Setup { daily: Some(Date::from_unix_time(0)), ..Setup::default() };
    let give_up = |home: &mut PlayerFolder| {
        let (mut run_handle, run) = game.begin(home, daily());
        home.finish_run(&mut run_handle, &run).placing
    };
    home.rename("Robin");
    give_up(&mut home);
    assert_eq!(game.win(&mut home, daily()).placing.rank, Some(0));
    assert_eq!(give_up(&mut home).rank, None);
    home.rename("Sibling");
    let table = give_up(&mut home).table;
    let rows = home.profile().rows(&table).iter().map(|row| (row.name.as_str(), row.score));
    assert_eq!(Vec::from_iter(rows), [("Robin", 1_000), ("Sibling", 0)]);
}

#[test]
fn a_copy_of_a_save_does_not_add_to_the_totals_that_hold_its_run() {
    let (game, _folder, mut home) = fresh();
    let save = game.suspend(&mut home);
    let copy = ListedRun { path: save.path.with_file_name("copy.gvsave"), ..save.clone() };
    fs::copy(&save.path, &copy.path).unwrap();
    for save in [save, copy] {
        let ContinuedRun { mut run_handle, mut run, .. } = game.resume(&mut home, &save).unwrap();
        play(&mut run, 600);
        home.track_feats(&mut run_handle, &run);
        pick(&mut run, Card::Finish);
        home.finish_run(&mut run_handle, &run);
    }
    assert_eq!(earned(&home, &game, false), ["slayer"]);
}
