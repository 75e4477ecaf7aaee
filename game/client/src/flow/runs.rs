//! How runs begin and end, and what is kept of them.

use super::{
    Flow,
    session::{Kind, Play},
};
use crate::{
    state::{Desk, Notice, Plan, Viewing, fast_forward, fresh_seed},
    ui::Screen,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    content::{Content, Scenario},
    replay::{Playback, Recording},
    run::OfferKind,
    time::ticks,
};
use gv_storage::home::{Continued, Home, Trouble, watch_replay};
use std::{path::Path, sync::Arc};

/// Seconds that the run behind the title has been going when it is first seen.
const BACKDROP_HEAD_START: f32 = 10.0;

pub(super) fn backdrop(plan: &Plan) -> Result<Kind, Failure> {
    let seed = fresh_seed();
    // A build and a crowd from the start, since a run's first minute is a quiet one.
    let battle = Scenario { spawners: true, props: true, crowd: 40, xp: 600, ..Default::default() };
    let start = || plan.stage(seed, battle.clone());
    let (mut run, mut bot) = (start()?, plan.bot_or("expert", seed));
    fast_forward(&mut run, &mut bot, ticks(BACKDROP_HEAD_START));
    if run.is_over() {
        (run, bot) = (start()?, plan.bot_or("expert", seed));
    }
    Ok(Play { run, bot: Some(bot), ticket: None }.into())
}

/// The command line can ask for what the player hasn't unlocked. Such a run plays, as a helped one.
pub(super) fn played(
    mut run: Recording,
    bot: Option<Bot>,
    desk: &mut Desk,
    files: &GameFiles,
) -> Kind {
    let ticket = desk.home.begin_run(&run, files);
    if !desk.home.profile().progress(ticket.label.is_modded).allows(&run) {
        if bot.is_none() && !run.is_helped() {
            desk.say("status-locked");
        }
        run.mark_helped();
    }
    Play { ticket: Some(ticket), run, bot }.into()
}

pub(super) fn watched(playback: Playback) -> Kind {
    Kind::Viewing(Box::new(Viewing::new(playback)))
}

impl Play {
    /// Nobody comes back to a scenario, to a bot's run, or to one that hasn't begun, unless they
    /// have done so before.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let run = &self.run;
        let is_played = self.bot.is_none() && run.setup().scenario.is_none() && run.now() > 0;
        (is_played || self.ticket.as_ref().is_some_and(|it| it.is_continued)) && !run.is_over()
    }

    /// The sandbox and live edits end the recording, so what the player did until then is written.
    pub(super) fn keep_replay_before_edit(&mut self, home: &mut Home) {
        if self.is_worth_keeping()
            && let Some(ticket) = &mut self.ticket
        {
            home.keep_replay_so_far(ticket, &self.run);
        }
    }
}

impl Flow {
    /// Gives up the run that is being played, if there is one.
    pub(super) fn start(&mut self) -> Result<(), Failure> {
        self.plan.renew_date();
        let seed = self.plan.fixed_seed().unwrap_or_else(fresh_seed);
        match self.plan.start(seed) {
            Ok(run) => {
                self.finish();
                let kind = played(run, self.plan.driver(seed), &mut self.desk, &self.files);
                self.begin(kind)?;
                self.resume()
            }
            Err(Failure::Usage(cause)) => {
                if self.is_at_title() {
                    self.plan.set_trial(None);
                }
                self.desk.tell(Notice::Refusal(cause));
                Ok(())
            }
            Err(failure) => Err(failure),
        }
    }

    pub(super) fn continue_run(&mut self, path: &Path) -> Result<(), Failure> {
        let Some(save) = self.desk.saves.iter().find(|it| it.path == path) else { return Ok(()) };
        match self.desk.home.continue_run(save, &self.files, self.plan.content()) {
            Ok(Continued { ticket, run, bot }) => {
                self.plan.repeat(&run);
                self.begin(Play { run, bot, ticket: Some(ticket) }.into())?;
                self.resume()?;
                // The fight may be anywhere, so the player says when it goes on.
                self.open(Screen::Pause)
            }
            Err(trouble) => {
                self.desk.saves.retain(|save| save.path != path);
                self.desk.tell(Notice::Trouble(trouble));
                Ok(())
            }
        }
    }

    pub(super) fn drop_run(&mut self, save: &Path) -> Result<(), Failure> {
        if let Err(trouble) = self.desk.home.drop_run(save) {
            self.desk.tell(Notice::Trouble(trouble));
        }
        Screen::Saves.load_lists(&mut self.desk);
        if self.desk.saves.is_empty() { self.close() } else { Ok(()) }
    }

