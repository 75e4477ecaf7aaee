//! The offer: each card with its exact change, and the recipe that it advances.

use super::{
    Command, Kit,
    menu::{Action, Target},
    widget::Widget,
};
use crate::input::Press;
use fyrox::core::color::Color;
use gv_rules::{
    content::{Artifact, Grade, Id, Slot},
    run::{Card, Choice, Run},
};

const NORMAL: Color = Color::opaque(126, 200, 160);
const PASSIVE: Color = Color::opaque(140, 186, 240);
const RARE: Color = Color::opaque(200, 150, 255);
const GOLDEN: Color = Color::opaque(255, 208, 84);
const UNMET: Color = Color::opaque(176, 192, 196);

pub(super) fn targets<'a>(root: Widget<'a>, run: &Run) -> Vec<Target<'a>> {
    let Some(offer) = run.offer() else { return Vec::new() };
    let cards = root.child("cards").items().take(offer.cards.len()).enumerate();
    let choose = |choice| Action::Command(Command::Choose(choice));
    let buttons = [
        ("reroll", offer.rerolls > 0, choose(Choice::Reroll), Press::Reroll),
        ("banish", offer.banishes > 0, Action::ToggleBanishing, Press::Banish),
        ("skip", !offer.is_opening, choose(Choice::Skip), Press::Skip),
    ];
    let mut targets: Vec<_> = cards
        .map(|(index, widget)| Target {
            widget,
            row: 0,
            action: Action::Card(index),
            shortcut: Some(Press::Card(index)),
        })
        .collect();
    for (name, is_open, action, shortcut) in buttons {
        let widget = root.child(name).show(is_open);
        targets.extend(is_open.then_some(Target {
            widget,
            row: 1,
            action,
            shortcut: Some(shortcut),
        }));
    }
    targets
}

pub(super) fn fill(root: Widget, kit: &Kit, run: &Run, is_banishing: bool) {
    let (Some(offer), text) = (run.offer(), &kit.text) else { return };
    root.child("heading").set_text(text.get(match (is_banishing, offer.is_opening) {
        (true, _) => "cards-banishing",
        (_, true) => "cards-opening",
        _ => "cards-level-up",
    }));
    for (button, id, left) in
        [("reroll", "cards-reroll", offer.rerolls), ("banish", "cards-banish", offer.banishes)]
    {
        root.child(button).child("label").set_text(text.with(id, &[("left", left.into())]));
    }
    root.child("cards").list(offer.cards.iter().enumerate(), |widget, (index, &card)| {
        widget.child("key").set_text((index + 1).to_string());
        widget.child("icon").set_icon(kit.icons.of_card(card, run.content()));
        match card {
            Card::Artifact { artifact, level } => fill_artifact(widget, kit, run, artifact, level),
            _ => fill_fallback(widget, kit, run, card),
        }
    });
}

fn set_kind(widget: Widget, label: String, colour: Color) {
    widget.child("kind").set_text(label);
    ["kind", "frame", "halo"].into_iter().for_each(|name| widget.child(name).set_ink(colour));
}

fn fill_fallback(widget: Widget, kit: &Kit, run: &Run, card: Card) {
    let (rules, id) = (&run.content().rules.cards, card.id(run.content()));
    let amount = match card {
        Card::Heal => rules.heal * 100.0,
        Card::Gold => rules.gold as f32,
        _ => rules.score,
    };
    set_kind(widget, kit.text.get("card-gift"), UNMET);
    widget.child("name").set_text(kit.text.get(&format!("card-{id}")));
    widget.child("description").set_text(
        kit.text.with(&format!("card-{id}-description"), &[("amount", amount.round().into())]),
    );
    widget.child("changes").show(false);
    widget.child("recipe").show(false);
}

fn fill_artifact(widget: Widget, kit: &Kit, run: &Run, id: Id<Artifact>, level: u32) {
    let (content, text) = (run.content(), &kit.text);
    let artifact = &content.artifacts[id];
    let (kind, colour) = match (artifact.grade, artifact.slot) {
        (Grade::Combo, _) => ("combo", GOLDEN),
        (Grade::Rare, _) => ("rare", RARE),
        (Grade::Normal, Slot::Attack) => ("attack", NORMAL),
        (Grade::Normal, Slot::Passive) => ("passive", PASSIVE),
    };
    let arguments = [("kind", kind.into()), ("from", (level - 1).into()), ("to", level.into())];
    set_kind(
        widget,
        text.with(if level == 1 { "card-new" } else { "card-upgrade" }, &arguments),
        colour,
    );
    widget.child("name").set_text(kit.artifact_name(id, content));
    widget.child("description").set_text(kit.artifact_description(id, level, content));

    let (before, after) = (artifact.figures(level - 1, content), artifact.figures(level, content));
    let changes =
        before.into_iter().zip(after).filter(|(before, after)| level == 1 || before != after);
    widget.child("changes").show(true).list(changes, |row, (before, after)| {
        row.child("label").set_text(text.get(&format!("figure-{}", after.key)));
        let (from, to) = (text.figure(before), text.figure(after));
        row.child("value").set_text(if level == 1 {
            to
        } else {
            text.with("card-change", &[("from", from.into()), ("to", to.into())])
        });
    });

    let can_be_made =
        |combo: &Artifact| combo.recipe.iter().all(|part| !run.is_retired(part.artifact.id()));
    let combo = content.artifacts.iter().find(|&(combo_id, combo)| {
        combo.grade == Grade::Combo
            && can_be_made(combo)
            && (combo_id == id || combo.recipe.iter().any(|part| part.artifact.id() == id))
    });
    widget.child("recipe").show_with(combo, |recipe, (combo_id, combo)| {
        let heading = if combo_id == id { "card-made-from" } else { "card-recipe" };
        recipe.child("combo").set_text(
            text.with(heading, &[("combo", kit.artifact_name(combo_id, content).into())]),
        );
        recipe.child("parts").list(&combo.recipe, |row, part| {
            let part_id = part.artifact.id();
            let owned = run
                .artifacts()
                .iter()
                .find(|owned| owned.artifact == part_id)
                .map_or(0, |owned| owned.level);
            let reached = if part_id == id { level } else { owned }.min(part.level);
            row.child("part_icon").set_icon(kit.icons.of(&content.artifacts[part_id].icon));
            row.child("progress").set_text(
                text.with(
                    "card-progress",
                    &[("have", reached.into()), ("need", part.level.into())],
                ),
            );
            row.child("progress").set_ink(if reached == part.level { GOLDEN } else { UNMET });
        });
    });
}
