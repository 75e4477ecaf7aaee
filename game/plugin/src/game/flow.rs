//! Which screen is up, and what leads from one to the next.

use super::{EventLog, Plan, Setting, fast_forward, fresh_seed, session::Session};
use crate::{
    failure::Failure,
    ui::{Command, Screen},
};
use gv_rules::{
    bot::Bot,
    run::{Choice, Event, Input, Report, Run},
    time::ticks,
};

/// Seconds from the hero's death to the results.
const MOURNING: f32 = 1.8;
/// Seconds for which a boss is seen to fall before its rewards are offered.
const TRIUMPH: f32 = 1.6;
/// Seconds for which a bot's cards can be read.
const BOT_DELIBERATION: f32 = 1.0;
/// Seconds that the run behind the title has been going when it is first seen.
const BACKDROP_HEAD_START: f32 = 75.0;

pub(super) struct Flow {
    pub(super) session: Session,
    pub(super) screen: Screen,
    /// Real seconds since the screen came up, or the cards on it changed.
    pub(super) screen_age: f32,
    /// Whether the run began since the last frame.
    pub(super) is_new_run: bool,
    pub(super) wants_to_quit: bool,
    /// Of the run that was left for the title.
    last_report: Option<Report>,
    pub(super) plan: Plan,
    /// With none, each run has a fresh one.
    seed: Option<u64>,
    seconds_dead: f32,
    is_backdrop: bool,
    triumph_left: f32,
    /// The event log, while it waits out the run behind the title.
    idle_log: Option<EventLog>,
}

impl Flow {
    pub(super) fn new(
        plan: Plan,
        run: Run,
        bot: Option<Bot>,
        log: Option<EventLog>,
        seed: Option<u64>,
    ) -> Self {
        let session = Session::new(run, bot, log);
        Self {
            session,
            screen: Screen::Hud,
            screen_age: 0.0,
            is_new_run: true,
            wants_to_quit: false,
            plan,
            seed,
            seconds_dead: 0.0,
            is_backdrop: false,
            triumph_left: 0.0,
            idle_log: None,
            last_report: None,
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.screen_age) = (screen, 0.0);
        self.session.pace.halt();
    }

    /// Lets a frame's real time pass. The run's clock moves only behind the HUD and the title.
    pub(super) fn pass(
        &mut self,
        seconds: f32,
        input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.screen_age += seconds;
        match self.screen {
            Screen::Hud | Screen::Title => self.session.pass(seconds, input)?,
            Screen::Cards if self.session.bot.is_some() && self.screen_age > BOT_DELIBERATION => {
                self.session.let_bot_move()?;
                self.resume();
            }
            Screen::Cards | Screen::Pause | Screen::Results => {}
        }
        let has_boss_fallen =
            self.session.events.iter().any(|event| matches!(event, Event::BossDefeat { .. }));
        self.triumph_left = if has_boss_fallen { TRIUMPH } else { self.triumph_left - seconds };
        if self.session.run.is_over() {
            // A victory needs no pause for mourning.
            self.seconds_dead +=
                if self.session.run.hero().is_dead() { seconds } else { 2.0 * MOURNING };
        }
        match self.screen {
            Screen::Title if self.seconds_dead > MOURNING => self.obey(Command::Title)?,
            Screen::Title => self.session.let_bot_choose()?,
            Screen::Hud if self.seconds_dead > MOURNING => self.show(Screen::Results),
            Screen::Hud if self.session.run.offer().is_some() && self.triumph_left <= 0.0 => {
                self.show(Screen::Cards)
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Start => {
                let seed = self.seed.unwrap_or_else(fresh_seed);
                self.begin(self.plan.start(seed)?, self.plan.driver(seed), false)?;
                self.resume();
            }
            Command::Title => {
                self.last_report = self.take_report();
                let seed = fresh_seed();
                let (mut run, mut bot) = (self.plan.start(seed)?, self.plan.bot_or("expert", seed));
                fast_forward(&mut run, &mut bot, ticks(BACKDROP_HEAD_START));
                self.begin(run, Some(bot), true)?;
                self.show(Screen::Title);
            }
            Command::Cycle(setting, is_forward) => {
                self.plan.cycle(setting, is_forward);
                if matches!(setting, Setting::Hero | Setting::Arena) {
                    self.obey(Command::Title)?;
                }
            }
            // The fight goes on, and slow motion with it.
            Command::Choose(choice @ Choice::Use(_)) => self.session.choose(choice)?,
            Command::Choose(choice) => {
                self.session.choose(choice)?;
                self.resume();
            }
            Command::Pause => self.show(Screen::Pause),
            Command::Resume => self.resume(),
            Command::Quit => self.wants_to_quit = true,
        }
        Ok(())
    }

    fn begin(&mut self, run: Run, bot: Option<Bot>, is_backdrop: bool) -> Result<(), Failure> {
        let log = self.session.log.take().or(self.idle_log.take());
        let (log, idle_log) = if is_backdrop { (None, log) } else { (log, None) };
        (self.session, self.idle_log) = (Session::new(run, bot, log), idle_log);
        (self.is_new_run, self.is_backdrop, self.seconds_dead) = (true, is_backdrop, 0.0);
        self.triumph_left = 0.0;
        self.session.take_note()
    }

    /// Of the latest run that was played, which the one behind the title is not.
    pub(super) fn take_report(&mut self) -> Option<Report> {
        let is_played = !self.is_backdrop && self.session.run.now() > 0;
        if is_played { Some(self.session.run.report()) } else { self.last_report.take() }
    }

    fn resume(&mut self) {
        self.show(if self.session.run.offer().is_some() { Screen::Cards } else { Screen::Hud });
    }
}
