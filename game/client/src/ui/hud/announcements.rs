//! The messages that the HUD shows briefly when something happens.

use super::objectives;
use crate::ui::{Screen, UiAssets, UiContext, colours::*, widgets::widget::Widget};
use fyrox::core::color::Color;
use gv_rules::run::{DamageCause, Event, Run};

/// The seconds over which a message fades out.
const FADE: f32 = 0.3;

/// A message that is shown for a limited time.
#[derive(Default)]
struct Announcement {
    text: String,
    colour: Color,
    seconds_left: f32,
}

impl Announcement {
    fn show(&mut self, widget: Widget, seconds: f32) {
        widget.show_with((self.seconds_left > 0.0).then_some(&*self), |widget, announcement| {
            let line = widget.child("line");
            line.set_text(&announcement.text);
            line.set_text_colour(announcement.colour);
            [widget, line]
                .into_iter()
                .for_each(|it| it.set_opacity(announcement.seconds_left / FADE));
        });
        self.seconds_left -= seconds;
    }
}

#[derive(Default)]
pub(in crate::ui) struct Announcements {
    banner: Announcement,
    dodge_feedback: Announcement,
    mana_warning: Announcement,
}

impl Announcements {
    pub(in crate::ui) fn update(&mut self, hud: Widget, assets: &UiAssets, ctx: &UiContext) {
        ctx.events.iter().for_each(|event| self.handle_event(event, assets, ctx.run));
        // The timers stop while the cards hide the HUD.
        let passed = if ctx.screen() == Screen::Cards { 0.0 } else { ctx.seconds };
        self.banner.show(hud.child("banner"), passed);
        self.dodge_feedback.show(hud.child("praise"), passed);
        self.mana_warning.show(hud.child("mana_warning"), passed);
    }

    fn handle_event(&mut self, event: &Event, assets: &UiAssets, run: &Run) {
        let (text, content) = (&assets.text, run.content());
        let (announcement, text, colour, seconds_left) = match *event {
            Event::PerfectDodge { riposte } => (
                &mut self.dodge_feedback,
                text.get(if riposte { "hud-riposte" } else { "hud-perfect" }),
                PALE,
                1.0,
            ),
            Event::DodgeRefused => {
                let is_short = run.hero().mana < run.hero().stats.dodge_cost;
                let id = if is_short { "hud-no-mana" } else { "hud-no-steps" };
                (&mut self.mana_warning, text.get(id), RED, 1.0)
            }
            Event::Revive { owner } => {
                let name = [("name", assets.owner_name(owner, content).into())];
                (&mut self.banner, text.with("hud-revived", &name), GOLD, 3.0)
            }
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
                    ("boss", assets.monster_name(monster, content).into()),
                    ("reward", text.number(reward as u64).into()),
                ];
                (&mut self.banner, text.with("hud-boss-defeated", &arguments), GOLD, 3.5)
            }
            Event::MinuteEvent { minute_event } => {
                (&mut self.banner, assets.minute_event_name(minute_event, content), RED, 3.0)
            }
            Event::ContractEnd { is_kept: true } => {
                (&mut self.banner, text.get("hud-contract-kept"), GOLD, 2.5)
            }
            Event::ContractEnd { is_kept: false } => {
                (&mut self.banner, text.get("hud-contract-failed"), CREAM, 2.5)
            }
            Event::Combo { artifact } => {
                (&mut self.banner, assets.artifact_name(artifact, content), GOLD, 2.5)
            }
            Event::StageBegin { .. } => {
                let Some(trial) = run.trial() else { return };
                (&mut self.banner, objectives::stage_name(&trial, assets, run), PALE, 2.5)
            }
            _ => return,
        };
        *announcement = Announcement { text, colour, seconds_left };
    }
}
