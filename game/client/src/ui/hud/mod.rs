//! What stays on screen during the fight.

mod affixes;
mod announcements;
mod artifacts;
mod bosses;
mod effects;
mod hero;
mod hint;
mod objectives;
mod pointer;
mod progress;
mod prompt;

pub(super) use announcements::Announcements;
pub(super) use hero::fill_health;

use super::{Command, Kit, Screen, Situation, menu::page::Page, widgets::widget::Widget};
use crate::input::Press;
use gv_rules::run::Choice;
use gv_storage::settings::Control;

pub(super) fn fill(root: Widget, kit: &Kit, situation: &Situation) {
    let run = situation.run;
    hint::fill(root.child("hint"), kit, situation);
    objectives::fill(root, kit, situation);
    root.child("pause").show(situation.screen() == Screen::Hud);
    pointer::update(root.child("pointer"), kit, situation);
    affixes::fill(root.child("affixes"), kit, situation);
    progress::fill_progress(root, kit, run);
    progress::fill_score(root.child("scoring"), kit, run);
    hero::fill_vitals(root.child("vitals"), kit, run);
    hero::fill_belongings(root, kit, situation);
    effects::fill(root.child("effects"), kit, run);
    prompt::fill(root.child("prompt"), situation);
    bosses::fill(root.child("bosses"), kit, run);
    artifacts::fill(root.child("artifacts"), kit, run);
}

/// What the mouse can click in a fight. The bag's slots answer to their keys too.
pub(super) fn add_targets(page: &mut Page) {
    let run = page.situation.run;
    for (slot, (widget, control)) in page.root.child("bag").items().zip(Control::ITEMS).enumerate()
    {
        if run.allows(Choice::Use(slot)) {
            let item = page.add(widget, Command::Choose(Choice::Use(slot)));
            item.shortcut = Some(Press::Control(control));
        }
    }
    prompt::add_target(page);
    if !run.is_over() {
        page.add(page.root.child("pause"), Command::Open(Screen::Pause));
    }
}
