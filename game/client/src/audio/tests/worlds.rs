//! Tests of the sounds of sites, traps, the tide, phases, shields and thieves.

use super::*;
use voices::Track;

const NEAR: Vec2 = Vec2::new(1.0, 0.0);

impl Harness {
    fn without_music() -> Self {
        let mut harness = Self::new();
        harness.audio.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
        harness
    }

    fn level_of(&mut self, event: &Event) -> f32 {
        level(&self.record(once(event)))
    }
}

#[test]
fn every_site_trap_phase_shield_and_thief_is_heard_and_dangers_are_warnings() {
    let (mut harness, position) = (Harness::without_music(), NEAR);
    let content = harness.run.shared_content().clone();
    let (mut effects, mut warnings) = (Vec::new(), vec![Event::TideWarning]);
    for (site, _) in content.sites.iter() {
        effects.extend([
            Event::SiteFound { site, position },
            Event::SiteGuards { site, position },
            Event::SiteReady { site, position },
            Event::SiteUse { site, position },
        ]);
    }
    for (trap, _) in content.traps.iter() {
        warnings.push(Event::TrapWindUp { trap, position });
        effects.push(Event::TrapStrike { trap, position });
    }
    for (monster, it) in content.monsters.iter() {
        effects.extend(it.guard.iter().map(|_| Event::Blocked {
            monster,
            position,
            facing: Vec2::X,
        }));
        effects.extend(it.steals.iter().map(|_| Event::Theft { monster, position }));
        let Some(boss) = &it.boss else { continue };
        let phases = (2..).take(boss.phases.len());
        warnings.extend(phases.map(|phase| Event::BossPhase { monster, phase, position }));
        warnings.extend(boss.is_final.then_some(Event::Finale { monster }));
    }
    for (events, track) in [(effects, Track::Effects), (warnings, Track::Warnings)] {
        for event in events {
            let level = harness.level_of(&event);
            assert!(level > 0.004, "{event:?} is only {level}");
            let mut voices =
                EventSounds::default().voices(&event, &harness.run, &harness.audio.sounds);
            assert!(voices.all(|it| it.track == track), "{event:?}");
        }
    }
    harness.open().audio.play_cue(Cue::SiteRefused);
    assert!(level(&harness.listen(1)) > 0.004);
}

#[test]
fn a_shield_that_is_hit_on_every_tick_rings_three_times_a_second() {
    let mut harness = Harness::without_music();
    let monster = harness.run.content().monsters.find("shield_knight").unwrap();
    let block = Event::Blocked { monster, position: NEAR, facing: Vec2::X };
    let energy =
        (level(&harness.record(|_| vec![block.clone()])) / harness.level_of(&block)).powi(2);
    assert!((2.0..3.6).contains(&energy), "it has the energy of {energy} blocks");
}

#[test]
fn a_trap_fades_with_distance_and_a_far_one_is_silent() {
    let mut harness = Harness::without_music();
    let (trap, _) = harness.run.content().traps.iter().next().unwrap();
    let [under, beside, far] = [0.0, 8.0, 14.0]
        .map(|y| harness.level_of(&Event::TrapWindUp { trap, position: Vec2::Y * y }));
    assert!(under > 2.0 * beside && beside > 0.0 && far == 0.0, "{under} {beside} {far}");
}

#[test]
fn a_win_plays_the_arenas_ending_or_else_the_fanfare() {
    let mut harness = Harness::without_music();
    let fanfare = harness.record(once(&Event::Victory));
    let arena = Arena { id: "forest".into(), ..harness.run.arena().clone() };
    harness.run =
        Run::new(harness.run.shared_content().clone(), arena, harness.run.setup()).unwrap();
    let ending = harness.record(once(&Event::Victory));
    assert!(level(&fanfare) > 0.004 && level(&ending) > 0.004);
    assert!(difference_level(&ending, &fanfare) > 0.5 * level(&fanfare));
}
