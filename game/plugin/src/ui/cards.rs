//! An offer: each card with its exact change. A merchant's wares and the ending are cards too.

use super::{
    Command, Kit,
    menu::{Action, Target},
    recipe,
    widget::Widget,
};
use crate::input::Press;
use fyrox::core::color::Color;
use gv_rules::{
    content::{Artifact, Figure, Grade, Id, Slot},
    run::{Card, Choice, OfferKind, Run},
};

const NORMAL: Color = Color::opaque(126, 200, 160);
const PASSIVE: Color = Color::opaque(140, 186, 240);
const RARE: Color = Color::opaque(200, 150, 255);
pub(super) const GOLDEN: Color = Color::opaque(255, 208, 84);
pub(super) const UNMET: Color = Color::opaque(176, 192, 196);

pub(super) fn targets<'a>(root: Widget<'a>, run: &Run) -> Vec<Target<'a>> {
    let Some(offer) = run.offer() else { return Vec::new() };
    let cards = root.child("cards").items().take(offer.cards.len()).enumerate();
    let choose = |widget, choice, shortcut| {
        (widget, run.allows(choice), Action::Command(Command::Choose(choice)), shortcut)
    };
    let sales = root
        .child("sales")
        .items()
        .enumerate()
        .map(|(slot, it)| choose(it, Choice::Sell(slot), None));
    let buttons = sales.chain([
        choose(root.child("reroll"), Choice::Reroll, Some(Press::Reroll)),
        (root.child("banish"), offer.banishes > 0, Action::ToggleBanishing, Some(Press::Banish)),
        choose(root.child("skip"), Choice::Skip, Some(Press::Skip)),
    ]);
    let mut targets: Vec<_> = cards
        .map(|(index, widget)| Target {
            widget,
            row: 0,
            action: Action::Card(index),
            shortcut: Some(Press::Card(index)),
        })
        .collect();
    for (widget, is_open, action, shortcut) in buttons {
        widget.show(is_open);
        targets.extend(is_open.then_some(Target { widget, row: 1, action, shortcut }));
    }
    targets
}

pub(super) fn fill(root: Widget, kit: &Kit, run: &Run, is_banishing: bool) {
    let (Some(offer), text, content) = (run.offer(), &kit.text, run.content()) else { return };
    let heading = match offer.kind {
        _ if is_banishing => "cards-banishing",
        OfferKind::Opening => "cards-opening",
        OfferKind::Level => "cards-level-up",
        OfferKind::Chest => "cards-chest",
        OfferKind::Blessing => "cards-blessing",
        OfferKind::Shop => "cards-shop",
        OfferKind::Ending => "cards-ending",
    };
    root.child("heading").set_text(text.with(
        heading,
        &[("gold", run.hero().gold.into()), ("score", text.number(run.score().points()).into())],
    ));
    let skip = if offer.kind == OfferKind::Shop { "cards-leave" } else { "cards-skip" };
    for (button, id, left) in [
        ("reroll", "cards-reroll", offer.rerolls),
        ("banish", "cards-banish", offer.banishes),
        ("skip", skip, 0),
    ] {
        root.child(button).child("label").set_text(text.with(id, &[("left", left.into())]));
    }
    for (button, &item) in root.child("sales").items().zip(run.bag()) {
        let arguments = [
            ("item", kit.item_name(item, content).into()),
            ("gold", content.items[item].resale(content).into()),
        ];
        button.child("label").set_text(text.with("cards-sell", &arguments));
    }
    root.child("cards").list(offer.cards.iter().enumerate(), |widget, (index, &card)| {
        widget.child("key").set_text((index + 1).to_string());
        widget.child("icon").set_icon(kit.icons.of_card(card, content));
        widget.child("icon").set_opacity(if run.allows(Choice::Pick(index)) { 1.0 } else { 0.3 });
        let face = face(card, index, kit, run);
        widget.child("kind").set_text(face.kind);
        ["kind", "frame", "halo"]
            .into_iter()
            .for_each(|name| widget.child(name).set_ink(face.colour));
        widget.child("name").set_text(face.name);
        widget.child("description").set_text(face.description);
        widget.child("changes").list(face.changes, |row, (before, after)| {
            let to = text.figure(after);
            let change = before.map(|it| {
                text.with(
                    "card-change",
                    &[("from", text.figure(it).into()), ("to", to.clone().into())],
                )
            });
            row.child("label").set_text(text.get(&format!("figure-{}", after.key)));
            row.child("value").set_text(change.unwrap_or(to));
        });
        match card {
            Card::Artifact { artifact, level } => {
                recipe::fill(widget.child("recipe"), kit, run, artifact, level)
            }
            _ => _ = widget.child("recipe").show(false),
        }
    });
}