    pub(super) fn watch(&mut self, path: &Path) -> Result<(), Failure> {
        match watch_replay(path, &self.files, self.plan.content()) {
            Ok(playback) => {
                self.begin(watched(playback))?;
                self.show_only(Screen::Watch)?;
            }
            Err(trouble) => self.desk.tell(Notice::Trouble(trouble)),
        }
        Ok(())
    }

    /// A run that can't be saved stays open, so that the player may still finish it or give it up.
    pub(super) fn suspend_and_leave(&mut self) -> Result<(), Failure> {
        match self.put_away() {
            Ok(()) => self.go_to_title()?,
            Err(trouble) => self.desk.tell(Notice::Trouble(trouble)),
        }
        Ok(())
    }

    /// Suspends the run if it is worth keeping, and otherwise records it.
    pub(crate) fn put_away(&mut self) -> Result<(), Trouble> {
        let Some(play) = self.session.play() else { return Ok(()) };
        if play.is_worth_keeping()
            && let Play { run, bot, ticket: Some(ticket) } = play
        {
            self.desk.home.save_now(ticket, run, bot.as_ref())?;
            (self.last_report, play.ticket) = (Some(run.report()), None);
        }
        self.finish();
        Ok(())
    }

    pub(crate) fn go_to_title(&mut self) -> Result<(), Failure> {
        self.plan.set_trial(None);
        self.renew_backdrop()?;
        self.show_only(Screen::Title)
    }

    /// Takes newly saved content into the run that is being played, and into all that follow.
    pub(crate) fn retune(
        &mut self,
        files: GameFiles,
        content: Arc<Content>,
    ) -> Result<(), Failure> {
        // Other text, looks or sounds change no rule, and must not make the run a helped one.
        let before = self.plan.content();
        let is_retuned = before.sources != content.sources || before.assets != content.assets;
        self.files = files;
        self.plan.retune(content.clone());
        self.plan.find_modded_arenas(&self.files);
        self.withdraw_question()?;
        self.desk.notices.retain(|notice| !matches!(notice, Notice::Tutorial(_)));
        if self.desk.notices.is_empty() && self.screen() == Screen::Notice {
            self.close()?;
        }
        self.session.events.clear();
        self.session.is_new = true;
        let Some(play) = self.session.play().filter(|_| is_retuned) else { return Ok(()) };
        if play.ticket.is_some() && play.run.is_over() {
            // It is about to be recorded, and an edit would make it a helped run.
            return Ok(());
        }
        play.keep_replay_before_edit(&mut self.desk.home);
        match play.run.retune(content) {
            Err(_) if self.is_at_title() => self.renew_backdrop(),
            // A run carries its own content, so it can go on as it was.
            Err(cause) if !self.screens.contains(&Screen::Results) => {
                self.desk.tell(Notice::EditNotTaken(cause));
                let is_fighting = matches!(self.screen(), Screen::Hud | Screen::Cards);
                if is_fighting { self.open(Screen::Pause) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    pub(super) fn renew_backdrop(&mut self) -> Result<(), Failure> {
        self.begin(backdrop(&self.plan)?)
    }

    fn begin(&mut self, kind: Kind) -> Result<(), Failure> {
        (self.lingering, self.desk.finish) = (0.0, None);
        self.session.replace(kind)
    }

    /// Back to the fight, or to the cards that it is waiting on.
    pub(super) fn resume(&mut self) -> Result<(), Failure> {
        let offer = self.session.run().offer().map(|offer| offer.kind);
        if offer == Some(OfferKind::Ending) {
            self.record();
        }
        self.show_only(if offer.is_some() { Screen::Cards } else { Screen::Hud })
    }

    fn record(&mut self) {
        if let Some(Play { run, ticket: Some(ticket), .. }) = self.session.play()
            && run.now() > 0
        {
            let mut finish = self.desk.home.finish_run(ticket, run);
            // A win is recorded when the boss falls, and again when the run ends.
            if let Some(earlier) = self.desk.finish.take() {
                finish.opened_tier = finish.opened_tier.or(earlier.opened_tier);
            }
            (self.desk.finish, self.last_report) = (Some(finish), Some(run.report()));
        }
    }

    /// Records the run for the last time.
    pub(super) fn finish(&mut self) {
        if let Some(Play { run, ticket: Some(_), .. }) = self.session.play() {
            run.leave();
        }
        self.record();
        self.session.play().into_iter().for_each(|play| play.ticket = None);
    }

    pub(super) fn offer_tutorial(&mut self) {
        let is_new = !self.desk.home.profile().was_tutorial_offered && self.is_at_title();
        let tutorial =
            self.plan.content().trials.iter().find(|(_, trial)| trial.tutorial && is_new);
        self.desk.notices.extend(tutorial.map(|(id, _)| Notice::Tutorial(id)));
    }
}
