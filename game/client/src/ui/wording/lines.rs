//! The lines in which a card, the pause screen or the codex lists what something does.

use crate::ui::UiAssets;
use gv_rules::content::{Attack, Clause, Content, Figure, SideEffect, Term, Trigger};

/// Whether a value is good or bad news.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Neutral,
    Gain,
    Loss,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    /// When the lines below it happen.
    When(String),
    /// What the line above it depends on.
    Note(String),
    Value {
        label: String,
        was: Option<String>,
        value: String,
        tone: Tone,
    },
}

impl Line {
    /// A value that is neither good nor bad news.
    pub(crate) fn fact(label: String, value: String) -> Self {
        Self::Value { label, was: None, value, tone: Tone::Neutral }
    }

    /// A loss that has no number.
    pub(crate) fn cost(label: String) -> Self {
        Self::Value { label, was: None, value: String::new(), tone: Tone::Loss }
    }
}

/// Lines that are kept or left out together, such as a value and its notes.
#[derive(Debug)]
struct Group {
    lines: Vec<Line>,
    /// Where room is short, the groups of the highest rank are left out first.
    rank: usize,
}

/// A list of lines that can be cut to the room there is.
#[derive(Debug, Default)]
pub(crate) struct Lines(Vec<Group>);

/// How the terms of two levels are listed.
#[derive(Clone, Copy)]
pub(crate) enum Comparison<'a> {
    /// There is one level only.
    None,
    /// Only the terms that differ from these earlier ones, coloured as gains and losses.
    Upgrade(&'a [Clause<'a>]),
    /// Every term, each from its value in these.
    Range(&'a [Clause<'a>]),
}

impl Lines {
    /// Adds a line that is never left out in favour of another.
    pub(crate) fn push(&mut self, line: Line) {
        self.0.push(Group { lines: vec![line], rank: 0 });
    }

    /// Returns at most `room` lines. Triggers, conditions and costs are the last to go.
    pub(crate) fn cut_to(mut self, room: usize) -> Vec<Line> {
        while self.0.iter().map(|group| group.lines.len()).sum::<usize>() > room
            && let Some(least) = (0..self.0.len()).max_by_key(|&index| self.0[index].rank)
        {
            self.0.remove(least);
        }
        // A heading is no use without a line under it.
        self.0.pop_if(|last| matches!(last.lines.first(), Some(Line::When(_))));
        self.0.into_iter().flat_map(|group| group.lines).collect()
    }
}

impl UiAssets {
    pub(in crate::ui) fn lines(
        &self,
        clauses: &[Clause],
        comparison: Comparison,
        content: &Content,
    ) -> Lines {
        let (mut groups, mut last_heading) = (Vec::new(), None);
        for (index, clause) in clauses.iter().enumerate() {
            let (earlier, is_upgrade) = match comparison {
                Comparison::None => (None, false),
                Comparison::Upgrade(earlier) => (earlier.get(index), true),
                Comparison::Range(earlier) => (earlier.get(index), false),
            };
            let mut body = self.clause_body(clause, earlier, is_upgrade, content);
            if let Some(attack) = clause.attack.filter(|_| !body.is_empty()) {
                // Attacks that always fire together share a heading, and what they have in common.
                let heading = (self.heading(attack, clause), attack.chance, attack.cooldown);
                match &last_heading {
                    Some((last, start)) if *last == heading => body.retain(|group| {
                        groups[*start..].iter().all(|it: &Group| it.lines != group.lines)
                    }),
                    _ => {
                        groups.push(Group { lines: heading.0.clone(), rank: 0 });
                        last_heading = Some((heading, groups.len()));
                    }
                }
            }
            groups.extend(body);
        }
        Lines(groups)
    }

    fn heading(&self, attack: &Attack, clause: &Clause) -> Vec<Line> {
        let period = clause.terms.iter().map(|term| term.figure).find(|it| it.key == "period");
        let conditions = attack.condition.iter().flat_map(|it| self.condition_phrases(it));
        let when = Line::When(self.trigger_phrase(&attack.trigger, period));
        std::iter::once(when).chain(conditions.map(Line::Note)).collect()
    }

