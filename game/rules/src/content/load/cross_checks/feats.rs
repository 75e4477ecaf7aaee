//! Finds the feats and the keywords that name something missing, or that wait for themselves.

use super::{
    CrossChecker,
    grammar::{BODIES, KnownTags},
};
use crate::content::{
    Content, Diagnostic, Feasibility, Requirement, Selection, Threshold, Unlock,
    load::{Document, Documents, document_of},
    suggestion,
};

impl CrossChecker<'_> {
    pub(super) fn check_feats(&mut self) {
        let content = self.content;
        for (id, feat) in content.feats.iter() {
            let document = document_of(self.documents, &content.feats, id);
            self.check_tag(document, "goal", &feat.goal);
            for (index, limit) in feat.only.at_most.iter().enumerate() {
                self.check_tag(document, &format!("only.at_most.{index}"), limit);
            }
        }
    }

    pub(super) fn check_talk(&mut self) {
        let content = self.content;
        let topics = content.characters.iter().flat_map(|(id, character)| {
            let topics = character.topics.iter().enumerate();
            topics.map(move |(index, topic)| (content.topic_id(id, index), &topic.needs))
        });
        let topics = Vec::from_iter(topics);
        let ids = Vec::from_iter(topics.iter().map(|it| it.0.as_str()));
        let mut reached = Vec::new();
        while let Some((id, _)) = topics.iter().find(|(id, needs)| {
            let is_reached = |it: &String| reached.contains(&it) || !ids.contains(&it.as_str());
            !reached.contains(&id) && needs.asked.iter().all(is_reached)
        }) {
            reached.push(id);
        }
        for (id, character) in content.characters.iter() {
            let document = document_of(self.documents, &content.characters, id);
            for (index, greeting) in character.greetings.iter().enumerate() {
                self.check_needs(document, &format!("greetings.{index}."), &greeting.needs, &ids);
            }
            for (index, topic) in character.topics.iter().enumerate() {
                self.check_needs(document, &format!("topics.{index}."), &topic.needs, &ids);
                if !reached.contains(&&content.topic_id(id, index)) {
                    let message =
                        "it can never be asked: the keywords in `asked` wait for each other";
                    self.report(document, &format!("topics.{index}.needs.asked"), message.into());
                }
            }
        }
        for (id, contract) in content.contracts.iter() {
            let document = document_of(self.documents, &content.contracts, id);
            self.check_needs(document, "", &contract.needs, &ids);
        }
    }

    fn check_needs(
        &mut self,
        document: &Document,
        prefix: &str,
        needs: &Requirement,
        ids: &[&str],
    ) {
        for (index, topic) in needs.asked.iter().enumerate() {
            if !ids.contains(&topic.as_str()) {
                let message = format!(
                    "there is no topic `{topic}`{}",
                    suggestion(topic, ids.iter().copied())
                );
                self.report(document, &format!("{prefix}needs.asked.{index}"), message);
            }
        }
        if let Some(condition) = &needs.condition {
            let known = KnownTags::of(self.content).of_bodies;
            for (key, tags) in [("tags", &condition.tags), ("unless", &condition.unless)] {
                self.check_tags(document, &format!("{prefix}needs.if.{key}"), tags, &known, BODIES);
            }
        }
        for (index, count) in needs.counts.iter().enumerate() {
            self.check_tag(document, &format!("{prefix}needs.counts.{index}"), count);
        }
    }

    fn check_tag(&mut self, document: &Document, path: &str, threshold: &Threshold) {
        let Some(Selection::Tag(tag)) = &threshold.of else { return };
        let tags = Vec::from_iter(self.content.mutations.iter().flat_map(|it| it.1.tags.names()));
        if !tags.contains(tag) {
            let hint = suggestion(tag, tags.iter().map(String::as_str));
            self.report(
                document,
                &format!("{path}.of.tag"),
                format!("no mutation has the tag `{tag}`{hint}"),
            );
        }
    }
}

pub(in crate::content::load) fn circular(
    content: &Content,
    documents: &Documents,
) -> Vec<Diagnostic> {
    let error = |(id, lack): (_, Option<Unlock>)| {
        document_of(documents, &content.feats, id).diagnostic("opens", Feasibility::explain(lack))
    };
    Feasibility::new(content).circular().into_iter().map(error).collect()
}
