//! The mix, measured from rendered samples.

use super::*;
use crate::files::GameFiles;
use gv_rules::{arena::Arena, content::Content, run::Setup};
use kira::backend::Renderer;
use std::sync::Arc;

const RATE: usize = 44_100;

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

struct Studio {
    run: Run,
    audio: Audio<Tape>,
}

impl Studio {
    fn new() -> Self {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let sounds = Sounds::load(&files, &content).unwrap();
        let run = Run::new(content, Arena { radius: 20.0, ..Arena::default() }, &Setup::default())
            .unwrap();
        Self { run, audio: Audio { sounds, mixer: None, orbs_in_chain: 0, seconds_since_orb: 0.0 } }
    }

    /// The first second from silence, with the events that each frame is given.
    fn record(&mut self, events: impl Fn(usize) -> Vec<Event>) -> Vec<f32> {
        let settings =
            AudioManagerSettings { main_track_builder: mixer::main_track(), ..Default::default() };
        self.audio.mixer = Mixer::new(AudioManager::new(settings).unwrap());
        let mut samples = vec![0.0; 2 * RATE];
        for (frame, chunk) in samples.chunks_mut(2 * RATE / 60).enumerate() {
            self.audio.follow(&self.run, &events(frame), Screen::Hud, 1.0, 1.0 / 60.0);
            let renderer =
                self.audio.mixer.as_mut().unwrap().manager.backend_mut().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(chunk, 2);
        }
        samples
    }

    fn slime(&self) -> gv_rules::content::Id<gv_rules::content::Monster> {
        self.run.content().monsters.find("slime").unwrap()
    }

    fn death(&self, position: Vec2) -> Event {
        Event::Kill { monster: self.slime(), position, facing: Vec2::X, size: 1.0, artifact: None }
    }

    fn wind_up(&self) -> Event {
        Event::WindUp { monster: self.slime(), pattern: 0, position: Vec2::ZERO }
    }
}

fn once(event: &Event) -> impl Fn(usize) -> Vec<Event> {
    move |frame| if frame == 0 { vec![event.clone()] } else { vec![] }
}

/// The root mean square of what one recording has beyond another.
fn added<'a>(
    with: impl IntoIterator<Item = &'a f32>,
    without: impl IntoIterator<Item = &'a f32>,
) -> f32 {
    let squares: Vec<_> = with.into_iter().zip(without).map(|(a, b)| (a - b).powi(2)).collect();
    (squares.iter().sum::<f32>() / squares.len() as f32).sqrt()
}

#[test]
fn hits_pickups_wind_ups_and_dodges_are_each_heard() {
    let mut studio = Studio::new();
    let (monster, position) = (studio.slime(), Vec2::ZERO);
    let hit = Event::MonsterHit {
        serial: 0,
        monster,
        position,
        damage: 1.0,
        taken: 1.0,
        critical: false,
        artifact: None,
    };
    let music = studio.record(|_| vec![]);
    for event in [
        hit,
        Event::OrbCollected { xp: 1 },
        studio.wind_up(),
        Event::Dodge,
        Event::PerfectDodge { riposte: false },
    ] {
        let level = added(&studio.record(once(&event)), &music);
        assert!(level > 0.004, "{event:?} adds only {level}");
    }
}

#[test]
fn a_death_on_the_right_is_heard_on_the_right() {
    let mut studio = Studio::new();
    let death = studio.death(Vec2::new(14.0, 0.0));
    let (music, mix) = (studio.record(|_| vec![]), studio.record(once(&death)));
    let [left, right] =
        [0, 1].map(|side| added(mix[side..].iter().step_by(2), music[side..].iter().step_by(2)));
    assert!(right > 1.5 * left, "left {left}, right {right}");
}

#[test]
fn a_thousand_deaths_in_a_second_neither_clip_nor_roar_nor_hide_a_wind_up() {
    let mut studio = Studio::new();
    let (death, wind_up) = (studio.death(Vec2::ZERO), studio.wind_up());
    let music = studio.record(|_| vec![]);
    let one = studio.record(once(&death));
    let thousand = studio.record(|_| vec![death.clone(); 17]);
    let warned = studio.record(|frame| [once(&wind_up)(frame), vec![death.clone(); 17]].concat());
    assert!(warned.iter().all(|sample| sample.abs() < 1.0));
    let roar = added(&thousand, &music);
    assert!(roar < 5.0 * added(&one, &music), "a thousand are {roar}");
    assert!(added(&studio.record(once(&wind_up)), &music) > 0.5 * roar);
}

#[test]
fn the_music_loops_on_its_last_sample() {
    let studio = Studio::new();
    for cue in [Cue::MusicForest, Cue::MusicBoss] {
        let music = studio.audio.sounds.at(cue as usize);
        let frames = &music.frames[..music.num_frames()];
        assert_eq!(frames.len() % RATE, 0, "{cue:?} is a whole number of seconds");
        let widest_step =
            frames.windows(2).map(|pair| (pair[0].left - pair[1].left).abs()).fold(0.0, f32::max);
        assert!((frames[0].left - frames[frames.len() - 1].left).abs() < widest_step);
    }
}
