//! Which screens are open, and what time does to them.

mod commands;
#[cfg(test)]
mod crash_tests;
mod event_log;
mod questions;
mod runs;
mod session;
#[cfg(test)]
mod tests;

pub use event_log::EventLog;

use crate::{
    state::{Desk, Notice, Plan},
    ui::{Command, Question, Screen},
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    replay::{Playback, Recording},
    run::{Choice, Event, Input, Report, Run},
};
use session::{Kind, Play, Session};

/// Seconds from a run's loss to the results.
const MOURNING: f32 = 1.8;
/// Seconds for which a boss is seen to fall before its rewards are offered.
const TRIUMPH: f32 = 1.6;
/// Seconds for which a bot's cards can be read.
const BOT_DELIBERATION: f32 = 1.0;

/// What the window opens on.
pub enum Opening {
    Title,
    /// A bot plays in the player's place.
    Run(Box<Recording>, Option<Bot>),
    Replay(Box<Playback>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Quit,
    /// To load other files.
    Restart,
}

pub(crate) struct Flow {
    pub(crate) session: Session,
    pub(crate) plan: Plan,
    pub(crate) desk: Desk,
    pub(crate) files: GameFiles,
    /// Each is over the one before. The first says what is going on: the title, a fight or a replay.
    pub(crate) screens: Vec<Screen>,
    /// Real seconds since the top screen came up, or the cards on it changed.
    pub(crate) screen_age: f32,
    /// The open question, and the command that waits for a yes.
    pub(crate) question: Option<(Question, Command)>,
    pub(crate) exit: Option<Exit>,
    /// Of the last run that was played and left.
    pub(crate) last_report: Option<Report>,
    /// Real seconds for which the fight stays in view before cards or results cover it.
    lingering: f32,
}

impl Flow {
    pub(crate) fn new(
        opening: Opening,
        plan: Plan,
        mut desk: Desk,
        files: GameFiles,
        log: Option<EventLog>,
    ) -> Result<Self, Failure> {
        let (kind, screen) = match opening {
            Opening::Title => (runs::backdrop(&plan)?, Screen::Title),
            Opening::Run(run, bot) => (runs::played(*run, bot, &mut desk, &files), Screen::Hud),
            Opening::Replay(playback) => (runs::watched(*playback), Screen::Watch),
        };
        let (screens, screen_age, question, exit, last_report, lingering) = Default::default();
        let session = Session::new(kind, log)?;
        let mut flow = Self {
            session,
            plan,
            desk,
            files,
            screens,
            screen_age,
            question,
            exit,
            last_report,
            lingering,
        };
        flow.show_only(screen)?;
        flow.offer_tutorial();
        Ok(flow)
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Hud)
    }

    pub(crate) fn is_at_title(&self) -> bool {
        self.screens.first() == Some(&Screen::Title)
    }

    /// Whether the run's clock moves behind the top screen.
    pub(crate) fn is_running(&self) -> bool {
        self.is_at_title() || matches!(self.screen(), Screen::Hud | Screen::Watch | Screen::Sandbox)
    }

    fn show_only(&mut self, screen: Screen) -> Result<(), Failure> {
        self.screens.clear();
        self.open(screen)
    }

    fn open(&mut self, screen: Screen) -> Result<(), Failure> {
        self.plan.renew_date();
        screen.load_lists(&mut self.desk);
        // A paused game may be left until the system shuts down, which doesn't always give notice.
        if let (Screen::Pause, Some(Play { ticket: Some(ticket), .. })) =
            (screen, self.session.play())
        {
            ticket.save_soon();
        }
        self.screens.push(screen);
        self.note_screen()
    }

    fn close(&mut self) -> Result<(), Failure> {
        self.screens.truncate(self.screens.len().saturating_sub(1).max(1));
        self.note_screen()
    }

    fn note_screen(&mut self) -> Result<(), Failure> {
        self.screen_age = 0.0;
        self.session.pace.halt();
        let (screen, tick) = (self.screen(), self.session.run().now());
        self.session.log.as_mut().map_or(Ok(()), |log| log.record_screen(screen, tick))
    }

    /// Lets a frame's real time pass.
    pub(crate) fn pass(
        &mut self,
        seconds: f32,
        input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.screen_age += seconds;
        self.desk.pass(seconds);
        if self.is_running() {
            self.heed_potion_threshold()?;
            self.session.pass(seconds, input)?;
        }
        self.autosave();
        self.lingering -= seconds;
        for event in &self.session.events {
            match event {
                Event::HeroDeath | Event::TrialLost { .. } => self.lingering = MOURNING,
                Event::BossDefeat { .. } => self.lingering = TRIUMPH,
                _ => {}
            }
        }
        self.move_on()
    }

    /// Brings up what the run, or a notice, now calls for.
    fn move_on(&mut self) -> Result<(), Failure> {
        let (run, screen) = (self.session.run(), self.screen());
        let is_fighting = matches!(screen, Screen::Hud | Screen::Sandbox);
        let is_due = self.lingering <= 0.0;
        let has_offer_come_or_gone =
            if run.offer().is_some() { is_fighting && is_due } else { screen == Screen::Cards };
        if !self.desk.notices.is_empty()
            && !matches!(screen, Screen::Hud | Screen::Cards | Screen::Notice)
        {
            self.open(Screen::Notice)
        } else if self.is_at_title() {
            if run.is_over() && is_due {
                self.renew_backdrop()
            } else {
                self.session.let_bot_choose()
            }
        } else if is_fighting && run.is_over() && is_due {
            self.finish();
            self.show_only(Screen::Results)
        } else if has_offer_come_or_gone {
            self.resume()
        } else if screen == Screen::Cards
            && self.session.has_bot()
            && self.screen_age > BOT_DELIBERATION
        {
            self.session.let_bot_move()?;
            self.resume()
        } else {
            self.report_mismatch()
        }
    }

    fn report_mismatch(&mut self) -> Result<(), Failure> {
        let Some(mismatch) = self.session.viewing().and_then(|it| it.playback.mismatch()) else {
            return Ok(());
        };
        self.desk.tell(Notice::Refusal(mismatch.to_string()));
        self.go_to_title()
    }

    /// The setting changes what happens, so it enters the run as a choice, which a replay keeps.
    fn heed_potion_threshold(&mut self) -> Result<(), Failure> {
        let wanted = self.desk.settings.potion_threshold as u8;
        if self.session.has_bot() || self.session.run().drink_below() == wanted {
            return Ok(());
        }
        self.session.act(|run| _ = run.choose(Choice::DrinkBelow(wanted)))
    }

    fn autosave(&mut self) {
        if let Kind::Play(play) = &mut self.session.kind
            && play.is_worth_keeping()
            && let Play { run, bot, ticket: Some(ticket) } = &mut **play
        {
            self.desk.home.autosave(ticket, run, bot.as_ref());
        }
    }
}
