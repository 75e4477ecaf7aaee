//! Tests of score tables, unlocks and the replay list.

use super::*;
use crate::home::{
    credit::Placing,
    profile::{FILE, MAX_NAME_LENGTH, MAX_UNRANKED_REPLAYS},
};
use gv_rules::{daily::Date, replay::Replay, run::Outcome};

#[test]
fn a_win_is_entered_banked_and_opens_a_tier_once_however_often_it_is_finished() {
    let (game, folder, mut home) = fresh();
    home.rename("  다람쥐\u{7} ");
    let (mut run_handle, mut run) = game.begin(&home, Setup { seed: 9, ..Setup::default() });
    play(&mut run, 600);
    let at_ending = home.finish_run(&mut run_handle, &run);
    assert_eq!(
        (at_ending.placing.rank, at_ending.gold, home.profile().ordinary.gold),
        (Some(0), 0, 0)
    );
    pick(&mut run, Card::Finish);
    let finish = home.finish_run(&mut run_handle, &run);
    assert_eq!((finish.gold, finish.opened_tier, &finish.endless), (GOLD, Some(1), &None));
    assert_eq!(home.finish_run(&mut run_handle, &run), finish);

    let profile = open(&folder).profile().clone();
    assert_eq!(
        (profile.ordinary.gold, profile.ordinary.highest_tier, profile.tables.len()),
        (GOLD.into(), 1, 1)
    );
    let totals = &profile.ordinary.totals;
    let golems = totals.of(Counter::Kills, ("monsters", "golem"));
    assert_eq!((totals.total(Counter::Runs), totals.total(Counter::Wins), golems), (1, 1, 1));
    let [row] = profile.rows(&standard(League::Ordinary, 0)) else { panic!("{profile:?}") };
    assert_eq!((row.name.as_str(), row.seed, row.score), ("다람쥐", 9, 1_000));
    assert_eq!((row.outcome, row.ticks), (Outcome::Victory, run.now()));
    assert_eq!(row.build, ["smite:5".parse().unwrap()]);
    let mut playback =
        watch_replay(&home.replay_of(row).unwrap(), &game.files, &game.content).unwrap();
    playback.seek(Tick::MAX);
    playback.catch_up(|| true);
    assert_eq!((playback.run().report(), playback.mismatch()), (run.report(), None));
    assert_eq!(kinds(&mut home), []);
}

