//! Tests of the music: layers, themes, ducking and slow motion.

use super::*;

/// Returns the level of a channel's high frequencies relative to its whole level.
fn brightness(channel: &[f32]) -> f32 {
    difference_level(&channel[1..], channel) / level(channel)
}

/// Returns the normalised correlation: 1 for the same sound at any volume, and near 0 for unrelated
/// sounds.
fn correlation(a: &[f32], b: &[f32]) -> f32 {
    let product: f32 = a.iter().zip(b).map(|(a, b)| a * b).sum();
    product / a.len() as f32 / level(a) / level(b)
}

#[test]
fn each_phase_of_a_run_is_fuller_than_the_last() {
    let mut harness = Harness::new();
    let [dawn, day, march, dusk, night] = [0, 2, 3, 6, 12].map(|minute| {
        harness.wait_for_minute(minute);
        harness.open().listen(4)
    });
    assert!(dawn == day);
    for (earlier, later) in [(&day, &march), (&march, &dusk), (&dusk, &night)] {
        let (gain, new) =
            (level(later) / level(earlier), difference_level(later, earlier) / level(earlier));
        assert!(gain > 1.04 && new > 0.3, "{gain} times as loud, with {new} of it new");
    }
}

#[test]
fn a_layer_waits_for_a_bar_line_and_then_plays_in_step() {
    let mut harness = Harness::new();
    let day = harness.open().listen(4);
    let mut joined = harness.open().listen(1);
    harness.wait_for_minute(3);
    joined.extend(harness.listen(3));
    let march = harness.open().listen(4);
    // The run's bar lasts 116 / 104 seconds.
    let bar = SECOND * 116 / 104;
    assert!(joined[..bar] == day[..bar]);
    let fading = bar..bar + bar / 2;
    let share = difference_level(&joined[fading.clone()], &day[fading.clone()])
        / difference_level(&march[fading.clone()], &day[fading]);
    assert!((0.01..0.5).contains(&share), "{share}");
    assert!(difference_level(&joined[2 * bar + FRAME..], &march[2 * bar + FRAME..]) < 1e-6);
}

#[test]
fn the_title_the_run_and_a_boss_each_have_their_own_music() {
    let (mut alone, mut with_boss) = (Harness::new(), Harness::with(&["golem"]));
    with_boss.wait_until(|run| run.bosses().next().is_some());
    let (run, boss) = (alone.open().listen(3), with_boss.open().listen(3));
    (alone.audio_state, with_boss.audio_state) = (AudioState::Title, AudioState::Results);
    let title = alone.open().listen(3);
    for (a, b) in [(&title, &run), (&run, &boss), (&boss, &title)] {
        assert!(correlation(a, b).abs() < 0.5);
    }
    // After the crossfade, nothing is left of the previous piece.
    assert!(difference_level(&with_boss.listen(3)[2 * SECOND..], &title[2 * SECOND..]) < 1e-4);
}

#[test]
fn each_arena_and_the_finale_have_their_own_music_at_about_one_loudness() {
    let mut harness = Harness::with(&["dragon"]);
    harness.wait_until(|run| run.is_final_boss_alive());
    assert_eq!(harness.audio.sounds.music().theme_of(&harness.run), Theme::Finale);
    let finale = harness.open().listen(3);
    let content = harness.run.shared_content().clone();
    let mut heard: Vec<Vec<f32>> = Vec::new();
    for id in content.arenas.names() {
        let arena = Arena { id: id.to_string(), ..harness.run.arena().clone() };
        harness.run = Run::new(content.clone(), arena, &Setup::default()).unwrap();
        let music = harness.open().listen(3);
        assert!(
            heard.iter().chain([&finale]).all(|it| correlation(it, &music).abs() < 0.5),
            "{id}"
        );
        assert!(heard.iter().all(|it| (0.7..1.4).contains(&(level(it) / level(&music)))), "{id}");
        heard.push(music);
    }
    assert!(heard.len() >= 3);
}

#[test]
fn an_arena_plays_its_own_music_for_the_run_and_for_a_boss() {
    // The title's piece stands in for the arena's, so that there is something to compare it with.
    let mut plain = Harness::new();
    plain.audio_state = AudioState::Title;
    let title = plain.open().listen(2);
    for (key, monsters, is_played) in [
        ("music", &[][..], true),
        ("music", &["golem"], false),
        ("boss_music", &[], false),
        ("boss_music", &["golem"], true),
        ("boss_music", &["dragon"], true),
    ] {
        let mut files = GameFiles::shipped();
        let theme = format!("name = 'Meadow'\n{key} = 'sounds/music_title.ogg'");
        let _folder =
            files.write_in(tempfile::tempdir().unwrap(), "content/arenas/meadow.toml", theme);
        let mut harness = Harness::of(files, monsters);
        harness.wait_until(|run| run.bosses().count() == monsters.len());
        let likeness = correlation(&harness.open().listen(2), &title);
        assert!(
            if is_played { likeness > 0.999 } else { likeness.abs() < 0.5 },
            "{key}: {likeness}"
        );
    }
}

#[test]
fn a_menu_ducks_the_music_and_holds_no_slow_motion() {
    let mut harness = Harness::new();
    let plain = harness.open().listen(4);
    (harness.audio_state, harness.speed) = (AudioState::Paused, 0.3);
    let (paused, behind) = (harness.open().listen(2), SECOND..2 * SECOND);
    let share = level(&paused[behind.clone()]) / level(&plain[behind.clone()]);
    assert!((0.4..0.5).contains(&share), "{share}");
    assert!(correlation(&paused[behind.clone()], &plain[behind]) > 0.99);
    (harness.audio_state, harness.speed) = (AudioState::Fight, 1.0);
    assert!(difference_level(&harness.listen(2)[SECOND..], &plain[3 * SECOND..]) < 1e-6);
}

#[test]
fn slow_motion_lowers_and_dulls_the_music_and_then_it_recovers() {
    let mut harness = Harness::new();
    let plain = side(&harness.open().listen(3), 0);
    harness.speed = 0.3;
    let slow = side(&harness.open().listen(1), 0);
    harness.speed = 1.0;
    let after = side(&harness.listen(2), 0);

    let first_bass_note = |channel: &[f32]| {
        (90..200).max_by_key(|&hertz| magnitude(&channel[..RATE / 2], hertz).to_bits()).unwrap()
    };
    let bend = first_bass_note(&slow) as f32 / first_bass_note(&plain) as f32;
    assert!((0.71..0.78).contains(&bend), "{bend}");
    let dullness = brightness(&slow) / brightness(&plain[..RATE]);
    assert!(dullness < 0.5, "{dullness}");

    // The music now lags the plain recording, and is otherwise the same.
    let late = &after[RATE..RATE + 4096];
    let earlier = plain[RATE * 3 / 2..RATE * 2].windows(late.len());
    let same = earlier.min_by_key(|it| difference_level(it, late).to_bits()).unwrap();
    assert!(correlation(late, same) > 0.98, "{}", correlation(late, same));
    assert!((brightness(late) / brightness(same) - 1.0).abs() < 0.1);
}
