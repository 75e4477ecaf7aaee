//! What stays on screen during the fight.

use super::{Command, Kit, Screen, Situation, objectives, page::Page, pointer, widget::Widget};
use crate::input::{Control, Press};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Grade, Slot, Use},
    run::{Choice, Event, Run},
    time::{TICKS_PER_SECOND, seconds, ticks},
};

const CREAM: Color = Color::opaque(255, 246, 222);
const RED: Color = Color::opaque(255, 112, 92);
const GOLD: Color = Color::opaque(255, 208, 84);
const PALE: Color = Color::opaque(170, 238, 255);
const RIM: Color = Color::opaque(70, 98, 104);

/// Seconds of the run for which the controls are explained.
const HINTING: f32 = 14.0;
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
            widget.child("line").set_text(&notice.text);
            widget.child("line").set_ink(notice.colour);
            widget.set_opacity(notice.seconds_left / FADE);
        });
        self.seconds_left -= seconds;
    }
}

#[derive(Default)]
pub(super) struct Hud {
    banner: Notice,
    praise: Notice,
    mana_warning: Notice,
}

impl Hud {
    pub(super) fn update(&mut self, root: Widget, kit: &Kit, situation: &Situation) {
        let (run, is_fighting) = (situation.run, situation.screen() != Screen::Cards);
        situation.events.iter().for_each(|event| self.react(event, kit, run));
        let notices = root.child("notices").show(is_fighting);
        let passed = if is_fighting { situation.seconds } else { 0.0 };
        self.banner.show(notices.child("banner"), passed);
        self.praise.show(notices.child("praise"), passed);
        self.mana_warning.show(root.child("mana_warning"), passed);
        fill_hint(notices.child("hint"), kit, situation);
        objectives::fill(root, kit, situation);
        root.child("pause").show(situation.screen() == Screen::Hud);
        pointer::update(root.child("pointer"), kit, situation);

        fill_progress(root, kit, run);
        fill_score(root.child("scoring"), kit, run);
        fill_vitals(root.child("vitals"), kit, run);
        fill_belongings(root, kit, situation);
        fill_bosses(root.child("bosses").show(is_fighting), kit, run);
        fill_artifacts(root.child("artifacts"), kit, run);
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
    if !run.is_over() {
        page.add(page.root.child("pause"), Command::Open(Screen::Pause));
    }
}

/// A trial's own hint; otherwise the controls, for the first moments of a run.
fn fill_hint(widget: Widget, kit: &Kit, situation: &Situation) {
    let (run, text) = (situation.run, &kit.text);
    let movement = if situation.is_on_pad {
        text.get("hud-stick")
    } else {
        [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|it| situation.key(it))
            .join(" ")
    };
    let keys = [("move", movement), ("dodge", situation.key(Control::Dodge))];
    let (hint, opacity) = match run.trial() {
        Some(trial) => (objectives::hint(&trial, &keys, kit, run), 1.0),
        None => {
            let hint = text.with("hud-hint", &keys.map(|(name, key)| (name, key.into())));
            (hint, HINTING - seconds(run.now()))
        }
    };
    let is_played = situation.screen() == Screen::Hud && !run.is_over();
    widget.show(is_played && opacity > 0.0 && !hint.is_empty()).set_opacity(opacity);
    widget.child("line").set_text(hint);
}

fn fill_progress(root: Widget, kit: &Kit, run: &Run) {
    let experience = run.experience();
    root.child("xp_fill").set_fill(experience.xp as f32 / experience.needed as f32);
    root.child("hero_level").set_text(kit.level(experience.level));
    root.child("clock").set_text(kit.text.clock(run.now()));
    root.child("countdown").show_with(run.next_boss(), |countdown, due| {
        let left = due.saturating_sub(run.now());
        // Rounded up, so that it agrees with the clock above it.
        countdown.set_text(kit.text.with(
            "hud-next-boss",
            &[("time", kit.text.clock(left.next_multiple_of(TICKS_PER_SECOND)).into())],
        ));
        countdown.set_ink(if left <= ticks(run.content().rules.bosses.warning) {
            RED
        } else {
            CREAM
        });
    });
}

fn fill_score(root: Widget, kit: &Kit, run: &Run) {
    let (focus, is_draining) = (&run.hero().focus, run.bosses().next().is_some());
    root.child("score").set_text(kit.text.number(run.score().points()));
    root.child("score").set_ink(if is_draining { RED } else { CREAM });
    root.child("score_label").set_text(kit.text.get(if is_draining {
        "hud-draining"
    } else {
        "hud-score"
    }));
    root.child("multiplier").set_text(kit.text.with(
        "hud-multiplier",
        &[("value", format!("{:.1}", focus.multiplier(run.content())).into())],
    ));
    root.child("multiplier").set_ink(if focus.stacks > 0 { PALE } else { CREAM });
    root.child("pips").list(0..run.content().rules.perfect_dodge.most_focus, |pip, nth| {
        pip.child("lit").show(nth < focus.stacks);
    });
}

fn fill_vitals(root: Widget, kit: &Kit, run: &Run) {
    let hero = run.hero();
    root.child("portrait").set_icon(kit.icons.of(&run.content().heroes[hero.kind].portrait));
    // The shield lies under the HP, and shows where it reaches past them.
    let whole = hero.stats.max_hp.max(hero.hp + hero.shield);
    root.child("hp_fill").set_fill(hero.hp / whole);
    root.child("shield_fill").set_fill(if hero.shield > 0.0 {
        (hero.hp + hero.shield) / whole
    } else {
        0.0
    });
    let numbers = [("hp", hero.hp), ("max", hero.stats.max_hp), ("shield", hero.shield)]
        .map(|(name, it)| (name, it.ceil().into()));
    root.child("hp").set_text(kit.text.with("hud-hp", &numbers));
    let (most, cost) = (hero.stats.max_mana.max(1.0), hero.stats.dodge_cost);
    root.child("mana_fill").set_fill(hero.mana / most);
    root.child("mana_fill").set_opacity(if hero.mana >= cost { 1.0 } else { 0.45 });
    let notches = (1..).map(|nth| nth as f32 * cost / most).take_while(|share| *share < 0.99);
    root.child("notches").list(notches, Widget::set_fill);
}

fn fill_belongings(root: Widget, kit: &Kit, situation: &Situation) {
    let run = situation.run;
    root.child("gold").set_text(kit.gold(run.hero().gold.into()));
    root.child("bag").list(run.bag().iter().zip(Control::ITEMS), |widget, (&item, control)| {
        let item = &run.content().items[item];
        widget.child("icon").set_icon(kit.icons.of(&item.icon));
        widget.child("key").show(item.used != Use::WhenHit).set_text(situation.key(control));
    });
    root.child("contract").show_with(run.contract(), |widget, contract| {
        let time = kit.text.clock(contract.ends.saturating_sub(run.now()));
        widget.child("terms").set_text(kit.text.with(
            "hud-contract",
            &[("left", contract.perfect_dodges_left.into()), ("time", time.into())],
        ));
    });
}

fn fill_bosses(list: Widget, kit: &Kit, run: &Run) {
    list.list(run.bosses().enumerate(), |row, (nth, boss)| {
        let is_out_of_reach =
            boss.lair.as_ref().is_some_and(|lair| lair.is_warded) && run.now() > boss.risen + 1;
        let name = [("boss", kit.monster_name(boss.kind, run.content()).into())];
        row.child("name").set_text(
            kit.text.with(if is_out_of_reach { "hud-boss-far" } else { "hud-boss" }, &name),
        );
        row.child("fill").set_fill(boss.hp / boss.max_hp);
        let bounty = [("bounty", kit.text.number(run.score().bounty as u64).into())];
        row.child("bounty").show(nth == 0).set_text(kit.text.with("hud-bounty", &bounty));
    });
}

/// Attacks come first, each with the time to its next firing.
fn fill_artifacts(list: Widget, kit: &Kit, run: &Run) {
    let content = run.content();
    let in_slot = |slot| {
        run.artifacts().iter().filter(move |owned| content.artifacts[owned.artifact].slot == slot)
    };
    list.list(in_slot(Slot::Attack).chain(in_slot(Slot::Passive)), |row, owned| {
        let artifact = &content.artifacts[owned.artifact];
        row.child("icon").set_icon(kit.icons.of(&artifact.icon));
        row.child("initial").show_with(
            artifact.icon.is_none().then_some(owned.artifact),
            |label, id| {
                label.set_text(kit.artifact_name(id, content).chars().take(1).collect::<String>())
            },
        );
        row.child("level").set_text(kit.level(owned.level));
        row.child("frame").set_ink(if artifact.grade == Grade::Combo { GOLD } else { RIM });
        row.child("timer").show_with(owned.timer(run.now(), content), |timer, (left, period)| {
            timer.child("fill").set_fill(1.0 - left as f32 / period.max(1) as f32);
            let time = [("value", format!("{:.1}", seconds(left)).into())];
            timer.child("time").set_text(if left == 0 {
                kit.text.get("hud-ready")
            } else {
                kit.text.with("unit-seconds", &time)
            });
        });
    });
}