/// What a card says.
struct Face {
    kind: String,
    colour: Color,
    name: String,
    description: String,
    /// Each value as it was, if it was, and as it will be.
    changes: Vec<(Option<Figure>, Figure)>,
}

fn face(card: Card, index: usize, kit: &Kit, run: &Run) -> Face {
    let (content, text, id) = (run.content(), &kit.text, card.id(run.content()));
    let (kind, colour) = match card.price(content) {
        Some(price) if run.allows(Choice::Pick(index)) => {
            (text.with("card-price", &[("gold", price.into())]), GOLDEN)
        }
        Some(_) if card == Card::Contract && run.contract().is_some() => {
            (text.get("card-signed"), UNMET)
        }
        Some(price) if price > run.hero().gold => {
            (text.with("card-price", &[("gold", price.into())]), UNMET)
        }
        Some(_) => (text.get("card-no-room"), UNMET),
        None if matches!(card, Card::Blessing { .. }) => (text.get("card-blessing"), GOLDEN),
        None if matches!(card, Card::Finish | Card::KeepGoing) => {
            (text.get("card-victory"), GOLDEN)
        }
        None => (text.get("card-gift"), UNMET),
    };
    let defined = |kind, name, about| {
        (text.of(kind, id, "name", name), text.of(kind, id, "description", about))
    };
    let mut changes = Vec::new();
    let (name, description) = match card {
        Card::Artifact { artifact, level } => return artifact_face(artifact, level, kit, run),
        Card::Item { item } => {
            defined("items", &content.items[item].name, &content.items[item].description)
        }
        Card::Blessing { effect } => {
            changes.extend(content.effects[effect].modifiers.iter().map(|it| (None, it.figure(1))));
            defined("effects", &content.effects[effect].name, &content.effects[effect].description)
        }
        _ => {
            let (cards, contract) =
                (&content.rules.cards, content.rules.trade.as_ref().map(|it| &it.contract));
            let terms = contract.map(|it| {
                [
                    ("dodges", it.perfect_dodges as f32),
                    ("seconds", it.duration),
                    ("reward", it.reward as f32),
                ]
            });
            let amounts =
                [("heal", cards.heal * 100.0), ("gold", cards.gold as f32), ("score", cards.score)];
            let arguments: Vec<_> = amounts
                .into_iter()
                .chain(terms.into_iter().flatten())
                .map(|(name, it)| (name, it.round().into()))
                .collect();
            (
                text.get(&format!("card-{id}")),
                text.with(&format!("card-{id}-description"), &arguments),
            )
        }
    };
    Face { kind, colour, name, description, changes }
}

fn artifact_face(id: Id<Artifact>, level: u32, kit: &Kit, run: &Run) -> Face {
    let (content, artifact) = (run.content(), &run.content().artifacts[id]);
    let (kind, colour) = match (artifact.grade, artifact.slot) {
        (Grade::Combo, _) => ("combo", GOLDEN),
        (Grade::Rare, _) => ("rare", RARE),
        (Grade::Normal, Slot::Attack) => ("attack", NORMAL),
        (Grade::Normal, Slot::Passive) => ("passive", PASSIVE),
    };
    let arguments = [("kind", kind.into()), ("from", (level - 1).into()), ("to", level.into())];
    let before = artifact
        .figures(level - 1, content)
        .into_iter()
        .map(|figure| (level > 1).then_some(figure));
    Face {
        kind: kit.text.with(if level == 1 { "card-new" } else { "card-upgrade" }, &arguments),
        colour,
        name: kit.artifact_name(id, content),
        description: kit.artifact_description(id, level, content),
        changes: before
            .zip(artifact.figures(level, content))
            .filter(|(before, after)| *before != Some(*after))
            .collect(),
    }
}
