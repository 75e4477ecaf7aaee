//! What a definition does, in the shape of the grammar: when, on what condition, and how much. Cards,
//! the pause screen and the codex put it into words.

use super::{
    Artifact, Attack, Condition, Content, Effect, Figure, FigureScale, Id, Item, Modifier, Owner,
    Quantity, Stat, Unit, figure::importance,
};

/// A figure, with what it depends on.
#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    pub figure: Figure,
    /// It counts only while this holds.
    pub condition: Option<&'a Condition>,
    /// It counts once for each of these, at `most` so many times.
    pub per: Option<&'a Quantity>,
    pub most: Option<f32>,
    /// The effect whose dose or duration it is.
    pub effect: Option<Id<Effect>>,
}

impl From<Figure> for Term<'_> {
    fn from(figure: Figure) -> Self {
        Self { figure, condition: None, per: None, most: None, effect: None }
    }
}

/// An outcome of an attack that has no number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SideEffect {
    SpreadsAilments,
    ClearsFocus,
    ResetsTimers,
    ReadiesRiposte,
    Summons,
    Casts(Id<Artifact>),
    Drops(Id<Item>),
}

/// What one attack does, or else what holds without any trigger.
#[derive(Clone, Debug, Default)]
pub struct Clause<'a> {
    pub attack: Option<&'a Attack>,
    /// The most important come first. Every level has the same terms in the same order.
    pub terms: Vec<Term<'a>>,
    pub side_effects: Vec<SideEffect>,
}

impl Clause<'_> {
    pub fn of_figures(figures: impl IntoIterator<Item = Figure>) -> Self {
        Self { terms: figures.into_iter().map(Term::from).collect(), ..Self::default() }
    }
}

impl Owner {
    /// Returns what its own file does, without any hero's stats.
    pub fn clauses(self, level: u32, content: &Content) -> Vec<Clause<'_>> {
        self.scaled_clauses(self.own_attacks(content), level, FigureScale::NONE, content)
    }

    /// Returns a clause for its modifiers, and then one for each of the `attacks`. An artifact that
    /// depends on nothing is a single list of figures, since its description says when it fires.
    pub(crate) fn scaled_clauses<'a>(
        self,
        attacks: &'a [Attack],
        level: u32,
        scaling: FigureScale,
        content: &'a Content,
    ) -> Vec<Clause<'a>> {
        let modifiers = self.own_modifiers(content);
        if matches!(self, Self::Artifact(_))
            && modifiers.iter().all(Modifier::is_plain)
            && attacks.iter().all(Attack::is_plain)
        {
            return vec![Clause::of_figures(self.scaled_figures(level, scaling, content))];
        }
        let effects = if let Self::Item(id) = self { &content.items[id].effects[..] } else { &[] };
        let of_effects = effects.iter().flat_map(|it| &content.effects[it.id].modifiers);
        let terms = modifiers.iter().chain(of_effects).map(|it| it.term(level, content)).collect();
        let top = self.top_level(content);
        let of_attacks = attacks.iter().map(|it| it.clause(level, top, scaling, content));
        std::iter::once(Clause { terms, ..Clause::default() }).chain(of_attacks).collect()
    }
}

impl Attack {
    /// Whether its figures say all that there is to say.
    fn is_plain(&self) -> bool {
        self.condition.is_none()
            && self.scaling.is_empty()
            && self.uses == 0
            && self.side_effects().is_empty()
    }

    fn clause<'a>(
        &'a self,
        level: u32,
        top: u32,
        scaling: FigureScale,
        content: &'a Content,
    ) -> Clause<'a> {
        let mut terms = self.terms(level, top, scaling, content);
        let mut add = |key, value, unit| terms.push(Figure { key, value, unit }.into());
        if self.has_victims() && self.payload.max_hp_damage.at(level) > 0.0 {
            add("boss_cap", self.payload.max_hp_share(level, true) * 100.0, Unit::Percent);
        }
        if self.uses > 0 {
            add("uses", self.uses as f32, Unit::Count);
        }
        for by_level in self.scaling.iter().filter(|it| matches!(it.per, Quantity::Level)) {
            add("level_scaling", by_level.bonus * 100.0, Unit::PercentBonus);
        }
        terms.sort_by_key(|term| importance(term.figure));
        Clause { attack: Some(self), terms, side_effects: self.side_effects() }
    }

    fn side_effects(&self) -> Vec<SideEffect> {
        let payload = &self.payload;
        let flags = [
            (payload.spreads_ailments, SideEffect::SpreadsAilments),
            (payload.clears_focus, SideEffect::ClearsFocus),
            (payload.resets_timers, SideEffect::ResetsTimers),
            (payload.readies_riposte, SideEffect::ReadiesRiposte),
            (payload.summons.is_some(), SideEffect::Summons),
        ];
        (flags.into_iter().filter_map(|(is_set, effect)| is_set.then_some(effect)))
            .chain(payload.casts.iter().map(|it| SideEffect::Casts(it.id)))
            .chain(payload.drops.iter().map(|it| SideEffect::Drops(it.id)))
            .collect()
    }
}

impl Modifier {
    pub(super) fn term(&self, level: u32, content: &Content) -> Term<'_> {
        /// The most that the stat `extra_focus` adds.
        const MOST_EXTRA_FOCUS: u32 = 10;
        let mut figure = self.figure(level);
        let all_focus = (content.rules.perfect_dodge.most_focus + MOST_EXTRA_FOCUS) as f32;
        if self.stat == Stat::FocusLoss && figure.unit == Unit::Bonus && figure.value >= all_focus {
            figure.unit = Unit::All;
        }
        let (condition, per) = (self.condition.as_ref(), self.per.as_ref());
        Term { figure, condition, per, most: self.most, effect: None }
    }
}
