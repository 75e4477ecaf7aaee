//! Tests of the score tables, and of the marks on a replay's bar.

use super::{harness::Harness, *};
use crate::state::{PlaybackCommand, ReplayViewer};
use gv_rules::{content::Counter, run::Milestone};
use gv_storage::home::watch_replay;

#[test]
fn an_old_profile_has_its_totals_and_its_scores_are_marked() {
    let mut harness = Harness::in_english();
    harness.open_tab(Screen::Scores, 2);
    assert!(harness.count_shown(Screen::Scores, "rows", "score") > 0);
    assert!(!harness.words(Screen::Scores).contains("Old rules"));
    harness.open_old_profile();
    harness.open_tab(Screen::Scores, 0);
    harness.assert_reads(Screen::Scores, "Old rules (1)");
    harness.open_tab(Screen::Scores, 3);
    let kills = harness.user.home.profile().ordinary.totals.total(Counter::Kills);
    assert!(kills > 0);
    harness.assert_reads(
        Screen::Scores,
        &format!("{}\nMonsters slain", harness.interface.assets.text.number(kills)),
    );
}

#[test]
fn a_replays_bar_marks_the_death_at_once_and_a_boss_before_playback_reaches_it() {
    let mut harness = Harness::in_english();
    let open = |harness: &mut Harness| {
        let path = harness.user.finish.as_ref().unwrap().replay.as_ref().unwrap();
        let playback = watch_replay(path, &GameFiles::shipped(), harness.plan.content()).unwrap();
        playback.prefetch()();
        harness.viewer = Some(ReplayViewer::new(playback));
        (0..2).for_each(|_| harness.show(Screen::Watch));
        ["mark", "death"].map(|name| harness.count_shown(Screen::Watch, "marks", name))
    };
    let [marks, deaths] = open(&mut harness);
    assert!(marks >= 1 && deaths == 0 && harness.viewer.as_ref().unwrap().position() == 0);
    let (rose, _) = *(harness.run.tally().milestones.iter())
        .find(|it| matches!(it.1, Milestone::BossSpawn(_)))
        .unwrap();
    let bar = harness.bounds(Screen::Watch, "marks").unwrap();
    let mark =
        Vec2::new(bar.x() + bar.w() * rose as f32 / harness.run.now() as f32, bar.center().y);
    let seek = Command::Playback(PlaybackCommand::Seek(rose - 180));
    assert_eq!(harness.command_of(Screen::Watch, Press::Click(mark)), Some(seek));

    harness.plan("forest", Setup::default());
    harness.play_out("idle");
    assert_eq!(open(&mut harness)[1], 1);
}
