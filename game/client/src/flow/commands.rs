//! What each of the menus' commands does.

use super::{Exit, Flow, session::Kind};
use crate::{
    state::{Notice, Plan, Setting},
    ui::{Command, Screen},
};
use gv_resources::failure::Failure;
use gv_rules::run::Choice;
use gv_storage::crash;

impl Flow {
    pub(super) fn carry_out(&mut self, command: Command) -> Result<(), Failure> {
        let desk = &mut self.desk;
        match command {
            Command::Open(screen) => return self.open(screen),
            Command::Back => return self.go_back(),
            Command::Confirm => return self.confirm(),
            Command::Quit => self.exit = Some(Exit::Quit),

            Command::Cast(hero) => self.plan.cast(hero),
            Command::Cycle(setting, is_forward) => {
                let highest_tier =
                    |plan: &Plan| desk.home.profile().progress(plan.is_modded()).highest_tier;
                self.plan.cycle(setting, is_forward, highest_tier(&self.plan));
                // A mod's arena has the modded progress, in which other tiers may be open.
                self.plan.limit_tier(highest_tier(&self.plan));
                if setting == Setting::Arena {
                    return self.renew_backdrop();
                }
            }
            Command::Seed(seed) => {
                self.plan.fix_seed(seed);
                return self.close();
            }
            Command::Unlock(what) => {
                desk.home.unlock(&what, self.plan.content(), self.plan.is_modded());
            }
            Command::Start => return self.start(),
            Command::StartTrial(trial) => {
                if self.screen() == Screen::Notice {
                    self.go_back()?;
                }
                self.plan.set_trial(Some(trial));
                return self.start();
            }
            Command::NewRun => {
                self.go_to_title()?;
                return self.open(Screen::Setup);
            }
            Command::Continue(save) => return self.continue_run(&save),
            Command::DropRun(save) => return self.drop_run(&save),
            Command::Watch(path) => return self.watch(&path),

            Command::Choose(choice) => {
                self.session.act(|run| _ = run.choose(choice))?;
                // After an item the fight goes on, and slow motion with it.
                if !matches!(choice, Choice::Use(_)) {
                    return self.resume();
                }
            }
            Command::Cheat(cheat) => {
                let Some(play) = self.session.play() else { return Ok(()) };
                play.keep_replay_before_edit(&mut desk.home);
                match play.run.cheat(cheat) {
                    Ok(_) => self.session.act(|_| ())?,
                    Err(cause) => desk.tell(Notice::Refusal(cause)),
                }
            }
            Command::ToggleHitShapes => desk.shows_hit_shapes = !desk.shows_hit_shapes,
            Command::Transport(transport) => {
                if let Kind::Viewing(viewing) = &mut self.session.kind {
                    viewing.obey(transport);
                }
            }
            Command::GiveUp => {
                self.finish();
                return self.show_only(Screen::Results);
            }
            Command::Title => return self.suspend_and_leave(),

            Command::Adjust(preference, is_forward) => {
                desk.change_settings(|settings| settings.adjust(preference, is_forward))
            }
            Command::Speak(language) => desk.change_settings(|it| it.language = Some(language)),
            Command::Bind(control, socket, source) => {
                desk.change_settings(|settings| _ = settings.controls.bind(control, socket, source))
            }
            Command::Unbind(control, socket) => {
                desk.change_settings(|settings| settings.controls.set(control, socket, None))
            }
            Command::ResetBindings => desk.change_settings(|it| it.controls = Default::default()),
            Command::Rename(name) => {
                desk.home.rename(&name);
                return self.close();
            }
            Command::ToggleMod(name) => desk.change_settings(|settings| {
                match settings.mods.iter().position(|other| *other == name) {
                    Some(place) => _ = settings.mods.remove(place),
                    None => settings.mods.push(name),
                }
            }),
        }
        Ok(())
    }

    fn go_back(&mut self) -> Result<(), Failure> {
        match self.screen() {
            Screen::Mods if self.desk.has_changed_mods() => self.exit = Some(Exit::Restart),
            Screen::Question => self.question = None,
            Screen::Notice => match self.desk.notices.pop_front() {
                Some(Notice::Tutorial(_)) => self.desk.home.note_tutorial_offered(),
                Some(Notice::Crash(report)) => crash::note_seen(&report),
                Some(Notice::BrokenData(_)) => self.exit = Some(Exit::Quit),
                _ => {}
            },
            _ => {}
        }
        self.close()
    }
}
