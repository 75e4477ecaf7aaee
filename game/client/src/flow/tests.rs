//! Tests of the menus' commands with a real player folder and no window.

use super::*;
use crate::{
    state::SetupOption,
    ui::{Command, Question},
};
use glam::Vec2;
use gv_rules::{
    arena::{Arena, Spawner},
    content::{Content, DataFiles},
    run::{Cheat, Setup},
    time::TICK,
};
use gv_storage::{
    home::League,
    settings::{Preference, Settings},
};
use std::{
    fs,
    sync::{Arc, LazyLock},
};
use tempfile::TempDir;

/// Returns the shipped data as embedded files, so that runs count as ordinary ones.
pub(super) fn built_in() -> GameFiles {
    static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let files = GameFiles::shipped();
        files
            .paths()
            .into_iter()
            .map(|path| (path.into(), files.open(path, Ok).unwrap().to_vec()))
            .collect()
    });
    GameFiles::built_in(FILES.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())))
}

/// Starts a run as the command line does. It is played in the first of `arenas`.
pub(super) fn start_in(folder: &TempDir, files: GameFiles, arenas: &[&str], setup: Setup) -> Flow {
    let arena = |id: &&str| Arena {
        id: (*id).into(),
        radius: 30.0,
        spawners: vec![Spawner::default()],
        altars: vec![Vec2::X * 16.0],
        ..Arena::default()
    };
    let content = Arc::new(Content::load(&files).unwrap());
    let plan = Plan::from_parts(&files, content, arenas.iter().map(arena).collect(), setup, None);
    let mut user = UserState::open(Some(folder.path().into()));
    let start_state = StartState::Run(Box::new(plan.start_for(1, &user).unwrap()), None);
    user.home.mark_tutorial_offered();
    let mut flow = Flow::new(start_state, plan, user, files, None).unwrap();
    play(&mut flow, 10);
    flow
}

pub(super) fn start(folder: &TempDir) -> Flow {
    start_in(folder, built_in(), &["forest"], Setup::default())
}

pub(super) fn play(flow: &mut Flow, ticks: u32) {
    flow.handle_command(Command::Choose(Choice::Pick(0))).unwrap();
    let until = flow.session.run().now() + ticks;
    while flow.session.run().now() < until {
        assert_eq!(flow.screen(), Screen::Hud);
        flow.update(TICK, |_| Input::default()).unwrap();
    }
}

pub(super) fn send(flow: &mut Flow, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| flow.handle_command(command).unwrap());
}

fn open_question(flow: &Flow) -> Option<Question> {
    assert_eq!(flow.question.is_some(), flow.screen() == Screen::Question);
    flow.question.as_ref().map(|(question, _)| *question)
}

pub(super) fn end_run(flow: &mut Flow) -> League {
    send(flow, [Command::Open(Screen::Pause), Command::GiveUp, Command::Confirm]);
    flow.user.finish.as_ref().unwrap().placing.table.league
}

#[test]
fn nothing_ends_or_alters_a_run_until_the_player_says_yes() {
    let commands = [
        (Command::Start, Question::Restart, Screen::Cards),
        (Command::GiveUp, Question::EndRun, Screen::Reveal),
        (Command::Cheat(Cheat::Heal), Question::Sandbox, Screen::Pause),
    ];
    for (command, question, screen_after) in commands {
        let folder = tempfile::tempdir().unwrap();
        let mut flow = start(&folder);
        let before = flow.session.run().report();
        send(&mut flow, [Command::Open(Screen::Pause), command.clone()]);
        flow.update(1.0, |_| Input::default()).unwrap();
        assert_eq!(open_question(&flow), Some(question));
        send(&mut flow, [Command::Back, Command::Confirm]);
        assert_eq!((open_question(&flow), flow.screen()), (None, Screen::Pause));
        assert!(flow.session.run().report() == before && !flow.session.run().is_helped());
        assert!(flow.user.home.replays().is_empty());

        send(&mut flow, [command, Command::Confirm]);
        assert_eq!(flow.screen(), screen_after);
        assert_eq!(flow.user.home.replays()[0].header.results, before);
    }
}

#[test]
fn playing_again_after_the_results_asks_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    end_run(&mut flow);
    send(&mut flow, [Command::Start]);
    assert_eq!((flow.screen(), flow.session.run().now()), (Screen::Cards, 0));
}

#[test]
fn pausing_saves_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    send(&mut flow, [Command::Open(Screen::Pause)]);
    flow.update(TICK, |_| Input::default()).unwrap();
    let paused = flow.session.run().report();
    drop(flow);
    let saves = UserState::open(Some(folder.path().into())).home.suspended();
    assert_eq!(saves[0].header.results, paused);
}

#[test]
fn any_suspended_run_is_continued_or_after_a_question_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    for ticks in [30, 50] {
        send(&mut flow, [Command::Title, Command::Start]);
        play(&mut flow, ticks);
    }
    send(&mut flow, [Command::Title, Command::Open(Screen::Saves)]);
    let mut saves = flow.user.saves.clone();
    saves.sort_by_key(|it| it.header.results.ticks);
    let [oldest, middle, newest] = &saves[..] else { panic!("{saves:?}") };

    send(&mut flow, [Command::DropRun(middle.path.clone())]);
    assert!(open_question(&flow) == Some(Question::DropRun) && middle.path.exists());
    send(&mut flow, [Command::Confirm]);
    assert_eq!((flow.screen(), flow.user.saves.len()), (Screen::Saves, 2));
    send(&mut flow, [Command::Continue(oldest.path.clone())]);
    assert_eq!(flow.session.run().report(), oldest.header.results);
    assert!(newest.path.exists() && !middle.path.exists());
}

