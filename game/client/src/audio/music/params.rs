//! What the music follows: the run's clock, slow motion, Focus and danger.

use super::piece::Follows;
use gv_rules::{run::Run, time};

/// Danger begins at the first of these fractions of maximum HP, and is full at the second.
const WOUNDED: (f32, f32) = (0.6, 0.3);
/// Danger also begins with the first of these counts of monsters within `NEAR` metres, and is full
/// at the second.
const SURROUNDED: (f32, f32) = (4.0, 20.0);
const NEAR: f32 = 4.0;

/// The values that the game thread sends to the audio thread each frame.
#[derive(Clone, Copy)]
pub(in crate::audio) struct MusicParams {
    pub(in crate::audio) run_seconds: f32,
    /// The slow motion factor.
    pub(in crate::audio) speed: f32,
    /// These two are from 0 to 1.
    pub(in crate::audio) focus: f32,
    pub(in crate::audio) danger: f32,
}

impl MusicParams {
    pub(in crate::audio) fn of(run: &Run, speed: f32) -> Self {
        let hero = run.hero();
        let most_focus = hero.most_focus(run.content()).max(1) as f32;
        let focus = progress(hero.focus.stacks as f32, (0.0, most_focus));
        Self { run_seconds: time::seconds(run.now()), speed, focus, danger: danger(run) }
    }

    /// Returns a stem's amplitude. Its power is in proportion to what it follows, so that the first
    /// stack of Focus is already heard.
    pub(super) fn amplitude(&self, follows: Option<Follows>) -> f32 {
        match follows {
            Some(Follows::Focus) => self.focus.sqrt(),
            Some(Follows::Danger) => self.danger.sqrt(),
            None => 1.0,
        }
    }
}

/// Returns the greatest of three dangers: wounds, a crowd at arm's length, and a boss that is
/// enraged or past its first phase.
fn danger(run: &Run) -> f32 {
    let hero = run.hero();
    let mut bosses = run.bosses().filter_map(|boss| boss.boss_state.as_ref());
    if bosses.any(|boss| boss.is_enraged || boss.phase > 1) {
        return 1.0;
    }
    let near = run.monsters().iter().filter(|it| it.position.distance(hero.position) < NEAR);
    progress(hero.hp / hero.stats.max_hp, WOUNDED).max(progress(near.count() as f32, SURROUNDED))
}

/// Returns how far a value has gone from `start` to `end`, from 0 to 1.
fn progress(value: f32, (start, end): (f32, f32)) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}
