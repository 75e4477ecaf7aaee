//! Fills in one card, with its name, description and the exact values that it changes.

use super::{recipe, widget::Widget};
use crate::ui::{UiAssets, colours::*};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Artifact, Figure, Grade, Id, Slot},
    run::{Card, Choice, Run},
};

pub(crate) fn show(widget: Widget, card: Card, index: usize, assets: &UiAssets, run: &Run) {
    let (content, is_allowed) = (run.content(), run.allows(Choice::Pick(index)));
    widget.child("icon").set_icon(assets.icons.of_card(card, content));
    widget.child("icon").set_tint(if is_allowed { Color::WHITE } else { SILHOUETTE });
    let face = face(card, index, assets, run);
    widget.child("kind").set_text(face.kind);
    widget.child("face").show_only_child(face.look);
    widget.child("price").show_with(card.price(content), |tag, price| {
        tag.child("gold").set_text(assets.gold(price.into()));
        tag.child("gold").set_text_colour(if price > run.hero().gold { RED } else { GOLD });
    });
    widget.child("name").set_text(face.name);
    widget.child("description").set_text(face.description);
    widget.child("changes").list(face.changes, |row, (before, after)| {
        row.child("label").set_text(assets.figure_name(after));
        let was = before
            .map(|it| assets.text.with("card-was", &[("from", assets.text.figure(it).into())]));
        row.child("was").set_text(was.unwrap_or_default());
        row.child("value").set_text(assets.text.figure(after));
        row.child("value").set_text_colour(match before {
            _ if after.is_loss(before) => WINE,
            Some(_) => GAIN,
            None => INK,
        });
    });
    widget.child("affects").show_with(run.affected_by(card), |panel, artifacts| {
        let caption = if artifacts.is_empty() { "card-affects-none" } else { "card-affects" };
        panel.child("caption").set_text(assets.text.get(caption));
        panel
            .child("affected")
            .list(artifacts, |slot, id| assets.show_icon_or_initial(slot, id, content));
    });
    let Card::Artifact { artifact, level } = card else {
        ["recipe", "pips"].into_iter().for_each(|name| _ = widget.child(name).show(false));
        return;
    };
    recipe::fill(widget.child("recipe"), assets, run, artifact, level);
    let top = content.rules.cards.top_level(&content.artifacts[artifact]);
    widget.child("pips").show(true).list(1..=top, |pip, nth| {
        pip.child("lit").show(nth <= level).set_tint(if nth == level { CREAM } else { GOLD });
    });
}

/// The text and style of a card.
struct Face {
    kind: String,
    /// The name of the card's background in the layout.
    look: &'static str,
    name: String,
    description: String,
    /// Each changed value: the old one, if any, and the new one.
    changes: Vec<(Option<Figure>, Figure)>,
}

fn face(card: Card, index: usize, assets: &UiAssets, run: &Run) -> Face {
    let (content, text, id) = (run.content(), &assets.text, card.id(run.content()));
    let (kind, look) = match card.price(content) {
        Some(_) if card == Card::Contract && run.contract().is_some() => {
            (text.get("card-signed"), "gift")
        }
        Some(price) if run.allows(Choice::Pick(index)) || price > run.hero().gold => {
            (text.get("card-ware"), "gift")
        }
        Some(_) => (text.get("card-no-room"), "gift"),
        None if matches!(card, Card::Blessing { .. }) => (text.get("card-blessing"), "blessing"),
        None if card == Card::Finish => (text.get("card-victory"), "combo"),
        None if card == Card::KeepGoing => (text.get("card-victory"), "rare"),
        None => (text.get("card-gift"), "gift"),
    };
    let defined = |kind, name, about| {
        (text.of(kind, id, "name", name), text.of(kind, id, "description", about))
    };
    let mut changes = Vec::new();
    let (name, description) = match card {
        Card::Artifact { artifact, level } => return artifact_face(artifact, level, assets, run),
        Card::Item { item } => {
            let effects = content.items[item].effects.iter().map(|it| &content.effects[it.id()]);
            changes.extend(effects.flat_map(|it| &it.modifiers).map(|it| (None, it.figure(1))));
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
            let amounts = [
                ("heal", cards.heal * 100.0),
                ("gold", cards.gold as f32),
                ("score", run.score().with_tier_bonus(cards.score)),
            ];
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
    Face { kind, look, name, description, changes }
}

/// Returns the selector for Fluent messages, which is also the name of a card's face in the layout.
pub(crate) fn kind_of(artifact: &Artifact) -> &'static str {
    match (artifact.grade, artifact.slot) {
        (Grade::Combo, _) => "combo",
        (Grade::Rare, _) => "rare",
        (_, Slot::Attack) => "attack",
        (_, Slot::Passive) => "passive",
    }
}

fn artifact_face(id: Id<Artifact>, level: u32, assets: &UiAssets, run: &Run) -> Face {
    let (content, artifact) = (run.content(), &run.content().artifacts[id]);
    let kind = kind_of(artifact);
    let arguments = [("kind", kind.into()), ("from", (level - 1).into()), ("to", level.into())];
    let (before, after) = (run.figures(id, (level - 1).max(1)), run.figures(id, level));
    let before = before.into_iter().map(|figure| (level > 1).then_some(figure));
    Face {
        kind: assets.text.with(if level == 1 { "card-new" } else { "card-upgrade" }, &arguments),
        look: if level == 1 { kind } else { "upgrade" },
        name: assets.artifact_name(id, content),
        description: assets.artifact_description(id, &after, content),
        changes: before.zip(after).filter(|(before, after)| *before != Some(*after)).collect(),
    }
}