    fn clause_body(
        &self,
        clause: &Clause,
        earlier: Option<&Clause>,
        is_upgrade: bool,
        content: &Content,
    ) -> Vec<Group> {
        let side_effects = clause.side_effects.iter().filter(|_| !is_upgrade).map(|&effect| {
            let tone = if effect == SideEffect::ClearsFocus { Tone::Loss } else { Tone::Neutral };
            let label = self.side_effect_phrase(effect, content);
            Group {
                lines: vec![Line::Value { label, was: None, value: String::new(), tone }],
                rank: 0,
            }
        });
        let mut groups: Vec<_> = side_effects.collect();
        for (index, term) in clause.terms.iter().enumerate() {
            let before = earlier.and_then(|it| it.terms.get(index)).map(|it| it.figure);
            let before = before.filter(|before| *before != term.figure);
            let is_in_heading = clause.attack.is_some() && term.figure.key == "period";
            if before.is_none() && (is_upgrade || is_in_heading) {
                continue;
            }
            let tone = match before {
                Some(_) if !is_upgrade => Tone::Neutral,
                _ => tone(before, term.figure),
            };
            let value = self.value_line(
                self.term_label(term, clause.attack, content),
                before,
                term.figure,
                tone,
            );
            let notes = (term.condition.into_iter().flat_map(|it| self.condition_phrases(it)))
                .chain(term.per.map(|per| self.scaling_phrase(per, term.most, content)));
            let lines: Vec<_> = std::iter::once(value).chain(notes.map(Line::Note)).collect();
            let is_vital = tone == Tone::Loss || lines.len() > 1;
            groups.push(Group { lines, rank: if is_vital { 0 } else { groups.len() } });
        }
        groups
    }

    /// Returns the line of a figure that changes for the better or the worse.
    pub(in crate::ui) fn change_line(&self, before: Option<Figure>, after: Figure) -> Line {
        self.value_line(self.figure_name(after), before, after, tone(before, after))
    }

    fn value_line(&self, label: String, before: Option<Figure>, after: Figure, tone: Tone) -> Line {
        // A change that is smaller than the rounding keeps its decimals.
        let is_slight = before.map(simplified) == Some(simplified(after));
        let words = |it| self.text.figure(if is_slight { it } else { simplified(it) });
        Line::Value { label, was: before.map(words), value: words(after), tone }
    }

    /// Names the figure, more exactly where its term or its attack says what it is of.
    pub(in crate::ui) fn term_label(
        &self,
        term: &Term,
        attack: Option<&Attack>,
        content: &Content,
    ) -> String {
        let is_sustained = attack.is_some_and(|it| matches!(it.trigger, Trigger::Always));
        let is_limited = term.condition.is_some_and(|it| !it.source_tags.is_empty());
        match (term.figure.key, term.effect) {
            (key, Some(effect)) => {
                let name = [("name", self.effect_name(effect, content).into())];
                self.text.with(&format!("term-{key}"), &name)
            }
            ("cooldown", _) if is_sustained => self.text.get("term-respawn"),
            ("cooldown", _) if attack.is_some_and(|it| it.stock > 1) => {
                self.text.get("term-refill")
            }
            ("power", _) if is_limited => self.text.get("figure-own_power"),
            ("shield", _) if attack.is_some() => self.text.get("term-shield"),
            _ => self.figure_name(term.figure),
        }
    }
}

fn tone(before: Option<Figure>, after: Figure) -> Tone {
    match before {
        _ if after.is_loss(before) => Tone::Loss,
        Some(_) => Tone::Gain,
        // What an attack adds to itself or does to monsters is no news about the hero.
        None if after.is_bonus()
            && !after.key.starts_with("monster_")
            && after.key != "level_scaling" =>
        {
            Tone::Gain
        }
        None => Tone::Neutral,
    }
}

/// Leaves off the decimals of a damage that is too large for them to matter.
pub(in crate::ui) fn simplified(figure: Figure) -> Figure {
    let is_rough = matches!(figure.key, "damage" | "second_damage" | "dose") && figure.value > 10.0;
    Figure { value: if is_rough { figure.value.round() } else { figure.value }, ..figure }
}
