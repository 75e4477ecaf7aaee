//! Asking before a command ends a run or discards what the player has made. Every command passes
//! through here, so no menu can skip the question.

use super::{Flow, session::Kind};
use crate::ui::{Command, Question, Screen};
use gv_resources::failure::Failure;

impl Flow {
    pub(crate) fn obey(&mut self, command: Command) -> Result<(), Failure> {
        let Some(question) = self.question_before(&command) else { return self.carry_out(command) };
        self.question = Some((question, command));
        self.open(Screen::Question)
    }

    fn question_before(&self, command: &Command) -> Option<Question> {
        let run = match &self.session.kind {
            Kind::Play(play) if play.ticket.is_some() && !play.run.is_over() => Some(&play.run),
            _ => None,
        };
        match command {
            Command::Start | Command::StartTrial(_) => run.map(|_| Question::Restart),
            Command::GiveUp => run.map(|_| Question::EndRun),
            Command::Cheat(_) => run.filter(|run| !run.is_helped()).map(|_| Question::Sandbox),
            Command::DropRun(_) => Some(Question::DropRun),
            Command::ResetBindings if self.desk.settings.controls != Default::default() => {
                Some(Question::ResetControls)
            }
            _ => None,
        }
    }

    pub(super) fn confirm(&mut self) -> Result<(), Failure> {
        let Some((_, command)) = self.question.take() else { return Ok(()) };
        self.close()?;
        self.carry_out(command)
    }

    /// A waiting command may hold ids that newly loaded content has made stale.
    pub(super) fn withdraw_question(&mut self) -> Result<(), Failure> {
        if self.question.take().is_none() {
            return Ok(());
        }
        self.screens.retain(|screen| *screen != Screen::Question);
        self.note_screen()
    }
}
