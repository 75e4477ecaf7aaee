//! Turns `--give`, `--picks` and `--sweep` into the list of builds to measure.

use super::sweep::{self, Sweep, Variant};
use crate::dummies::List;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Content, Grant},
    run::PickOrder,
};
use itertools::{Itertools, chain, iproduct};
use std::sync::Arc;

const MAX_BUILDS: usize = 100_000;

pub(super) struct Build {
    pub(super) give: List,
    pub(super) order: PickOrder,
    pub(super) variant: Arc<Variant>,
}

impl Build {
    /// What the command line said for this build.
    pub(super) fn label(&self, sweeps: &[Sweep]) -> String {
        let Variant { values, content } = &*self.variant;
        let (give, picks) = (self.give.text(content), self.order.ids(content).join(","));
        let picks = if picks.is_empty() { picks } else { format!("picks {picks}") };
        let values = sweeps.iter().zip(values).map(|(it, value)| format!("{}={value}", it.path));
        chain([give, picks], values).filter(|it| !it.is_empty()).join("  ")
    }
}

/// Returns each `give` with each list of `picks`, and each of those with each swept value in turn.
pub(super) fn all(
    gives: &[List],
    picks: &[List],
    sweeps: &[Sweep],
    content: &Arc<Content>,
    files: &GameFiles,
) -> Result<Vec<Build>, Failure> {
    let or_nothing =
        |lists: Vec<List>| if lists.is_empty() { vec![List::default()] } else { lists };
    let expanded = gives.iter().map(|it| expand_all(it, content)).flatten_ok();
    let gives = or_nothing(expanded.try_collect().map_err(Failure::Usage)?);
    let picks = or_nothing(picks.into());
    let variants =
        Vec::from_iter(sweep::variants(sweeps, content, files)?.into_iter().map(Arc::new));
    if gives.len() * picks.len() * variants.len() > MAX_BUILDS {
        return Err(Failure::Usage(format!("the limit is {MAX_BUILDS} builds")));
    }
    let builds = iproduct!(&gives, &picks, &variants).map(|(give, picks, variant)| {
        let start = PickOrder::starting_with(&give.0, &variant.content)?;
        let order = start.followed_by(&picks.0, &variant.content)?;
        Ok(Build { give: give.clone(), order, variant: variant.clone() })
    });
    builds.try_collect().map_err(Failure::Usage)
}

/// Replaces `all` with each artifact that the rest of the list lacks, at most at its top level.
fn expand_all(list: &List, content: &Content) -> Result<Vec<List>, String> {
    // A mod's definition of that id comes first.
    let is_all =
        |grant: &Grant| grant.id.eq_ignore_ascii_case("all") && grant.find(content).is_err();
    let index = match list.0.iter().positions(is_all).at_most_one() {
        Ok(Some(index)) => index,
        Ok(None) => return Ok(vec![list.clone()]),
        Err(_) => return Err("`all` is given twice".into()),
    };
    let others = [&list.0[..index], &list.0[index + 1..]].concat();
    let held = Grant::resolve_all(&others, content)?.artifacts;
    let open = content.artifacts.iter().filter(|(id, _)| held.iter().all(|it| it.0 != *id));
    let lists = Vec::from_iter(open.map(|(id, artifact)| {
        let mut list = list.clone();
        let level = list.0[index].level.min(content.rules.cards.top_level(artifact));
        list.0[index] = Grant { id: content.artifacts.name(id).into(), level };
        list
    }));
    if lists.is_empty() { Err("no artifact is left for `all`".into()) } else { Ok(lists) }
}
