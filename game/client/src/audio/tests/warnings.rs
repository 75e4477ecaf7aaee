//! Tests that warnings time the dodge, and are heard through the loudest fight.

use super::*;
use dodge_cue::DodgeCue;
use std::{collections::BTreeMap, f32::consts::TAU};

/// Five mastered combos, and four of the noisiest mutations.
const LATE_BUILD: &str = "['avalanche', 'ball_lightning', 'breach', 'carpet_bombing', 'thunderhead', \
    'wolf_pack', 'thunderbird_plume', 'fire_ant_blood', 'hive_heart']";
/// The frames of the fight that are rendered. The warning starts in the second half.
const FRAMES: usize = 60;

/// Returns the level in the octave that is reserved for warnings. Auditory masking works by
/// frequency band, so what lies outside it hides little.
fn level_in_band(samples: &[f32]) -> f32 {
    // Three band-pass biquad filters of this Q are together 3 dB down at the octave's edges.
    let (angle, q) = (TAU * 1980.0 / RATE as f32, 0.72);
    let alpha = angle.sin() / (2.0 * q);
    let (first, second) = (2.0 * angle.cos() / (1.0 + alpha), (1.0 - alpha) / (1.0 + alpha));
    let mut channel = side(samples, 0);
    for _ in 0..3 {
        let (mut last, mut before) = (0.0, 0.0);
        for sample in &mut channel {
            let next = *sample / (1.0 + alpha) + first * last - second * before;
            *sample = alpha * (next - before);
            (last, before) = (next, last);
        }
    }
    level(&channel)
}

impl Harness {
    /// Returns each frame's events in the busiest second of a late build's fight, with a thousand
    /// more deaths of every kind and without its own wind-ups.
    fn loudest_fight(&mut self) -> Vec<Vec<Event>> {
        self.restart("ranger", &format!("give = {LATE_BUILD}\ninvulnerable = true\ncrowd = 600"));
        self.audio.set_volumes(Volumes::default());
        let mut bot = gv_rules::bot::Bot::named("idle", 1).unwrap();
        let ticks = Vec::from_iter((0..15 * FRAMES).map(|_| bot.play(&mut self.run).to_vec()));
        let busiest = ticks.chunks(FRAMES).max_by_key(|it| it.iter().map(Vec::len).sum::<usize>());
        let monsters = &self.run.content().monsters;
        let kinds = Vec::from_iter(monsters.iter().filter(|(_, it)| !it.is_boss()));
        let mut deaths = kinds.iter().cycle().map(|(id, _)| death_of(*id, Vec2::ZERO));
        let frames = busiest.unwrap().iter().map(|events| {
            let rest = events.iter().filter(|it| !matches!(it, Event::WindUp { .. }));
            rest.cloned().chain(deaths.by_ref().take(17)).collect()
        });
        let frames = frames.collect();
        // The hero is now out of harm's way, so that the only warning is the one under test.
        self.restart("ranger", "");
        self.audio.set_volumes(Volumes::default());
        frames
    }

    /// Renders a fight over all of a piece's layers, and returns the part from the warning's start.
    fn mix(&mut self, fight: &[Vec<Event>], theme: &Theme, warning: Option<Voice>) -> Vec<f32> {
        self.audio.event_sounds = EventSounds::default();
        let samples = self.open().render_frames(FRAMES, |harness, frame| {
            harness.play_music(theme, CLIMAX);
            let Self { audio, run, .. } = harness;
            audio.play_effects(run, &fight[frame], AudioState::Fight, 1.0 / 60.0);
            if let Some(voice) = warning.filter(|_| frame == FRAMES / 2) {
                audio.mixer.as_mut().unwrap().play(&audio.sounds, voice);
            }
        });
        assert!(peak(&samples) < 0.9, "{theme:?} peaks at {}", peak(&samples));
        samples[FRAMES / 2 * FRAME..].to_vec()
    }
}

