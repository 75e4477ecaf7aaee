//! Executes the commands that the menus send.

use super::{Exit, Flow, session::SessionKind};
use crate::{
    state::{Notice, Plan, SetupOption},
    ui::{Command, Screen},
};
use gv_resources::failure::Failure;
use gv_rules::run::Choice;
use gv_storage::crash;

impl Flow {
    pub(crate) fn execute(&mut self, command: Command) -> Result<(), Failure> {
        let user = &mut self.user;
        match command {
            Command::Open(screen) => return self.open(screen),
            Command::Back => return self.go_back(),
            Command::Confirm => return self.confirm(),
            Command::Quit => self.exit = Some(Exit::Quit),

            Command::SelectHero(hero) => self.plan.select_hero(hero),
            Command::Cycle(option, is_forward) => {
                let highest_tier =
                    |plan: &Plan| user.home.profile().progress(plan.is_modded()).highest_tier;
                self.plan.cycle(option, is_forward, highest_tier(&self.plan));
                // A mod's arena uses the modded progress, in which other tiers may be unlocked.
                self.plan.limit_tier(highest_tier(&self.plan));
                // The daily mode changes the arena too.
                if matches!(option, SetupOption::Arena | SetupOption::Mode) {
                    return self.restart_attract_mode();
                }
            }
            Command::Seed(seed) => {
                self.plan.fix_seed(seed);
                return self.close();
            }
            Command::TryOutfit(outfit) => {
                self.plan.try_outfit(outfit);
                // With mods on, looking through outfits must not start the modded progress.
                if user.has_progress(self.plan.is_modded()) {
                    self.wear_chosen_outfit();
                }
            }
            Command::Unlock(what) => return self.buy(what),
            Command::NextReveal => return self.next_reveal(),
            Command::Start => return self.start(),
            Command::Retry => return self.retry(),
            Command::StartTrial(trial) => {
                if self.screen() == Screen::Notice {
                    self.go_back()?;
                }
                self.plan.set_trial(Some(trial));
                return self.start();
            }
            Command::StartRealRun => return self.start_real_run(),
            Command::NewRun => return self.go_to_setup(),
            Command::Continue(save) => return self.continue_run(&save),
            Command::DropRun(save) => return self.drop_run(&save),
            Command::Watch(path) => return self.watch(&path),

            Command::Choose(choice) => {
                self.session.with_recording(|run| _ = run.choose(choice))?;
                // Using an item changes no screen, so any slow motion continues.
                if !matches!(choice, Choice::Use(_)) {
                    return self.resume();
                }
            }
            Command::Cheat(cheat) => {
                let Some(live) = self.session.live_mut() else { return Ok(()) };
                live.keep_replay_before_edit(&mut user.home);
                match live.run.cheat(cheat) {
                    Ok(_) => self.session.with_recording(|_| ())?,
                    Err(cause) => user.push_notice(Notice::Rejected(cause)),
                }
            }
            Command::ToggleHitShapes => user.shows_hit_shapes = !user.shows_hit_shapes,
            Command::Playback(playback_command) => {
                if let SessionKind::Replay(viewer) = &mut self.session.kind {
                    viewer.apply(playback_command);
                }
            }
            Command::GiveUp => return self.show_results(),
            Command::Title => return self.suspend_and_leave(),

            Command::Adjust(preference, is_forward) => {
                user.change_settings(|settings| settings.adjust(preference, is_forward))
            }
            Command::SetLanguage(language) => {
                user.change_settings(|it| it.language = Some(language))
            }
            Command::Bind(control, slot, source) => {
                user.change_settings(|settings| _ = settings.controls.bind(control, slot, source))
            }
            Command::Unbind(control, slot) => {
                user.change_settings(|settings| settings.controls.set(control, slot, None))
            }
            Command::ResetBindings => user.change_settings(|it| it.controls = Default::default()),
            Command::Rename(name) => {
                self.rename(&name);
                return self.close();
            }
            Command::SetMods(mods) => user.change_settings(|settings| settings.mods = mods),
        }
        Ok(())
    }

    fn go_back(&mut self) -> Result<(), Failure> {
        match self.screen() {
            Screen::Mods if self.user.has_changed_mods() => self.exit = Some(Exit::Restart),
            Screen::Question => self.question = None,
            Screen::Reveal => self.end_reveals(),
            Screen::Name if self.nameless_run.take().is_some() => self.user.home.mark_name_asked(),
            Screen::Notice => match self.user.notices.pop_front() {
                Some(Notice::Tutorial(_)) => self.user.home.mark_tutorial_offered(),
                Some(Notice::Crash(report)) => crash::mark_seen(&report),
                Some(Notice::BrokenData(_)) => self.exit = Some(Exit::Quit),
                _ => {}
            },
            _ => {}
        }
        self.close()
    }
}