#[test]
fn a_run_that_is_left_on_its_ending_has_the_replay_of_a_victory() {
    let (game, folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    play(&mut run, 600);
    home.finish_run(&mut run_handle, &run);
    let listed = open(&folder).replays().remove(0);
    assert_eq!(listed.header.results.outcome, Outcome::Victory);
    let mut playback = watch_replay(&listed.path, &game.files, &game.content).unwrap();
    playback.seek(Tick::MAX);
    playback.catch_up(|| true);
    assert_eq!((playback.run().outcome(), playback.mismatch()), (Outcome::Victory, None));
}

#[test]
fn playing_on_keeps_the_win_and_goes_to_the_endless_table() {
    for is_recorded_at_the_ending in [true, false] {
        let (game, _folder, mut home) = fresh();
        let (mut run_handle, mut run) = game.begin(&home, Setup::default());
        play(&mut run, 600);
        let won_at = run.now();
        if is_recorded_at_the_ending {
            home.finish_run(&mut run_handle, &run);
        }
        pick(&mut run, Card::KeepGoing);
        play(&mut run, Tick::MAX);
        let FinishedRun { placing, endless, gold, .. } = home.finish_run(&mut run_handle, &run);
        let endless = endless.unwrap().table;
        let rows =
            |key| Vec::from_iter(home.profile().rows(key).iter().map(|it| (it.outcome, it.ticks)));
        assert_eq!((rows(&placing.table), gold), (vec![(Outcome::Victory, won_at)], GOLD));
        assert_eq!(rows(&endless), [(Outcome::Dead, run.now())]);
        assert!(matches!(endless.board, Board::Endless { .. }));
    }
}

#[test]
fn each_win_opens_the_next_tier_up_to_the_last() {
    let (game, _folder, mut home) = fresh();
    let opened = [0, 0, 1, 2]
        .map(|tier| game.win(&mut home, Setup { tier, ..Setup::default() }).opened_tier);
    assert_eq!(opened, [Some(1), None, Some(2), None]);
    assert_eq!(home.profile().rows(&standard(League::Ordinary, 2))[0].score, 1_400);
}

#[test]
fn a_helped_run_has_its_own_table_and_earns_nothing() {
    let (game, _folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    let mut bot = gv_rules::bot::Bot::named("idle", 0).unwrap();
    while !run.is_over() {
        bot.play(&mut run);
    }
    let finish = home.finish_run(&mut run_handle, &run);
    assert_eq!((run.outcome(), run.hero().gold), (Outcome::Victory, GOLD));
    assert_eq!((finish.placing.table, finish.gold), (standard(League::Helped, 0), 0));
    assert_eq!(home.profile().ordinary, Progress::default());
}

#[test]
fn other_content_or_another_arena_makes_a_run_modded_and_other_looks_do_not() {
    let mods = [
        ("content/heroes/ranger.toml", HERO.replace("speed = 5", "speed = 6"), League::Modded),
        ("content/races/ooze.toml", "name = 'Ooze'".into(), League::Modded),
        ("scenes/forest.rgs", "another scene".into(), League::Modded),
        ("content/heroes/ranger.toml", HERO.replace('\n', "\r\n"), League::Ordinary),
        ("scenes/desert.rgs", "another scene".into(), League::Ordinary),
        ("models/hat.glb", "a hat".into(), League::Ordinary),
    ];
    for (path, text, league) in mods {
        let (mut game, folder, mut home) = fresh();
        fs::write(folder.path().join("file"), text).unwrap();
        game.files.insert(path.into(), folder.path().join("file"));
        assert_eq!(Game::of(game.files).give_up(&mut home).placing.table.league, league, "{path}");
    }
}

#[test]
fn an_override_makes_a_run_modded_even_if_it_changes_nothing() {
    let (game, _folder, mut home) = fresh();
    let files = game.files.with_overrides(["heroes.ranger.stats.speed=5".parse().unwrap()]);
    assert_eq!(Game::of(files).give_up(&mut home).placing.table.league, League::Modded);
}

#[test]
fn each_day_has_its_own_table() {
    let (game, _folder, mut home) = fresh();
    for date in [0, 86_400].map(Date::from_unix_time) {
        let placing = game.win(&mut home, Setup { daily: Some(date), ..Setup::default() }).placing;
        assert_eq!((placing.table.board, placing.rank), (Board::Daily { date }, Some(0)));
    }
}

#[test]
fn a_trial_has_its_own_table_where_a_win_comes_first_and_opens_no_tier() {
    const TRIAL: &str = "name = 'Wait'\nhero = 'ranger'\narena = 'forest'\n[[stages]]\n\
        name = 'Wait'\nhint = 'Wait'\n[[stages.objectives]]\ntext = 'Wait'\ngoal.survive.seconds = 1";
    let files = FILES.into_iter().chain([("content/trials/wait.toml", TRIAL)]);
    let game = Game::of(GameFiles::built_in(files.map(|(path, text)| (path, text.as_bytes()))));
    let (mut home, setup) =
        (PlayerFolder::open(None), Setup { trial: Some("wait".into()), ..Setup::default() });
    let (mut run_handle, run) = game.begin(&home, setup.clone());
    home.finish_run(&mut run_handle, &run);
    assert!(!home.profile().ordinary.has_finished_trial("wait"));
    let [first, second] = [(); 2].map(|()| game.win(&mut home, setup.clone()));
    let table = TableKey { league: League::Ordinary, board: Board::Trial { trial: "wait".into() } };
    assert_eq!(first.placing, Placing { table, rank: Some(0) });
    assert_eq!((first.opened_tier, second.opened_tier), (None, None));
    assert!(home.profile().ordinary.has_finished_trial("wait"));
}

#[test]
fn an_altered_run_can_be_continued_but_is_helped_and_has_no_replay() {
    let (game, _folder, mut home) = fresh();
    let (mut run_handle, mut run) = game.begin(&home, Setup::default());
    run.cheat(gv_rules::run::Cheat::ToggleInvulnerable).unwrap();
    home.save_now(&mut run_handle, &run, None).unwrap();
    drop(run_handle);
    let save = home.suspended().remove(0);
    let ContinuedRun { mut run_handle, run, .. } = game.resume(&mut home, &save).unwrap();
    let FinishedRun { placing, replay, gold, .. } = home.finish_run(&mut run_handle, &run);
    assert_eq!((placing.table.league, replay, gold), (League::Helped, None, 0));
}

#[test]
fn a_long_name_is_cut_between_letters() {
    let mut home = PlayerFolder::open(None);
    home.rename(&"가".repeat(100));
    assert_eq!(home.profile().name, "가".repeat(MAX_NAME_LENGTH));
}

#[test]
fn gold_buys_an_unlock_once_and_two_copies_cannot_spend_the_same_gold() {
    let (game, folder, mut home) = fresh();
    let (hero, swamp) = (Unlock::Hero("ranger".into()), Unlock::Arena("swamp".into()));
    assert!(home.profile().ordinary.has(&Unlock::Arena("forest".into()), &game.content));
    game.give_up(&mut home);
    assert!(!home.unlock(&hero, &game.content, false));
    game.give_up(&mut home);
    let mut other = open(&folder);
    assert!(home.unlock(&hero, &game.content, false) && home.unlock(&hero, &game.content, false));
    assert!(
        !other.unlock(&swamp, &game.content, false)
            && other.profile().ordinary.has(&hero, &game.content)
    );
    assert_eq!(open(&folder).profile().ordinary.gold, 10);
}

#[test]
fn old_replays_in_no_table_go_to_the_archive_and_a_friends_stay() {
    let (game, folder, mut home) = fresh();
    let (_, friends_folder, mut friend) = fresh();
    let sent = game.give_up(&mut friend).replay.unwrap();
    let first = game.give_up(&mut home).replay.unwrap();
    let received = first.with_file_name(sent.file_name().unwrap());
    fs::copy(&sent, &received).unwrap();
    fs::copy(&sent, first.with_file_name("beat this")).unwrap();
    fs::write(first.with_file_name("desktop.ini"), "").unwrap();
    drop(friends_folder);

    let mut finishes =
        Vec::from_iter((0..MAX_UNRANKED_REPLAYS + 11).map(|_| game.give_up(&mut home)));
    let gone = (0..finishes.len()).filter(|&nth| !finishes[nth].replay.as_ref().unwrap().exists());
    assert_eq!(Vec::from_iter(gone), [9, 10], "the first ten runs fill the table");
    for path in finishes[9..=10].iter().flat_map(|it| &it.replay) {
        let archived = path.with_file_name("archive").join(path.file_name().unwrap());
        assert!(read(&archived, Replay::open).is_ok());
    }
    assert_eq!(finishes.pop().unwrap().placing.rank, None);
    assert!(first.exists() && received.exists());
    assert_eq!(open(&folder).replays().len(), 10 + MAX_UNRANKED_REPLAYS + 2);
    assert_eq!(game.win(&mut home, Setup::default()).placing.rank, Some(0));
    assert_eq!(kinds(&mut home), []);
}

#[test]
fn listing_replays_reads_only_their_headers_and_leaves_a_damaged_one_alone() {
    let (game, _folder, mut home) = fresh();
    let path = game.give_up(&mut home).replay.unwrap();
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 20]).unwrap();
    fs::write(path.with_file_name("empty.gvreplay"), "").unwrap();
    let before = contents(&home.replay_folder().unwrap());
    assert_eq!((home.replays().len(), kinds(&mut home)), (1, vec![StorageErrorKind::Damaged]));
    assert_eq!(read(&path, Replay::open).err().unwrap().kind, StorageErrorKind::Damaged);
    assert_eq!((home.replays().len(), kinds(&mut home)), (1, vec![]));
    assert_eq!(contents(&home.replay_folder().unwrap()), before);
}

