//! The messages that the HUD shows briefly when something happens.

use super::{emblem::Emblem, feats::FeatToasts, objectives};
use crate::ui::{
    Screen, UiAssets, UiContext,
    colours::*,
    widgets::{motion, widget::Widget},
};
use fyrox::core::color::Color;
use glam::Vec2;
use gv_rules::{
    content::{DodgeStyle, Id, Site, SiteOutcome},
    run::{DamageCause, Event, Run},
    time::{Tick, seconds},
};

/// The seconds over which a message fades out.
const FADE: f32 = 0.15;
/// The layout units from the hero's feet to the praise for a dodge, and how far that then rises.
const OVER_HEAD: f32 = 140.0;
const PRAISE_RISE: f32 = 14.0;
/// It stands this much higher over a hero whose dodge is a leap.
const LEAP_HEIGHT: f32 = 56.0;

/// A message that is shown for a limited time.
#[derive(Default)]
struct Announcement {
    text: String,
    colour: Color,
    seconds: f32,
    age: f32,
    emblem: Option<Emblem>,
}

impl Announcement {
    fn is_over(&self) -> bool {
        self.age >= self.seconds
    }

    fn fill(&self, widget: Widget) {
        widget.show_with((!self.is_over()).then_some(self), |widget, announcement| {
            let line = widget.child("line");
            line.set_text(&announcement.text);
            line.set_text_colour(announcement.colour);
            for part in [widget, line] {
                part.set_opacity((announcement.seconds - announcement.age) / FADE);
            }
        });
    }
}

#[derive(Default)]
pub(in crate::ui) struct Announcements {
    banner: Announcement,
    /// Lesser news, which must not hide a banner.
    notice: Announcement,
    dodge_feedback: Announcement,
    mana_warning: Announcement,
    feats: FeatToasts,
    last_update: Option<Tick>,
}

impl Announcements {
    pub(in crate::ui) fn update(&mut self, hud: Widget, assets: &UiAssets, ctx: &UiContext) {
        // The timers stop while the cards hide the HUD.
        let passed = if ctx.screen().shows_offer() { 0.0 } else { ctx.seconds };
        for it in
            [&mut self.banner, &mut self.notice, &mut self.dodge_feedback, &mut self.mana_warning]
        {
            it.age += passed;
        }
        self.follow_waves(assets, ctx.run);
        ctx.events.iter().for_each(|event| self.handle_event(event, assets, ctx.run));
        if ctx.screen() == Screen::Watch {
            // A replay's controls lie where the notice would be.
            self.notice = Announcement::default();
        }
        self.feats.update(hud.optional("feat"), passed, assets, ctx);
    }

    pub(super) fn fill(&self, hud: Widget, assets: &UiAssets, ctx: &UiContext) {
        let (banner, content) = (&self.banner, ctx.run.content());
        banner.fill(hud.child("banner"));
        let emblem =
            banner.emblem.filter(|it| !banner.is_over() && it.icon(assets, content).is_some());
        hud.optional("emblem")
            .show_with(emblem, |widget, emblem| emblem.fill(widget, banner.age, assets, content));
        self.notice.fill(hud.optional("news"));
        self.mana_warning.fill(hud.child("mana_warning"));
        let praise = &self.dodge_feedback;
        praise.fill(hud.child("praise"));
        hud.optional("over_hero").show_with(
            (!praise.is_over()).then_some(praise.age),
            |it, age| {
                let feet = ctx.camera.project(ctx.run.hero().position) * ctx.size / 2.0;
                let leaps = ctx.run.hero().dodge_profile(content).style == DodgeStyle::Leap;
                let head = OVER_HEAD + if leaps { LEAP_HEIGHT } else { 0.0 };
                let height = head + PRAISE_RISE * motion::ease_out(age, praise.seconds);
                it.set_offset((feet / ctx.scale(Screen::Hud) - Vec2::Y * height).round(), 0.0);
            },
        );
    }

    /// Announces each wave that begins during play, where spawners draw the horde.
    fn follow_waves(&mut self, assets: &UiAssets, run: &Run) {
        let has_waves =
            run.trial().is_none() && run.setup().scenario.as_ref().is_none_or(|it| it.spawners);
        let wave_at = |tick| run.content().wave_at(&run.arena().id, seconds(tick)).map(|it| it.0);
        let before = wave_at(self.last_update.replace(run.now()).unwrap_or(run.now()));
        if let Some(kind) = wave_at(run.now()).filter(|&it| has_waves && Some(it) != before) {
            let name = [("monster", assets.monster_name(kind, run.content()).into())];
            let text = assets.text.with("hud-wave", &name);
            self.notice = Announcement { text, colour: CREAM, seconds: 3.5, ..Default::default() };
        }
    }

