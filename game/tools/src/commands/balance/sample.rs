//! The measurements from one bot's run.

use super::{holdings::Holdings, variety::Draft};
use gv_rules::{
    bot::Bot,
    content::{Id, Monster},
    replay::Recording,
    run::{Event, Outcome, Report},
    time::{TICKS_PER_SECOND, Tick, seconds},
};

const MINUTE: Tick = 60 * TICKS_PER_SECOND;
/// Bots are compared at this minute, or at their run's end.
const LAST_MINUTE: Tick = 18;

/// Each checkpoint's minute, with the targets for the number of monsters alive and the level.
pub(super) const CHECKPOINTS: [(Tick, Option<f64>, Option<f64>); 4] = [
    (1, Some(30.0), Some(4.0)),
    (6, Some(300.0), Some(20.0)),
    (14, Some(1500.0), None),
    (15, None, Some(45.0)),
];

pub(super) struct Sample {
    pub(super) report: Report,
    /// The number of monsters alive and the level, just before each checkpoint's minute event or
    /// boss.
    pub(super) checkpoints: Vec<(f64, f64)>,
    /// The time of the first combo, in seconds.
    pub(super) first_combo: Option<f32>,
    /// Each defeated boss, with the seconds from the first hit on it to its death.
    pub(super) fights: Vec<(Id<Monster>, f64)>,
    pub(super) draft: Draft,
    pub(super) holdings: Holdings,
}

impl Sample {
    pub(super) fn take(mut run: Recording, mut bot: Bot) -> Self {
        let (mut checkpoints, mut first_combo, mut fights) = (Vec::new(), None, Vec::new());
        let mut first_hits: Vec<(Id<Monster>, Tick)> = Vec::new();
        let (mut draft, mut holdings) = (Draft::default(), Holdings::at_start(&run));
        run.events().iter().for_each(|event| draft.record(event));
        while !run.is_over() && run.now() < LAST_MINUTE * MINUTE {
            let now = run.now();
            if CHECKPOINTS.get(checkpoints.len()).is_some_and(|it| now == it.0 * MINUTE) {
                checkpoints.push((run.monsters().len() as f64, run.experience().level.into()));
            }
            for boss in run.bosses().filter(|boss| boss.last_hit.is_some()) {
                if first_hits.iter().all(|hit| hit.0 != boss.kind) {
                    first_hits.push((boss.kind, now));
                }
            }
            holdings.note_offer(&run);
            for event in bot.play(&mut run) {
                draft.record(event);
                holdings.note_pick(event);
                match *event {
                    Event::Combo { .. } => _ = first_combo.get_or_insert(seconds(now)),
                    Event::BossDefeat { monster, .. } => {
                        let began =
                            first_hits.iter().find(|hit| hit.0 == monster).map_or(now, |hit| hit.1);
                        fights.push((monster, seconds(now - began).into()));
                    }
                    _ => {}
                }
            }
        }
        draft.mutations = run.mutations().into();
        Self { report: run.report(), checkpoints, first_combo, fights, draft, holdings }
    }

    pub(super) fn minutes(&self) -> f64 {
        f64::from(seconds(self.report.ticks)) / 60.0
    }

    pub(super) fn is_won(&self) -> bool {
        self.report.outcome == Outcome::Victory
    }
}
