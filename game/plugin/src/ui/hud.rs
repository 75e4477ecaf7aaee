//! What stays on screen during the fight.

use super::{
    Command, Kit, Screen, Situation, affixes, colours::*, objectives, page::Page, pointer,
    widget::Widget,
};
use crate::input::{Control, Press};
use gv_rules::{
    content::{Grade, Slot, Use},
    run::{Choice, Run},
    time::{seconds, ticks},
};

/// Seconds of the run for which the controls are explained.
const HINTING: f32 = 14.0;

pub(super) fn fill(root: Widget, kit: &Kit, situation: &Situation) {
    let run = situation.run;
    fill_hint(root.child("hint"), kit, situation);
    objectives::fill(root, kit, situation);
    root.child("pause").show(situation.screen() == Screen::Hud);
    pointer::update(root.child("pointer"), kit, situation);
    affixes::fill(root.child("affixes"), kit, situation);
    fill_progress(root, kit, run);
    fill_score(root.child("scoring"), kit, run);
    fill_vitals(root.child("vitals"), kit, run);
    fill_belongings(root, kit, situation);
    fill_bosses(root.child("bosses"), kit, run);
    fill_artifacts(root.child("artifacts"), kit, run);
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
        let time = [("time", kit.countdown(left).into())];
        countdown.set_text(kit.text.with("hud-next-boss", &time));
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
    let hint = if focus.stacks > 0 { "hud-focus" } else { "hud-no-focus" };
    root.child("focus_hint").set_text(kit.text.get(hint));
    root.child("pips").list(0..run.content().rules.perfect_dodge.most_focus, |pip, nth| {
        pip.child("lit").show(nth < focus.stacks);
    });
}

pub(super) fn fill_health(root: Widget, kit: &Kit, run: &Run) {
    let hero = run.hero();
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
}

fn fill_vitals(root: Widget, kit: &Kit, run: &Run) {
    let hero = run.hero();
    root.child("portrait").set_icon(kit.icons.of(&run.content().heroes[hero.kind].portrait));
    fill_health(root, kit, run);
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
        row.child("icon").set_icon(kit.icons.of(&run.content().monsters[boss.kind].icon));
        row.child("fill").set_fill(boss.hp / boss.max_hp);
        let bounty = [("bounty", kit.text.number(run.score().bounty as u64).into())];
        row.child("bounty")
            .show(nth == 0 && !is_out_of_reach)
            .set_text(kit.text.with("hud-bounty", &bounty));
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
        row.child("frame").pick(if artifact.grade == Grade::Combo { "golden" } else { "plain" });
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
