//! Finds the keys of the rules that their other keys leave unused.

use super::KeyLinter;
use crate::content::Content;

pub(super) fn lint(content: &Content, linter: &mut KeyLinter) {
    let rules = &content.rules;
    linter.within("cards.gains", |linter| {
        linter.warn_outside_levels(1..=1, "a gain is the same at every level");
    });
    let Some(mutations) = &rules.mutations else { return };
    linter.within("mutations", |linter| {
        let reason = "the rules have no elites";
        linter.warn_if(rules.elites.is_none(), &["elite_drop", "elite_share"], reason);
        linter.warn_if(mutations.elite_share == 0.0, &["elite_drop"], "`elite_share` is 0");
        let prices = ["common.price", "rare.price", "epic.price"];
        linter.warn_if(rules.trade.is_none(), &prices, "without `trade`, there are no merchants");
        let drop = &mutations.elite_drop;
        if !content.items[drop.id()].offers_mutation {
            let message =
                format!("elites give no mutation: `{}` lacks `offers_mutation`", drop.name);
            linter.remark("elite_drop", message);
        }
    });
}