    fn handle_event(&mut self, event: &Event, assets: &UiAssets, run: &Run) {
        let (text, content) = (&assets.text, run.content());
        let about = |id, site| text.with(id, &[("site", assets.site_name(site, content).into())]);
        let (announcement, text, colour, seconds) = match *event {
            Event::PerfectDodge { riposte } => {
                let (id, colour) =
                    if riposte { ("hud-riposte", GOLD) } else { ("hud-perfect", PALE) };
                (&mut self.dodge_feedback, text.get(id), colour, 0.7)
            }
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
            Event::HeroDeath => (&mut self.banner, text.get("hud-fallen"), CREAM, 4.0),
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
            Event::BossPhase { monster, phase, .. } => {
                let boss = content.monsters[monster].boss.as_ref();
                let english =
                    boss.and_then(|it| it.phase(phase)).map_or("", |it| &it.entrance.banner);
                let (id, field) = (content.monsters.name(monster), format!("phase-{phase}-banner"));
                (&mut self.banner, text.of("bosses", id, &field, english), RED, 3.0)
            }
            Event::Finale { monster } => {
                let name = [("boss", assets.monster_name(monster, content).into())];
                (&mut self.banner, text.with("hud-finale", &name), GOLD, 5.0)
            }
            Event::TideWarning => {
                let is_free = self.banner.is_over();
                let line = if is_free { &mut self.banner } else { &mut self.notice };
                (line, text.get("hud-tide-rising"), PALE, 5.0)
            }
            Event::Tide { is_high: false } => {
                (&mut self.notice, text.get("hud-tide-out"), PALE, 3.0)
            }
            Event::SiteFound { site, .. } if content.sites[site].secret => {
                (&mut self.banner, about("hud-secret-found", site), GOLD, 3.5)
            }
            Event::SiteReady { site, .. } => {
                (&mut self.notice, about("hud-site-ready", site), GOLD, 3.5)
            }
            Event::SiteUse { site, .. } => {
                let gains = gains(site, assets, run);
                let seconds = if gains.is_empty() { 0.0 } else { 4.0 };
                (&mut self.notice, gains, GOLD, seconds)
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
            Event::ContractEnd { contract, is_kept } => {
                let (id, colour) = if is_kept {
                    ("hud-contract-kept", GOLD)
                } else {
                    ("hud-contract-failed", CREAM)
                };
                let result = content.contract_terms(contract).map(|terms| match is_kept {
                    true => assets.gold_and_outcomes(terms.reward, &terms.outcomes, content),
                    false => assets.gold_and_outcomes(0, &terms.forfeits, content),
                });
                let parts = [text.get(id)].into_iter().chain(result.filter(|it| !it.is_empty()));
                (&mut self.notice, Vec::from_iter(parts).join(" · "), colour, 3.0)
            }
            Event::CharacterHours { character, has_come } => {
                let id = if has_come { "hud-character-comes" } else { "hud-character-leaves" };
                let name = [("name", assets.character_name(character, content).into())];
                (&mut self.notice, text.with(id, &name), PALE, 4.0)
            }
            Event::Combo { artifact } => {
                let name = [("combo", assets.artifact_name(artifact, content).into())];
                (&mut self.banner, text.with("hud-combo", &name), GOLD, 3.0)
            }
            Event::StageBegin { .. } => {
                let Some(trial) = run.trial() else { return };
                (&mut self.banner, objectives::stage_name(&trial, assets, run), PALE, 2.5)
            }
            _ => return,
        };
        let emblem = match *event {
            Event::BossSpawn { monster, .. } => Some(Emblem::Boss(monster)),
            Event::Combo { artifact } => Some(Emblem::Combo(artifact)),
            _ => None,
        };
        *announcement = Announcement { text, colour, seconds, age: 0.0, emblem };
    }
}

/// Lists what came of using a site. An offer is left out, since its cards are there to see.
fn gains(site: Id<Site>, assets: &UiAssets, run: &Run) -> String {
    let outcomes = run.content().sites[site].outcomes.iter();
    let unseen = outcomes.filter(|it| !matches!(it, SiteOutcome::Offer { .. }));
    Vec::from_iter(unseen.map(|it| assets.site_outcome(it, run.content()))).join(" · ")
}
