//! The words and the background of each kind of card.

use super::card::kind_of;
use crate::ui::{
    UiAssets,
    wording::{
        lines::{Comparison, Line, Lines},
        rarity_key,
    },
};
use gv_rules::{
    content::{Artifact, Clause, Id, Owner},
    run::{Card, Choice, Run},
};

/// A higher limit on a gain is out of a run's reach, so its card doesn't state it.
const REACHABLE_GAINS: u32 = 20;

pub(super) struct Face {
    pub(super) kind: String,
    /// The name of the card's background in the layout.
    pub(super) look: String,
    pub(super) name: String,
    pub(super) description: String,
    pub(super) lines: Lines,
}

impl Face {
    pub(super) fn of(card: Card, index: usize, assets: &UiAssets, run: &Run) -> Self {
        let (content, text) = (run.content(), &assets.text);
        let (kind, look) = match card {
            Card::Artifact { artifact, level } => {
                return artifact_face(artifact, level, assets, run);
            }
            Card::Gain { artifact, gain } => return gain_face(artifact, gain, assets, run),
            Card::Mutation { mutation } => {
                let rarity = rarity_key(content.mutations[mutation].rarity);
                (
                    text.with("card-mutation", &[("rarity", rarity.into())]),
                    format!("mutation_{rarity}"),
                )
            }
            Card::Mastery { .. } => (text.get("card-mastery"), "mastery".into()),
            Card::Blessing { .. } => (text.get("card-blessing"), "blessing".into()),
            Card::Finish => (text.get("card-victory"), "combo".into()),
            Card::KeepGoing => (text.get("card-victory"), "rare".into()),
            Card::Item { .. } | Card::Contract => {
                (text.get(ware_kind(card, index, run)), "gift".into())
            }
            Card::Heal | Card::Gold | Card::Score => (text.get("card-gift"), "gift".into()),
        };
        let Some(owner) = card.owner() else {
            let (name, description) = built_in_words(card, assets, run);
            return Self { kind, look, name, description, lines: Lines::default() };
        };
        let level = owner.usual_level(content);
        Self {
            kind,
            look,
            name: assets.owner_name(owner, content),
            description: assets.description_in(run, owner, level),
            lines: assets.lines(&run.clauses(owner, level), Comparison::None, content),
        }
    }
}

/// Returns the message that heads a ware, which says why it can't be bought if gold isn't the reason.
fn ware_kind(card: Card, index: usize, run: &Run) -> &'static str {
    let is_too_dear = card.price(run.content()).is_some_and(|price| price > run.hero().gold);
    if card == Card::Contract && run.contract().is_some() {
        "card-signed"
    } else if run.allows(Choice::Pick(index)) || is_too_dear {
        "card-ware"
    } else {
        "card-no-room"
    }
}

/// Returns the name and the description of a card that has no definition.
fn built_in_words(card: Card, assets: &UiAssets, run: &Run) -> (String, String) {
    let (rules, text, id) = (&run.content().rules, &assets.text, card.id(run.content()));
    let terms = rules.trade.as_ref().and_then(|it| it.contract.as_ref()).map(|it| {
        [
            ("dodges", it.perfect_dodges as f32),
            ("seconds", it.duration),
            ("reward", it.reward as f32),
        ]
    });
    let amounts = [
        ("heal", rules.cards.heal * 100.0),
        ("gold", rules.cards.gold as f32),
        ("score", run.score().with_bonuses(rules.cards.score, run.hero())),
    ];
    let arguments: Vec<_> = (amounts.into_iter().chain(terms.into_iter().flatten()))
        .map(|(name, it)| (name, it.round().into()))
        .collect();
    (text.get(&format!("card-{id}")), text.with(&format!("card-{id}-description"), &arguments))
}

fn artifact_face(id: Id<Artifact>, level: u32, assets: &UiAssets, run: &Run) -> Face {
    let (content, owner) = (run.content(), Owner::Artifact(id));
    let kind = kind_of(&content.artifacts[id]);
    let arguments = [("kind", kind.into()), ("from", (level - 1).into()), ("to", level.into())];
    let mut clauses = run.clauses(owner, level);
    let lines = if level > 1 {
        assets.lines(&clauses, Comparison::Upgrade(&run.clauses(owner, level - 1)), content)
    } else {
        clauses.push(Clause::of_figures(run.surplus_bonus(id)));
        let mut lines = assets.lines(&clauses, Comparison::None, content);
        if uses_up_a_mastery(id, run) {
            lines.push(Line::cost(assets.text.get("card-mastery-lost")));
        }
        lines
    };
    Face {
        kind: assets.text.with(if level == 1 { "card-new" } else { "card-upgrade" }, &arguments),
        look: if level == 1 { kind } else { "upgrade" }.into(),
        name: assets.artifact_name(id, content),
        description: assets.description_in(run, owner, level),
        lines,
    }
}

fn uses_up_a_mastery(combo: Id<Artifact>, run: &Run) -> bool {
    let recipe = &run.content().artifacts[combo].recipe;
    let mut mastered = run.artifacts().iter().filter(|owned| owned.mastery.is_some());
    mastered.any(|owned| recipe.iter().any(|part| part.artifact.id() == owned.artifact))
}

fn gain_face(artifact: Id<Artifact>, gain: usize, assets: &UiAssets, run: &Run) -> Face {
    let (content, text, step) = (run.content(), &assets.text, run.gain_figure(gain, 1));
    let owned = run.artifacts().iter().find(|owned| owned.artifact == artifact);
    let most = content.rules.cards.gains[gain].most.map(|most| most.ceil() as u32);
    let most = most.filter(|&most| most <= REACHABLE_GAINS).unwrap_or(0);
    let arguments = [
        ("artifact", assets.artifact_name(artifact, content).into()),
        ("stat", assets.figure_name(step).into()),
        ("change", text.figure(step).into()),
        ("nth", owned.map_or(1, |owned| owned.gain(gain) + 1).into()),
        ("most", most.into()),
    ];
    let mut lines = Lines::default();
    for (before, after) in run.changes_by_gain(artifact, gain) {
        lines.push(assets.change_line(Some(before), after));
    }
    Face {
        kind: text.with("card-gain-kind", &arguments),
        look: "upgrade".into(),
        name: text.with("card-gain", &arguments),
        description: text.with("card-gain-description", &arguments),
        lines,
    }
}
