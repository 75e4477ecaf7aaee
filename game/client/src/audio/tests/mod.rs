//! Tests of the mix, measured from samples that are rendered offline.

mod audit;
mod builds;
mod device;
mod effects;
mod layers;
mod music;
mod settings;
mod warnings;
mod worlds;

use super::*;
use glam::Vec2;
use gv_resources::files::GameFiles;
use gv_rules::{
    arena::Arena,
    content::{Content, Id, Monster, Placement, Scenario},
    run::{Input, Setup},
    time,
};
use kira::backend::Renderer;
use std::sync::Arc;

const RATE: usize = 44_100;
/// The number of interleaved stereo samples in a second. `FRAME` is the number in one game frame.
const SECOND: usize = 2 * RATE;
const FRAME: usize = SECOND / 60;

/// These ask for the fewest layers of music, and for all of them.
const CALM: MusicParams = MusicParams { run_seconds: 0.0, speed: 1.0, focus: 0.0, danger: 0.0 };
const CLIMAX: MusicParams = MusicParams { run_seconds: 900.0, speed: 1.0, focus: 1.0, danger: 1.0 };

struct OfflineBackend(Option<Renderer>);

impl Backend for OfflineBackend {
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

struct Harness {
    run: Run,
    audio: Audio<OfflineBackend>,
    audio_state: AudioState,
    speed: f32,
}

impl Harness {
    fn new() -> Self {
        Self::with(&[])
    }

    /// Starts a run with an unarmed hero and only these monsters.
    fn with(monsters: &[&str]) -> Self {
        Self::of(GameFiles::shipped(), monsters)
    }

    fn of(files: GameFiles, monsters: &[&str]) -> Self {
        let content = Arc::new(Content::load(&files).unwrap());
        let audio = Audio::new(Sounds::load(&files, &content).unwrap());
        let index =
            |id: &&str| Placement { id: id.to_string(), at: [3.0, 0.0], count: 1, dummy: false };
        let monsters = monsters.iter().map(index).collect();
        let setup = Setup {
            scenario: Some(Scenario { monsters, ..Default::default() }),
            ..Setup::default()
        };
        let arena = Arena { id: "meadow".into(), radius: 20.0, ..Arena::default() };
        let run = Run::new(content, arena, &setup).unwrap();
        Self { run, audio, audio_state: AudioState::Fight, speed: 1.0 }
    }

    /// Restarts with this hero and scenario, and with the music off.
    fn restart(&mut self, hero: &str, scenario: &str) {
        let content = self.run.shared_content().clone();
        let scenario = Scenario::load("test.toml", scenario.as_bytes(), &content).unwrap();
        let setup = Setup { hero: Some(hero.into()), scenario: Some(scenario), ..Setup::default() };
        self.run = Run::new(content, Arena { radius: 20.0, ..Arena::default() }, &setup).unwrap();
        self.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
    }

    fn wait_until(&mut self, condition: impl Fn(&Run) -> bool) {
        while !condition(&self.run) {
            assert!(self.run.now() < time::ticks(1000.0) && !self.run.is_over(), "it never came");
            self.run.step(Input::default());
        }
    }

    fn wait_for_minute(&mut self, minute: u8) {
        self.wait_until(|run| run.now() >= time::ticks(60.0 * f32::from(minute)));
    }

    fn open(&mut self) -> &mut Self {
        self.audio.mixer = Mixer::open(self.audio.volumes);
        self
    }

    /// Renders one second with a new mixer. `events` returns each frame's events.
    fn record(&mut self, events: impl Fn(usize) -> Vec<Event>) -> Vec<f32> {
        self.open().render(1, events)
    }

    fn listen(&mut self, seconds: usize) -> Vec<f32> {
        self.render(seconds, |_| vec![])
    }

    fn render(&mut self, seconds: usize, events: impl Fn(usize) -> Vec<Event>) -> Vec<f32> {
        self.render_frames(60 * seconds, |Self { audio, run, audio_state, speed }, frame| {
            audio.update(run, &events(frame), *audio_state, *speed, 1.0 / 60.0);
        })
    }

    /// Plays a piece as `params` ask, whatever the state of the run.
    fn play_music(&mut self, theme: &Theme, params: MusicParams) {
        let Audio { mixer, sounds, .. } = &mut self.audio;
        mixer.as_mut().unwrap().music.update(sounds.music(), theme.clone(), params, false);
    }

    /// Calls `update` before each frame's samples are rendered.
    fn render_frames(&mut self, frames: usize, update: impl Fn(&mut Self, usize)) -> Vec<f32> {
        let mut samples = vec![0.0; frames * FRAME];
        for (frame, chunk) in samples.chunks_mut(FRAME).enumerate() {
            update(self, frame);
            if let Some(renderer) = self.renderer() {
                renderer.on_start_processing();
                renderer.process(chunk, 2);
            }
        }
        samples
    }

    fn renderer(&mut self) -> &mut Option<Renderer> {
        &mut self.audio.mixer.as_mut().unwrap().manager.backend_mut().0
    }

    fn slime(&self) -> Id<Monster> {
        self.run.content().monsters.find("slime").unwrap()
    }

    fn death(&self, position: Vec2) -> Event {
        death_of(self.slime(), position)
    }

    fn wind_up(&self) -> Event {
        Event::WindUp { monster: self.slime(), pattern: 0, position: Vec2::ZERO }
    }
}

/// Returns the pieces that play during a run.
fn fight_themes() -> [Theme; 5] {
    let arena = |id: &str| Theme::Arena(id.into());
    [Theme::Run, arena("swamp"), arena("citadel"), Theme::Boss, Theme::Finale]
}

fn death_of(monster: Id<Monster>, position: Vec2) -> Event {
    Event::Kill { monster, position, facing: Vec2::X, size: 1.0, is_elite: false, owner: None }
}

fn once(event: &Event) -> impl Fn(usize) -> Vec<Event> {
    move |frame| if frame == 0 { vec![event.clone()] } else { vec![] }
}

/// Returns the root mean square of the samples.
fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Subtracts one recording from another.
fn subtract(with: &[f32], without: &[f32]) -> Vec<f32> {
    with.iter().zip(without).map(|(a, b)| a - b).collect()
}

fn difference_level(with: &[f32], without: &[f32]) -> f32 {
    level(&subtract(with, without))
}

/// Extracts one channel: 0 is the left and 1 the right.
fn side(samples: &[f32], side: usize) -> Vec<f32> {
    samples[side..].iter().step_by(2).copied().collect()
}

/// Returns the magnitude of one frequency in one channel (one bin of a Fourier transform).
fn magnitude(channel: &[f32], hertz: u32) -> f32 {
    let turn = Vec2::from_angle(std::f32::consts::TAU * hertz as f32 / RATE as f32);
    channel.iter().fold(Vec2::ZERO, |sum, sample| turn.rotate(sum) + Vec2::X * *sample).length()
}