#[test]
fn every_warning_stands_out_of_a_late_build_a_thousand_deaths_and_all_the_music() {
    let mut harness = Harness::new();
    let (fight, content) = (harness.loudest_fight(), harness.run.shared_content().clone());
    let mut warnings = BTreeMap::new();
    let mut add = |voice: Voice, name: &str| warnings.insert(voice.sound, (name.to_owned(), voice));
    add(Voice::effect(Cue::DodgeNow).warning(), "the cue to dodge");
    let position = Vec2::ZERO;
    let of_monsters = content.monsters.iter().flat_map(|(monster, it)| {
        let name = content.monsters.name(monster);
        (0..it.attacks.len())
            .map(move |pattern| (Event::WindUp { monster, pattern, position }, name))
    });
    let of_traps =
        content.traps.iter().map(|(trap, _)| (Event::TrapWindUp { trap, position }, "trap"));
    for (event, name) in of_monsters.chain(of_traps).chain([(Event::TideWarning, "the tide")]) {
        for voice in EventSounds::default().voices(&event, &harness.run, &harness.audio.sounds) {
            // A varied pitch would draw a random number, and so change the rest of the mix.
            add(Voice { is_varied: false, ..voice }, name);
        }
    }
    let backgrounds = fight_themes().map(|theme| (harness.mix(&fight, &theme, None), theme));
    let (_, theme) = backgrounds.iter().max_by_key(|(it, _)| level_in_band(it).to_bits()).unwrap();
    let leads = warnings.into_values().map(|(name, voice)| {
        let Audio { mixer, sounds, .. } = &mut harness.open().audio;
        mixer.as_mut().unwrap().play(sounds, voice);
        let warning = harness.render_frames(FRAMES / 2, |_, _| {});
        let rest = subtract(&harness.mix(&fight, theme, Some(voice)), &warning);
        let length =
            (harness.audio.sounds.at(voice.sound).unwrap().seconds() * SECOND as f64) as usize;
        let during = ..length.min(warning.len());
        (level_in_band(&warning[during]) / level_in_band(&rest[during]), name)
    });
    let leads = Vec::from_iter(leads);
    println!("over {theme:?}, the warnings are so many times the rest: {leads:?}");
    assert!(leads.len() > 30 && leads.iter().all(|(lead, _)| *lead > 2.0), "{leads:?}");
}

#[test]
fn the_effects_duck_under_a_near_warning_and_then_recover() {
    let mut harness = Harness::new();
    harness.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
    let plain = harness.record(once(&Event::Victory));
    let mut shares_under = |decibels: f32| {
        let mut record = |events: Vec<Event>| {
            let Audio { mixer, sounds, .. } = &mut harness.open().audio;
            let warning = Voice { decibels, ..Voice::effect(Cue::DodgeNow).warning() };
            mixer.as_mut().unwrap().play(sounds, warning);
            harness.render(1, |frame| if frame == 0 { events.clone() } else { vec![] })
        };
        let fanfare = subtract(&record(vec![Event::Victory]), &record(vec![]));
        [3 * FRAME..9 * FRAME, 40 * FRAME..60 * FRAME]
            .map(|part| level(&fanfare[part.clone()]) / level(&plain[part]))
    };
    let ([during, after], [far, _]) = (shares_under(0.0), shares_under(-12.0));
    assert!(during < 0.72 && after > 0.99 && far > 0.99, "{during} {after} {far}");
}

#[test]
fn a_player_who_reacts_to_the_cue_dodges_each_monster_perfectly_and_is_heard_to_gain_focus() {
    let mut harness = Harness::new();
    let content = harness.run.shared_content().clone();
    let attackers = content.monsters.iter().filter(|(_, it)| !it.attacks.is_empty());
    let mut missed = Vec::new();
    for (id, _) in attackers {
        let id = content.monsters.name(id);
        for reaction in [0.18, 0.25] {
            harness.restart("ranger", &format!("[[monsters]]\nid = '{id}'\nat = [6, 0]"));
            let (run, mut cue, mut press) = (&mut harness.run, DodgeCue::default(), None);
            let outcome = (0..time::ticks(40.0)).find_map(|_| {
                if cue.update(run) {
                    press.get_or_insert(run.now() + time::ticks(reaction));
                }
                let input = Input { dodge: press == Some(run.now()), ..Input::default() };
                run.step(input).iter().find_map(|event| match event {
                    Event::PerfectDodge { .. } => Some(true),
                    Event::HeroHit { .. } => Some(false),
                    _ => None,
                })
            });
            if outcome != Some(true) || MusicParams::of(run, 1.0).focus == 0.0 {
                missed.push((id, reaction, outcome));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn the_cue_sounds_once_for_a_hit_and_not_behind_a_menu() {
    let mut harness = Harness::with(&["slime"]);
    harness.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
    harness.wait_until(|run| run.events().iter().any(|it| matches!(it, Event::WindUp { .. })));
    assert_eq!(level(&harness.open().listen(1)), 0.0);
    harness.wait_until(|run| gv_rules::bot::seconds_to_hit(run).is_some_and(|it| it < 0.25));
    harness.audio_state = AudioState::Paused;
    assert_eq!(level(&harness.listen(1)), 0.0);
    harness.audio_state = AudioState::Fight;
    assert!(level(&harness.listen(1)) > 0.004);
    harness.run.step(Input::default());
    assert_eq!(level(&harness.listen(1)), 0.0);
}
