//! The lines that the HUD shows for a moment when something happens.

use super::objectives;
use crate::ui::{Kit, Screen, Situation, colours::*, widgets::widget::Widget};
use fyrox::core::color::Color;
use gv_rules::run::{DamageCause, Event, Run};

/// Seconds over which a notice fades at its end.
const FADE: f32 = 0.3;

/// A line that shows for a time.
#[derive(Default)]
struct Notice {
    text: String,
    colour: Color,
    seconds_left: f32,
}

impl Notice {
    fn show(&mut self, widget: Widget, seconds: f32) {
        widget.show_with((self.seconds_left > 0.0).then_some(&*self), |widget, notice| {
            let line = widget.child("line");
            line.set_text(&notice.text);
            line.set_ink(notice.colour);
            [widget, line].into_iter().for_each(|it| it.set_opacity(notice.seconds_left / FADE));
        });
        self.seconds_left -= seconds;
    }
}

#[derive(Default)]
pub(in crate::ui) struct Announcements {
    banner: Notice,
    praise: Notice,
    mana_warning: Notice,
}

impl Announcements {
    pub(in crate::ui) fn update(&mut self, hud: Widget, kit: &Kit, situation: &Situation) {
        situation.events.iter().for_each(|event| self.react(event, kit, situation.run));
        // They wait while the cards hide them.
        let passed = if situation.screen() == Screen::Cards { 0.0 } else { situation.seconds };
        self.banner.show(hud.child("banner"), passed);
        self.praise.show(hud.child("praise"), passed);
        self.mana_warning.show(hud.child("mana_warning"), passed);
    }

    fn react(&mut self, event: &Event, kit: &Kit, run: &Run) {
        let (text, content) = (&kit.text, run.content());
        let (notice, text, colour, seconds_left) = match *event {
            Event::PerfectDodge { riposte } => (
                &mut self.praise,
                text.get(if riposte { "hud-riposte" } else { "hud-perfect" }),
                PALE,
                1.0,
            ),
            Event::DodgeRefused => (&mut self.mana_warning, text.get("hud-no-mana"), RED, 1.0),
            Event::HeroHurt { cause: DamageCause::MaxHp, .. } => {
                (&mut self.mana_warning, text.get("hud-max-hp-fell"), RED, 2.0)
            }
            Event::AltarWake { .. } => (&mut self.banner, text.get("hud-altar-wakes"), PALE, 3.0),
            Event::BossEnrage => (&mut self.banner, text.get("hud-enraged"), RED, 3.0),
            Event::BossSpawn { monster, .. } => {
                let english = content.monsters[monster]
                    .boss
                    .as_ref()
                    .map_or("", |boss| &boss.entrance.banner);
                (
                    &mut self.banner,
                    text.of("bosses", content.monsters.name(monster), "banner", english),
                    RED,
                    3.0,
                )
            }
            Event::BossDefeat { monster, reward } => {
                let arguments = [
                    ("boss", kit.monster_name(monster, content).into()),
                    ("reward", text.number(reward as u64).into()),
                ];
                (&mut self.banner, text.with("hud-boss-defeated", &arguments), GOLD, 3.5)
            }
            Event::Surge { surge } => (&mut self.banner, kit.surge_name(surge, content), RED, 3.0),
            Event::ContractEnd { is_kept: true } => {
                (&mut self.banner, text.get("hud-contract-kept"), GOLD, 2.5)
            }
            Event::ContractEnd { is_kept: false } => {
                (&mut self.banner, text.get("hud-contract-failed"), CREAM, 2.5)
            }
            Event::Combo { artifact } => {
                (&mut self.banner, kit.artifact_name(artifact, content), GOLD, 2.5)
            }
            Event::StageBegin { .. } => {
                let Some(trial) = run.trial() else { return };
                (&mut self.banner, objectives::stage_name(&trial, kit, run), PALE, 2.5)
            }
            _ => return,
        };
        *notice = Notice { text, colour, seconds_left };
    }
}