#[test]
fn a_run_that_cannot_take_a_hot_reload_goes_on_as_it_was() {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), built_in());
    let ranger = files.open("content/heroes/ranger.toml", Ok).unwrap().to_vec();
    let _mod = files.write_in(tempfile::tempdir().unwrap(), "content/heroes/twin.toml", ranger);
    let twin = Setup { hero: Some("twin".into()), ..Setup::default() };
    let mut flow = start_in(&folder, files, &["forest"], twin);
    let before = flow.session.run().report();

    flow.hot_reload(built_in(), Arc::new(Content::load(&built_in()).unwrap())).unwrap();
    assert!(matches!(flow.user.notices.front(), Some(Notice::ReloadRejected(_))));
    assert_eq!((flow.screen(), flow.session.run().report()), (Screen::Pause, before));
    send(&mut flow, [Command::Back]);
    play(&mut flow, 5);
    assert_eq!(end_run(&mut flow), League::Modded);
}

#[test]
fn a_hot_reload_keeps_the_replay_so_far_and_cancels_an_open_question() {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), built_in());
    let mut flow = start(&folder);
    send(&mut flow, [Command::Open(Screen::Sandbox), Command::Cheat(Cheat::Heal)]);
    let before = flow.session.run().report();
    let _mod =
        files.write_in(tempfile::tempdir().unwrap(), "content/races/new.toml", "name = 'New'");
    flow.hot_reload(files.clone(), Arc::new(Content::load(&files).unwrap())).unwrap();
    assert_eq!((open_question(&flow), flow.screen()), (None, Screen::Sandbox));
    assert!(flow.session.run().is_helped() && flow.plan.is_modded());
    assert_eq!(flow.user.home.replays()[0].header.results, before);
}

#[test]
fn a_locked_hero_arena_or_tier_plays_as_helped_unless_the_daily_run_supplies_it() {
    let usual = Setup::default;
    let day = |day: u64| Some(gv_rules::daily::Date::from_unix_time(day * 86_400));
    let cases = [
        ("forest", usual(), League::Ordinary),
        ("swamp", usual(), League::Helped),
        ("forest", Setup { hero: Some("dancer".into()), ..usual() }, League::Helped),
        ("forest", Setup { tier: 1, ..usual() }, League::Helped),
        // The daily hero rotates, so one of these two days has a locked hero.
        ("forest", Setup { daily: day(0), ..usual() }, League::Ordinary),
        ("forest", Setup { daily: day(1), ..usual() }, League::Ordinary),
    ];
    for (arena, setup, league) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mut flow = start_in(&folder, built_in(), &[arena], setup.clone());
        assert_eq!(end_run(&mut flow), league, "{arena}, {setup:?}");
        assert!(flow.user.finish.as_ref().unwrap().replay.is_some());
    }
}

#[test]
fn a_mods_arena_has_the_modded_progress_and_the_others_keep_the_ordinary() {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), built_in());
    let _mod = files.write_in(tempfile::tempdir().unwrap(), "scenes/marsh.rgs", "a scene");
    let setup = Setup { tier: 2, ..Setup::default() };
    let mut flow = start_in(&folder, files, &["marsh", "forest"], setup);
    assert!(flow.plan.is_modded());
    send(&mut flow, [Command::NewRun, Command::Cycle(SetupOption::Arena, true)]);
    assert_eq!((flow.plan.is_modded(), flow.plan.tier()), (false, 0));
}

#[test]
fn the_settings_file_keeps_what_was_typed_into_it_and_controls_are_reset_only_on_a_yes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(Settings::FILE);
    let typed = "# Mine\nui_scale = 900\npotion_threshold = 50\n[controls.dodge]\nkey = 'J'\n";
    fs::write(&path, typed).unwrap();
    let mut flow = start(&folder);
    let Some(Notice::BadSettings(faults)) = flow.user.notices.pop_front() else { panic!() };
    assert!(faults[0].to_string().starts_with(&format!("{}:2: ", path.display())));
    assert_eq!((flow.user.settings.ui_scale, flow.user.settings.potion_threshold), (100, 50));
    assert_eq!(fs::read_to_string(&path).unwrap(), typed);

    fs::write(&path, format!("shake = 7 # typed while playing\n{typed}")).unwrap();
    send(&mut flow, [Command::Adjust(Preference::PotionThreshold, true), Command::ResetBindings]);
    assert_eq!(open_question(&flow), Some(Question::ResetControls));
    let written = fs::read_to_string(&path).unwrap();
    for kept in ["shake = 7 # typed while playing", "# Mine", "ui_scale = 900", "= 60", "'J'"] {
        assert!(written.contains(kept), "{written}");
    }
    send(&mut flow, [Command::Confirm]);
    assert_eq!(UserState::open(Some(folder.path().into())).settings.controls, Default::default());
}
