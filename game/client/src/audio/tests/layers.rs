//! Tests of the music's layers, and of the Focus and danger that they follow.

use super::*;

impl Harness {
    fn music(&mut self, theme: &Theme, params: MusicParams, seconds: usize) -> Vec<f32> {
        self.render_frames(60 * seconds, |harness, _| harness.play_music(theme, params))
    }
}

#[test]
fn every_layer_of_every_piece_is_heard_and_all_together_leave_headroom() {
    let mut harness = Harness::new();
    for theme in fight_themes() {
        let mut steps = vec![CALM];
        if !matches!(theme, Theme::Boss | Theme::Finale) {
            steps.extend(
                [180.0, 360.0, 720.0].map(|run_seconds| MusicParams { run_seconds, ..CALM }),
            );
        }
        steps.extend([MusicParams { danger: 0.0, ..CLIMAX }, CLIMAX]);
        let mixes = Vec::from_iter(steps.iter().map(|&it| harness.open().music(&theme, it, 3)));
        for (step, pair) in mixes.windows(2).enumerate() {
            let new = difference_level(&pair[1], &pair[0]) / level(&pair[0]);
            assert!((0.25..1.0).contains(&new), "{theme:?}: step {step} adds {new}");
        }
        assert!(mixes.iter().all(|mix| peak(mix) < 0.5), "{theme:?}");
    }
}

#[test]
fn a_layer_that_follows_focus_answers_at_once_and_lingers() {
    let (mut harness, focused) = (Harness::new(), MusicParams { focus: 1.0, ..CALM });
    let [calm, full] = [CALM, focused].map(|params| harness.open().music(&Theme::Run, params, 7));
    harness.open();
    let changing = [(CALM, 1), (focused, 1), (CALM, 5)]
        .map(|(params, seconds)| harness.music(&Theme::Run, params, seconds))
        .concat();
    let [before, soon, after, long_after] = [0.5, 1.6, 2.6, 6.5].map(|seconds: f32| {
        let start = (seconds * SECOND as f32) as usize;
        let [changing, calm, full] = [&changing, &calm, &full].map(|it| &it[start..][..SECOND / 3]);
        difference_level(changing, calm) / difference_level(full, calm)
    });
    assert!(before == 0.0 && soon > 0.99 && long_after == 0.0, "{before} {soon} {long_after}");
    assert!((0.6..0.9).contains(&after), "{after}");
}

#[test]
fn danger_comes_of_wounds_of_a_crowd_and_of_a_later_phase() {
    let danger = |run: &Run| MusicParams::of(run, 1.0).danger;
    let mut harness = Harness::with(&["slime"]);
    assert_eq!(danger(&harness.run), 0.0);
    harness.wait_until(|run| run.hero().hp < 0.55 * run.hero().stats.max_hp);
    assert!((0.1..0.9).contains(&danger(&harness.run)));
    harness.wait_until(|run| run.hero().hp < 0.3 * run.hero().stats.max_hp);
    assert_eq!(danger(&harness.run), 1.0);

    harness.restart("ranger", "invulnerable = true\ncrowd = 100");
    assert_eq!(danger(&harness.run), 0.0);
    harness.wait_until(|run| danger(run) == 1.0);

    let boss = "[[monsters]]\nid = 'frost_golem'\nat = [3, 0]";
    harness.restart("ranger", &format!("invulnerable = true\ngive = ['great_white']\n{boss}"));
    harness.wait_until(|run| run.bosses().next().is_some());
    assert_eq!(danger(&harness.run), 0.0);
    harness.wait_until(|run| run.events().iter().any(|it| matches!(it, Event::BossPhase { .. })));
    assert_eq!(danger(&harness.run), 1.0);
}
