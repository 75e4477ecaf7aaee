//! The words and the icon for what killed the hero.

use crate::ui::{UiAssets, widgets::widget::Widget};
use gv_rules::run::{DamageCause, Run};

impl UiAssets {
    pub(in crate::ui) fn cause_of_death(&self, run: &Run) -> String {
        let (text, content) = (&self.text, run.content());
        match run.hero().last_damage_cause {
            Some(DamageCause::Monster(monster)) => text.with(
                "results-killed-by",
                &[("monster", self.monster_name(monster, content).into())],
            ),
            Some(DamageCause::Effect(effect)) => text.with(
                "results-killed-by-effect",
                &[("effect", self.effect_name(effect, content).into())],
            ),
            Some(DamageCause::Trap(trap)) => text
                .with("results-killed-by-trap", &[("trap", self.trap_name(trap, content).into())]),
            Some(DamageCause::Night) => text.get("results-night"),
            _ => text.get("results-fell"),
        }
    }

    /// Hides the widget while the hero lives, or if the killer has no icon.
    pub(in crate::ui) fn show_killer(&self, widget: Widget, run: &Run) {
        let content = run.content();
        let icon = match run.hero().last_damage_cause.filter(|_| run.hero().is_dead()) {
            Some(DamageCause::Monster(id)) => self.icons.of(&content.monsters[id].icon),
            Some(DamageCause::Effect(id)) => self.icons.of(&content.effects[id].icon),
            Some(DamageCause::Trap(id)) => self.icons.of(&content.traps[id].icon),
            _ => None,
        };
        widget.show_with(icon, |widget, icon| widget.child("killer_icon").set_icon(Some(icon)));
    }
}
