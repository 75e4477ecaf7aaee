//! The words of characters, and those for a contract's terms.

use crate::ui::UiAssets;
use gv_rules::{
    content::{Character, Content, Contract, Id, SiteOutcome},
    time::ticks,
};

impl UiAssets {
    pub(in crate::ui) fn character_name(&self, id: Id<Character>, content: &Content) -> String {
        self.text.of(
            "characters",
            content.characters.name(id),
            "name",
            &content.characters[id].name,
        )
    }

    pub(in crate::ui) fn greeting(
        &self,
        id: Id<Character>,
        index: usize,
        content: &Content,
    ) -> String {
        let (field, english) =
            (format!("greeting-{}", index + 1), &content.characters[id].greetings[index].text);
        self.text.of("characters", content.characters.name(id), &field, english)
    }

    pub(in crate::ui) fn keyword(
        &self,
        id: Id<Character>,
        index: usize,
        content: &Content,
    ) -> String {
        let topic = &content.characters[id].topics[index];
        self.text.of(
            "characters",
            content.characters.name(id),
            &format!("{}-keyword", topic.id),
            &topic.keyword,
        )
    }

    pub(in crate::ui) fn answer(
        &self,
        id: Id<Character>,
        index: usize,
        content: &Content,
    ) -> String {
        let topic = &content.characters[id].topics[index];
        self.text.of(
            "characters",
            content.characters.name(id),
            &format!("{}-answer", topic.id),
            &topic.answer,
        )
    }

    pub(in crate::ui) fn contract_name(&self, id: Id<Contract>, content: &Content) -> String {
        self.text.of("contracts", content.contracts.name(id), "name", &content.contracts[id].name)
    }

    pub(in crate::ui) fn contract_description(
        &self,
        id: Id<Contract>,
        content: &Content,
    ) -> String {
        self.text.of(
            "contracts",
            content.contracts.name(id),
            "description",
            &content.contracts[id].description,
        )
    }

    /// Returns the time, the stake and the reward, each with the message that labels it.
    pub(in crate::ui) fn contract_terms(
        &self,
        terms: &Contract,
        content: &Content,
    ) -> Vec<(&'static str, String)> {
        let lines = [
            ("contract-time", self.text.clock(ticks(terms.duration))),
            ("contract-reward", self.gold_and_outcomes(terms.reward, &terms.outcomes, content)),
            ("contract-price", self.gold_and_outcomes(terms.price, &[], content)),
            ("contract-forfeit", self.gold_and_outcomes(0, &terms.forfeits, content)),
        ];
        lines.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    pub(in crate::ui) fn gold_and_outcomes(
        &self,
        gold: u32,
        outcomes: &[SiteOutcome],
        content: &Content,
    ) -> String {
        let gold = (gold > 0).then(|| self.gold(gold.into()));
        Vec::from_iter(
            gold.into_iter().chain(outcomes.iter().map(|it| self.site_outcome(it, content))),
        )
        .join(" · ")
    }
}
