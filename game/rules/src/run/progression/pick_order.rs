//! A build that is made card by card outside a run, as if every legal card were always on offer.

use super::card::{open_masteries, pool};
use crate::{
    content::{Artifact, Content, Grade, Grant, Id, Mutation, Owner, Slot, suggestion},
    run::{Card, OfferKind, OwnedArtifact, player::build::Build},
};

/// What the default hero starts with, and the artifact and mastery cards taken since.
#[derive(Clone, Debug)]
pub struct PickOrder {
    pub(crate) build: Build,
    /// Each is an artifact or a mastery.
    picks: Vec<Owner>,
    /// Whether the first pick is a run's opening choice.
    has_opening: bool,
}

impl PickOrder {
    /// Starts from a `--give` list. As in a run, all but mutations replace the opening choice.
    pub fn starting_with(give: &[Grant], content: &Content) -> Result<Self, String> {
        let hero = &content.heroes[content.rules.defaults.hero.id()];
        Ok(Self {
            has_opening: Grant::resolve_all(give, content)?.artifacts.is_empty(),
            build: Build::granted(&[&hero.grants, give], content)?,
            picks: Vec::new(),
        })
    }

    /// Takes a list of cards, in which `id:level` stands for as many picks as reach that level. It
    /// fails, with a message for the user, at the first card that no offer could hold.
    pub fn followed_by(mut self, list: &[Grant], content: &Content) -> Result<Self, String> {
        for Grant { id, level } in list {
            let pick = Self::find(id, content)?;
            let held = pick.artifact(content).map_or(0, |it| self.level(it));
            let times = match (pick, level) {
                (_, 1) => 1,
                (Owner::Artifact(_), _) if *level > held => level - held,
                (Owner::Artifact(_), _) => {
                    return Err(format!("`{id}` is at level {held} already"));
                }
                _ => return Err(format!("`{id}` has no levels")),
            };
            for _ in 0..times {
                self = self.then(pick, content).ok_or_else(|| {
                    let (nth, cause) = (self.picks.len() + 1, self.obstacle(pick, content));
                    format!("pick {nth} can't be `{id}`: {cause}")
                })?;
            }
        }
        Ok(self)
    }

    /// Finds the artifact or the mastery with this id.
    pub(crate) fn find(id: &str, content: &Content) -> Result<Owner, String> {
        let Content { artifacts, masteries, mutations, .. } = content;
        let found = artifacts.find(id).map(Owner::Artifact);
        found.or_else(|| masteries.find(id).map(Owner::Mastery)).ok_or_else(|| {
            if mutations.find(id).is_some() {
                return format!("`{id}` is a mutation, which no level offers: use --give");
            }
            let hint = suggestion(id, artifacts.names().chain(masteries.names()));
            format!("there is no artifact or mastery `{id}`{hint}")
        })
    }

    pub fn picks(&self) -> &[Owner] {
        &self.picks
    }

    pub fn ids<'a>(&self, content: &'a Content) -> Vec<&'a str> {
        self.picks.iter().map(|pick| pick.kind_and_id(content).1).collect()
    }

    /// The artifacts that are held, in the order of their slots.
    pub fn artifacts(&self) -> &[OwnedArtifact] {
        &self.build.owned
    }

    pub fn mutations(&self) -> &[Id<Mutation>] {
        &self.build.mutations
    }

    /// Returns each held combo whose ingredients were beyond its recipe, with its factor on damage.
    pub fn boosts(&self) -> impl Iterator<Item = (Id<Artifact>, f32)> {
        self.build.owned.iter().filter(|it| it.boost != 1.0).map(|it| (it.artifact, it.boost))
    }

    /// Returns the artifact's level, or 0 if it isn't held.
    pub(crate) fn level(&self, artifact: Id<Artifact>) -> u32 {
        self.build.level(artifact)
    }

    /// Returns every artifact and mastery that the next offer could hold.
    pub(crate) fn legal_picks(&self, content: &Content) -> Vec<Owner> {
        let kind = if self.is_opening() { OfferKind::Opening } else { OfferKind::Level };
        let mut cards: Vec<_> =
            pool(kind, &self.build, 1.0, content).into_iter().map(|(card, _)| card).collect();
        if kind == OfferKind::Level {
            let combos = self.build.ready_combos(content).into_iter();
            cards.extend(combos.map(|artifact| Card::Artifact { artifact, level: 1 }));
            cards.extend(open_masteries(&self.build, content).into_iter().flatten());
        }
        cards.into_iter().filter_map(Card::owner).collect()
    }

    /// Returns the order with one more pick, if that is legal.
    pub(crate) fn then(&self, pick: Owner, content: &Content) -> Option<Self> {
        self.legal_picks(content).contains(&pick).then(|| self.after(pick, content))
    }

    /// Returns the order with one more of its [`legal_picks`](Self::legal_picks).
    pub(crate) fn after(&self, pick: Owner, content: &Content) -> Self {
        let mut next = self.clone();
        if let Owner::Mastery(mastery) = pick {
            next.build.master(mastery, content);
        } else if let Owner::Artifact(artifact) = pick {
            next.build.advance(artifact, content);
        }
        next.picks.push(pick);
        next
    }

    fn is_opening(&self) -> bool {
        self.has_opening && self.picks.is_empty()
    }

    /// Says why a pick is not legal.
    fn obstacle(&self, pick: Owner, content: &Content) -> &'static str {
        let Owner::Artifact(id) = pick else {
            return "a mastery needs its artifact at the top level, with no other mastery";
        };
        let artifact = &content.artifacts[id];
        if self.is_opening() && !artifact.can_open_a_run() {
            "a run opens with an attack artifact that is no combo"
        } else if self.level(id) > 0 {
            "it is at its top level"
        } else if self.build.retired.contains(&id) {
            "it has gone into a combo"
        } else if artifact.grade == Grade::Combo {
            "its recipe isn't met"
        } else if artifact.slot == Slot::Attack {
            "no attack slot is free"
        } else {
            "no passive slot is free"
        }
    }
}
