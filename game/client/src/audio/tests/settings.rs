//! Volumes, swapped content, and devices that aren't there.

use super::*;

/// The level of the music, an effect, a warning and a menu's sound, each as if heard alone.
fn tracks(studio: &mut Studio) -> [f32; 4] {
    let wind_up = studio.wind_up();
    let music = studio.record(|_| vec![]);
    let effect = studio.record(once(&Event::LevelUp { level: 2 }));
    let warning = studio.record(once(&wind_up));
    studio.open().audio.cue(Cue::MenuAccept);
    let menu = studio.listen(1);
    [level(&music), added(&effect, &music), added(&warning, &music), added(&menu, &music)]
}

#[test]
fn each_volume_scales_its_own_tracks_and_no_other() {
    let (mut studio, full) = (Studio::new(), Volumes::default());
    let loudest = tracks(&mut studio);
    for (volumes, expected) in [
        (Volumes { master: 0.5, ..full }, [0.25; 4]),
        (Volumes { music: 0.5, ..full }, [0.25, 1.0, 1.0, 1.0]),
        (Volumes { effects: 0.5, ..full }, [1.0, 0.25, 0.25, 1.0]),
        (Volumes { interface: 0.5, ..full }, [1.0, 1.0, 1.0, 0.25]),
        (Volumes { master: 0.0, ..full }, [0.0; 4]),
        (Volumes { music: f32::NAN, effects: 7.0, interface: -1.0, ..full }, [0.0, 1.0, 1.0, 0.0]),
    ] {
        studio.audio.set_volumes(volumes);
        for (track, heard) in tracks(&mut studio).into_iter().enumerate() {
            let share = heard / loudest[track];
            assert!((share - expected[track]).abs() < 0.001, "{volumes:?}: {track} is at {share}");
        }
    }
}

#[test]
fn volumes_reach_what_is_already_sounding() {
    let mut studio = Studio::new();
    let events = [Event::LevelUp { level: 2 }, studio.wind_up()];
    for silent in [
        Volumes { master: 0.0, ..Volumes::default() },
        Volumes { master: 1.0, music: 0.0, effects: 0.0, interface: 0.0 },
    ] {
        studio.audio.set_volumes(Volumes::default());
        studio.open().audio.cue(Cue::Record);
        assert!(level(&studio.go_on(1, |_| events.to_vec())) > 0.05);
        studio.audio.set_volumes(silent);
        assert_eq!(level(&studio.go_on(1, |_| events.to_vec())[FRAME..]), 0.0);
    }
}

#[test]
fn swapping_the_sounds_leaves_the_music_playing() {
    let mut studio = Studio::new();
    let unbroken = studio.open().listen(2);
    studio.open().listen(1);
    studio.audio.set_sounds(Sounds::load(&GameFiles::shipped(), studio.run.content()).unwrap());
    assert!(studio.listen(1) == unbroken[SECOND..]);
}

#[test]
fn a_lost_device_is_only_silence() {
    let mut studio = Studio::new();
    let events = [studio.death(Vec2::ZERO), studio.wind_up()];
    studio.open().listen(1);
    *studio.renderer() = None;
    // Long enough to fill every track.
    for mood in [Mood::Fight, Mood::Title].repeat(70) {
        studio.mood = mood;
        studio.audio.cue(Cue::MenuMove);
        studio.audio.set_volumes(Volumes::default());
        assert_eq!(level(&studio.go_on(1, |_| events.to_vec())), 0.0);
    }
}

#[test]
fn a_driver_that_panics_is_no_device() {
    let open = || -> Option<((), fn() -> bool)> { panic!("no such card") };
    let attempts = crate::audio::device::supervise(std::time::Duration::from_millis(1), open);
    assert_eq!(attempts.recv(), Ok(None));
}
