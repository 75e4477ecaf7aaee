//! Tests of volume settings, replaced sounds and missing devices.

use super::*;

/// Returns the separate levels of the music, an effect, a warning and a menu sound.
fn tracks(harness: &mut Harness) -> [f32; 4] {
    let wind_up = harness.wind_up();
    let music = harness.record(|_| vec![]);
    let effect = harness.record(once(&Event::LevelUp { level: 2 }));
    let warning = harness.record(once(&wind_up));
    harness.open().audio.play_cue(Cue::MenuAccept);
    let menu = harness.listen(1);
    [
        level(&music),
        difference_level(&effect, &music),
        difference_level(&warning, &music),
        difference_level(&menu, &music),
    ]
}

#[test]
fn each_volume_scales_its_own_tracks_and_no_other() {
    let (mut harness, full) = (Harness::new(), Volumes::default());
    let loudest = tracks(&mut harness);
    for (volumes, expected) in [
        (Volumes { master: 0.5, ..full }, [0.25; 4]),
        (Volumes { music: 0.5, ..full }, [0.25, 1.0, 1.0, 1.0]),
        (Volumes { effects: 0.5, ..full }, [1.0, 0.25, 0.25, 1.0]),
        (Volumes { interface: 0.5, ..full }, [1.0, 1.0, 1.0, 0.25]),
        (Volumes { master: 0.0, ..full }, [0.0; 4]),
        (Volumes { music: f32::NAN, effects: 7.0, interface: -1.0, ..full }, [0.0, 1.0, 1.0, 0.0]),
    ] {
        harness.audio.set_volumes(volumes);
        for (track, heard) in tracks(&mut harness).into_iter().enumerate() {
            let share = heard / loudest[track];
            assert!((share - expected[track]).abs() < 0.001, "{volumes:?}: {track} is at {share}");
        }
    }
}

#[test]
fn volumes_reach_what_is_already_playing() {
    let mut harness = Harness::new();
    let events = [Event::LevelUp { level: 2 }, harness.wind_up()];
    for silent in [
        Volumes { master: 0.0, ..Volumes::default() },
        Volumes { master: 1.0, music: 0.0, effects: 0.0, interface: 0.0 },
    ] {
        harness.audio.set_volumes(Volumes::default());
        harness.open().audio.play_cue(Cue::Record);
        assert!(level(&harness.render(1, |_| events.to_vec())) > 0.05);
        harness.audio.set_volumes(silent);
        assert_eq!(level(&harness.render(1, |_| events.to_vec())[FRAME..]), 0.0);
    }
}

#[test]
fn swapping_the_sounds_leaves_the_music_playing() {
    let mut harness = Harness::new();
    let unbroken = harness.open().listen(2);
    harness.open().listen(1);
    harness.audio.set_sounds(Sounds::load(&GameFiles::shipped(), harness.run.content()).unwrap());
    assert!(harness.listen(1) == unbroken[SECOND..]);
}

#[test]
fn a_lost_device_is_only_silence() {
    let mut harness = Harness::new();
    let events = [harness.death(Vec2::ZERO), harness.wind_up()];
    harness.open().listen(1);
    *harness.renderer() = None;
    // This is long enough to fill every track.
    for audio_state in [AudioState::Fight, AudioState::Title].repeat(70) {
        harness.audio_state = audio_state;
        harness.audio.play_cue(Cue::MenuMove);
        harness.audio.set_volumes(Volumes::default());
        assert_eq!(level(&harness.render(1, |_| events.to_vec())), 0.0);
    }
}

#[test]
fn a_driver_that_panics_is_no_device() {
    let open = || -> Option<((), fn() -> bool)> { panic!("no such card") };
    let attempts = crate::audio::device::supervise(std::time::Duration::from_millis(1), open);
    assert_eq!(attempts.recv(), Ok(None));
}