#[test]
fn a_row_offers_its_replay_until_the_file_is_seen_to_be_gone() {
    let (game, folder, mut home) = fresh();
    let path = game.give_up(&mut home).replay.unwrap();
    let (mut later, row) = (open(&folder), home.profile().tables[0].rows[0].clone());
    later.refresh_scores();
    assert_eq!(later.replay_of(&row).as_ref(), Some(&path));
    fs::remove_file(path).unwrap();
    later.refresh_scores();
    assert_eq!(later.replay_of(&row), None);
}

#[test]
fn a_name_in_the_profile_leads_to_no_file_outside_the_replays() {
    let (game, folder, mut home) = fresh();
    game.give_up(&mut home);
    home.archive_replays(&[format!("../{FILE}"), folder.path().join(FILE).display().to_string()]);
    assert!(folder.path().join(FILE).exists());
}

#[test]
fn with_no_folder_the_profile_lasts_in_memory_and_opening_one_writes_nothing() {
    let (game, folder, _) = fresh();
    let mut home = PlayerFolder::open(None);
    assert_eq!(game.win(&mut home, Setup::default()).replay, None);
    assert_eq!((home.profile().ordinary.gold, kinds(&mut home)), (GOLD.into(), vec![]));

    let mut unused = PlayerFolder::open(Some(folder.path().join("new")));
    assert!(unused.suspended().is_empty() && unused.replays().is_empty());
    assert!(!folder.path().join("new").exists());
}
