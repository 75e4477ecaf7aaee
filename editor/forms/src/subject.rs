//! What there is to preview of a definition.

use crate::{Control, Definition, Row};
use gv_rules::{
    content::{AssetKind, Content, Look, Owner},
    run::Card,
};

/// The radius of the placeholder for a thing that has no radius of its own, in metres.
const SMALL_RADIUS: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    content: &'a Content,
    /// What its attacks and figures belong to.
    pub owner: Option<Owner>,
    /// How it is drawn, and its radius.
    pub look: Option<(&'a Look, f32)>,
}

impl<'a> Subject<'a> {
    pub fn of(Definition { kind, id, .. }: &Definition, content: &'a Content) -> Self {
        let owner = content.owners().find(|it| it.kind_and_id(content) == (kind.name, id));
        let look = match kind.name {
            "monsters" | "bosses" => content.monsters.get(id).map(|it| (&it.look, it.radius)),
            "heroes" => content.heroes.get(id).map(|it| (&it.look, it.radius)),
            "outfits" => {
                content.outfits.get(id).map(|it| (&it.look, content.heroes[it.hero.id()].radius))
            }
            "props" => content.props.get(id).map(|it| (&it.look, it.radius)),
            "sites" => content.sites.get(id).map(|it| (&it.look, it.radius)),
            "traps" => content.traps.get(id).map(|it| (&it.look, it.radius)),
            "characters" => content.characters.get(id).map(|it| (&it.look, SMALL_RADIUS)),
            "items" => content.items.get(id).map(|it| (&it.look, SMALL_RADIUS)),
            _ => None,
        };
        Self { content, owner, look }
    }

    /// Returns the levels that it can have. A mastery has only its artifact's top level.
    pub fn levels(&self) -> Vec<u32> {
        let levels = |it: Owner| it.usual_level(self.content)..=it.top_level(self.content);
        self.owner.into_iter().flat_map(levels).collect()
    }

    /// Returns the card that offers it at a level, if any does.
    pub fn card(&self, level: u32) -> Option<Card> {
        match self.owner? {
            Owner::Artifact(artifact) => Some(Card::Artifact { artifact, level }),
            Owner::Mastery(mastery) => Some(Card::Mastery { mastery }),
            Owner::Mutation(mutation) => Some(Card::Mutation { mutation }),
            Owner::Item(item) => Some(Card::Item { item }),
            Owner::Effect(effect) => {
                self.content.effects[effect].blessing.then_some(Card::Blessing { effect })
            }
            Owner::Hero(_) => None,
        }
    }

    /// Returns the names of the clips that the game asks of its model.
    pub fn clips(&self) -> Vec<&'a str> {
        let model = self.look.and_then(|(look, _)| look.model.as_ref());
        let clips = model.into_iter().flat_map(|it| &self.content.models[it.model].used_as.clips);
        clips.map(|clip| clip.name.as_str()).collect()
    }
}

/// Returns the path of each asset of a kind that a form names, once, in the form's order.
pub fn named_assets(rows: &[Row], kind: AssetKind) -> Vec<&str> {
    let mut paths = Vec::new();
    for row in rows {
        if let Control::Menu(path, _) | Control::Entry(path, _) = &row.control
            && AssetKind::of(path) == Some(kind)
            && !paths.contains(&path.as_str())
        {
            paths.push(path.as_str());
        }
    }
    paths
}
