//! An offer: each card with its exact change. A merchant's wares and the ending are cards too.

use super::{
    Command, Kit, Screen,
    page::{Action, Page},
    recipe,
    widget::Widget,
};
use crate::input::{Control, Press};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Artifact, Figure, Grade, Id, Slot},
    run::{Card, Choice, Offer, OfferKind, Run},
};

const NORMAL: Color = Color::opaque(126, 200, 160);
const PASSIVE: Color = Color::opaque(140, 186, 240);
const RARE: Color = Color::opaque(200, 150, 255);
pub(super) const GOLDEN: Color = Color::opaque(255, 208, 84);
pub(super) const UNMET: Color = Color::opaque(176, 192, 196);

fn fill_buttons(page: &mut Page, offer: &Offer) {
    let (kit, run, root) = (page.kit, page.situation.run, page.root);
    let sales = run.bag().iter().enumerate().filter(|(slot, _)| run.allows(Choice::Sell(*slot)));
    root.child("sales").list(sales, |button, (slot, &item)| {
        let arguments = [
            ("item", kit.item_name(item, run.content()).into()),
            ("gold", run.content().items[item].resale(run.content()).into()),
        ];
        button.child("label").set_text(kit.text.with("cards-sell", &arguments));
        page.add(button, Command::Choose(Choice::Sell(slot)));
    });
    let choose = |choice| run.allows(choice).then(|| Command::Choose(choice).into());
    let skip = if offer.kind == OfferKind::Shop { "cards-leave" } else { "cards-skip" };
    let banish = (offer.banishes > 0).then_some(Action::ToggleBanishing);
    for (control, id, left, action) in [
        (Control::Reroll, "cards-reroll", offer.rerolls, choose(Choice::Reroll)),
        (Control::Banish, "cards-banish", offer.banishes, banish),
        (Control::Skip, skip, 0, choose(Choice::Skip)),
    ] {
        root.child(control.as_ref()).show_with(action, |button, action| {
            let arguments = [("left", left.into()), ("key", page.situation.key(control).into())];
            button.child("label").set_text(kit.text.with(id, &arguments));
            page.add(button, action).shortcut = Some(Press::Control(control));
        });
    }
}

pub(super) fn fill(page: &mut Page) {
    let (root, kit, run, is_banishing) =
        (page.root, page.kit, page.situation.run, page.place.is_banishing);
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
    root.child("cards").list(offer.cards.iter().enumerate(), |widget, (index, &card)| {
        if card.is_golden(content) {
            page.start_at_next();
        }
        let number = Control::CARDS.get(index).copied();
        page.add(widget, Action::Card(index)).shortcut = number.map(Press::Control);
        let is_focused = page.place.focus == page.targets.last().map(|target| target.spot);
        let control =
            if page.situation.is_on_pad && is_focused { Some(Control::Choose) } else { number };
        widget.child("badge").show_with(
            control.map(|it| page.situation.key(it)).filter(|it| !it.is_empty()),
            |badge, key| badge.child("key").set_text(key),
        );
        show(widget, card, index, kit, run);
    });
    page.end_row();
    fill_buttons(page, offer);
    page.add_for_mouse(root.child("pause"), Command::Open(Screen::Pause));
}

pub(super) fn show(widget: Widget, card: Card, index: usize, kit: &Kit, run: &Run) {
    let content = run.content();
    widget.child("icon").set_icon(kit.icons.of_card(card, content));
    widget.child("icon").set_opacity(if run.allows(Choice::Pick(index)) { 1.0 } else { 0.3 });
    let face = face(card, index, kit, run);
    widget.child("kind").set_text(face.kind);
    ["kind", "frame", "halo"].into_iter().for_each(|name| widget.child(name).set_ink(face.colour));
    widget.child("name").set_text(face.name);
    widget.child("description").set_text(face.description);
    widget.child("changes").list(face.changes, |row, (before, after)| {
        row.child("label").set_text(kit.figure_name(after));
        row.child("value").set_text(kit.change(before, after));
    });
    match card {
        Card::Artifact { artifact, level } => {
            recipe::fill(widget.child("recipe"), kit, run, artifact, level)
        }
        _ => _ = widget.child("recipe").show(false),
    }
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

/// The word that messages select on, and its colour.
pub(super) fn kind_of(artifact: &Artifact) -> (&'static str, Color) {
    match (artifact.grade, artifact.slot) {
        (Grade::Combo, _) => ("combo", GOLDEN),
        (Grade::Rare, _) => ("rare", RARE),
        (Grade::Normal, Slot::Attack) => ("attack", NORMAL),
        (Grade::Normal, Slot::Passive) => ("passive", PASSIVE),
    }
}

fn artifact_face(id: Id<Artifact>, level: u32, kit: &Kit, run: &Run) -> Face {
    let (content, artifact) = (run.content(), &run.content().artifacts[id]);
    let (kind, colour) = kind_of(artifact);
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
