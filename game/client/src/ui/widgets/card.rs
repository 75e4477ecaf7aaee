//! Fills in one card, with its name, description and the exact values that it changes.

use super::{card_face::Face, recipe, tags, terms, widget::Widget};
use crate::ui::{UiAssets, colours::*};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Artifact, Grade, Id, Mastery, Owner, Slot},
    run::{Card, Choice, Run},
};

/// The lines that a card holds with nothing else below its description.
const LINES: usize = 10;
/// The lines that are given up for the row of affected artifacts.
const AFFECTS_LINES: usize = 3;
/// The lines that are given up for a recipe, or for a mastery's artifact.
const FOOT_LINES: usize = 4;

/// The widget may be a card, a blessing or a ware. Only a card has a background, pips and a foot.
pub(crate) fn show(widget: Widget, card: Card, index: usize, assets: &UiAssets, run: &Run) {
    let (content, is_allowed) = (run.content(), run.allows(Choice::Pick(index)));
    widget.child("icon").set_icon(assets.icons.of_card(card, content));
    widget.child("icon").set_tint(if is_allowed { Color::WHITE } else { SILHOUETTE });
    let face = Face::of(card, index, assets, run);
    widget.optional("kind").set_text(face.kind);
    let backgrounds = widget.optional("face");
    let has_look = backgrounds.find(&face.look).is_some();
    backgrounds.show_only_child(if has_look { &face.look } else { "rare" });
    widget.optional("price").show_with(run.price_of(card), |tag, price| {
        tag.child("gold").set_text(assets.gold(price.into()));
        tag.child("gold").set_text_colour(if price > run.hero().gold { RED } else { GOLD });
    });
    widget.child("name").set_text(face.name);
    widget.child("description").set_text(face.description);
    tags::fill(widget.optional("tags"), card.owner(), Some(run), assets, content);
    fill_pips(widget.optional("pips"), card, run);

    let affected = run.affected_by(card);
    let mut room = LINES - if affected.is_some() { AFFECTS_LINES } else { 0 };
    widget.child("affects").show_with(affected, |panel, it| fill_affected(panel, &it, assets, run));
    let mastery = if let Card::Mastery { mastery } = card { Some(mastery) } else { None };
    widget.optional("mastered").show_with(mastery, |foot, it| fill_mastered(foot, it, assets, run));
    let has_recipe = match card {
        Card::Artifact { artifact, level } => {
            recipe::fill(widget.optional("recipe"), assets, run, artifact, level)
        }
        _ => {
            widget.optional("recipe").show(false);
            false
        }
    };
    if has_recipe || mastery.is_some() {
        room -= FOOT_LINES;
    }
    terms::fill(widget.child("changes"), face.lines, room, assets);
}

/// Shows only the icon, the name and the description.
pub(crate) fn show_briefly(widget: Widget, card: Card, index: usize, assets: &UiAssets, run: &Run) {
    let face = Face::of(card, index, assets, run);
    widget.child("icon").set_icon(assets.icons.of_card(card, run.content()));
    widget.child("name").set_text(face.name);
    widget.child("description").set_text(face.description);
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

fn fill_pips(pips: Widget, card: Card, run: &Run) {
    let Card::Artifact { artifact, level } = card else {
        pips.show(false);
        return;
    };
    pips.show(true).list(1..=Owner::Artifact(artifact).top_level(run.content()), |pip, nth| {
        pip.child("lit").show(nth <= level).set_tint(if nth == level { CREAM } else { GOLD });
    });
}

/// Shows the artifacts that the card changes, and after them, faded, the attacks that it doesn't.
fn fill_affected(panel: Widget, affected: &[Id<Artifact>], assets: &UiAssets, run: &Run) {
    const FADED: f32 = 0.3;
    let content = run.content();
    let caption = if affected.is_empty() { "card-affects-none" } else { "card-affects" };
    panel.child("caption").set_text(assets.text.get(caption));
    let others = (run.artifacts().iter().map(|owned| owned.artifact))
        .filter(|id| content.artifacts[*id].slot == Slot::Attack && !affected.contains(id));
    panel.child("affected").list(affected.iter().copied().chain(others), |slot, id| {
        let is_affected = affected.contains(&id);
        assets.show_icon_or_initial(slot, Owner::Artifact(id), content);
        for picture in ["icon", "initial"] {
            slot.child(picture).set_opacity(if is_affected { 1.0 } else { FADED });
        }
        slot.optional("cross").show(!is_affected);
    });
}

/// Shows the artifact that a mastery changes, and the mastery that is given up for it.
fn fill_mastered(foot: Widget, mastery: Id<Mastery>, assets: &UiAssets, run: &Run) {
    let content = run.content();
    let artifact = content.masteries[mastery].artifact.id();
    foot.child("artifact_icon").set_icon(assets.icons.of(&content.artifacts[artifact].icon));
    foot.child("artifact_name").set_text(assets.artifact_name(artifact, content));
    let rivals = Vec::from_iter(content.masteries_of(artifact).filter(|&other| other != mastery));
    foot.child("rival").show_with(rivals.first(), |line, &rival| {
        let name = assets.owner_name(Owner::Mastery(rival), content);
        let arguments = [("mastery", name.into()), ("rivals", rivals.len().into())];
        line.set_text(assets.text.with("card-rules-out", &arguments));
    });
}
