//! Tests of the sound effects: audibility, panning, voice limits and peak level.

use super::*;

#[test]
fn hits_pickups_wind_ups_and_dodges_are_each_heard() {
    let mut harness = Harness::new();
    let (monster, position) = (harness.slime(), Vec2::ZERO);
    let hit = Event::MonsterHit {
        serial: 0,
        monster,
        position,
        damage: 1.0,
        taken: 1.0,
        critical: false,
        is_kill: false,
        cause: gv_rules::run::HitCause::Other,
    };
    let music = harness.record(|_| vec![]);
    for event in [
        hit,
        Event::OrbCollected { xp: 1 },
        Event::PotBreak { position },
        harness.wind_up(),
        Event::Dodge,
        Event::PerfectDodge { riposte: false },
    ] {
        let level = difference_level(&harness.record(once(&event)), &music);
        assert!(level > 0.004, "{event:?} adds only {level}");
    }
}

#[test]
fn a_death_on_the_right_is_heard_on_the_right() {
    let mut harness = Harness::new();
    let death = harness.death(Vec2::new(14.0, 0.0));
    let death = subtract(&harness.record(once(&death)), &harness.record(|_| vec![]));
    let [left, right] = [0, 1].map(|it| level(&side(&death, it)));
    assert!(right > 1.5 * left, "left {left}, right {right}");
}

#[test]
fn a_thousand_deaths_in_a_second_do_not_clip_or_get_too_loud_or_mask_a_wind_up() {
    let mut harness = Harness::new();
    let (death, wind_up) = (harness.death(Vec2::ZERO), harness.wind_up());
    let music = harness.record(|_| vec![]);
    let one = harness.record(once(&death));
    let thousand = harness.record(|_| vec![death.clone(); 17]);
    let warned = harness.record(|frame| [once(&wind_up)(frame), vec![death.clone(); 17]].concat());
    assert!(warned.iter().all(|sample| sample.abs() < 1.0));
    let crowd_level = difference_level(&thousand, &music);
    assert!(crowd_level < 5.0 * difference_level(&one, &music), "a thousand are {crowd_level}");
    assert!(difference_level(&harness.record(once(&wind_up)), &music) > 0.5 * crowd_level);
}

#[test]
fn a_wind_up_stands_out_of_a_thousand_deaths_of_every_kind_and_all_the_music() {
    let mut harness = Harness::new();
    harness.wait_for_minute(14);
    let kinds = harness.run.content().monsters.iter().cycle().take(17);
    let deaths: Vec<_> = kinds.map(|(id, _)| death_of(id, Vec2::ZERO)).collect();
    let wind_up = harness.wind_up();
    let [background, warned] = [vec![], vec![wind_up]].map(|warning| {
        harness.open().listen(1);
        harness
            .render(1, |frame| [&deaths[..], if frame == 20 { &warning } else { &[][..] }].concat())
    });
    assert!(warned.iter().all(|sample| sample.abs() < 1.0));
    // Auditory masking works by frequency band, so this measures the octave reserved for warnings.
    let in_band = |samples: &[f32]| {
        let channel = side(&samples[20 * FRAME..40 * FRAME], 0);
        level(&(1400..2800).step_by(3).map(|hertz| magnitude(&channel, hertz)).collect::<Vec<_>>())
    };
    let lead = in_band(&subtract(&warned, &background)) / in_band(&background);
    assert!(lead > 2.0, "the wind-up is {lead} times the rest");
}

#[test]
fn every_sound_at_once_stays_a_decibel_under_full_scale() {
    let mut harness = Harness::new();
    harness.open().listen(1);
    let Audio { sounds, mixer, .. } = &mut harness.audio;
    for sound in 0..<Cue as strum::VariantNames>::VARIANTS.len() {
        mixer.as_mut().unwrap().play(sounds, Voice { sound, ..Voice::interface(Cue::Record) });
    }
    let peak = peak(&harness.listen(1));
    assert!((0.85..0.9).contains(&peak), "{peak}");
}

#[test]
fn the_heartbeat_is_heard_at_low_hp_and_only_in_the_fight() {
    let mut harness = Harness::with(&["slime"]);
    harness.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
    assert_eq!(level(&harness.open().listen(1)), 0.0);
    harness.wait_until(|run| run.hero().hp < 0.29 * run.hero().stats.max_hp);
    harness.audio_state = AudioState::Paused;
    assert_eq!(level(&harness.listen(1)), 0.0);
    harness.audio_state = AudioState::Fight;
    let heartbeat = level(&harness.listen(1));
    assert!(heartbeat > 0.02, "{heartbeat}");
}
