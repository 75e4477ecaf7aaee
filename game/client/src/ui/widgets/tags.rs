//! The row of tags, such as Burn, by which artifacts and mutations add up to a plan.

use super::widget::Widget;
use crate::ui::{UiAssets, wording::own_tags};
use gv_rules::{
    content::{Content, Owner},
    run::Run,
};

/// With a run, a tag that other parts of its build have too is golden, and counts them.
pub(crate) fn fill(
    list: Widget,
    owner: Option<Owner>,
    run: Option<&Run>,
    assets: &UiAssets,
    content: &Content,
) {
    let tags = owner.map(|owner| own_tags(owner, content)).unwrap_or_default();
    list.list(tags, |chip, tag| {
        let held = run.map_or(0, |run| holders(&tag, run).filter(|it| Some(*it) != owner).count());
        let arguments = [("tag", assets.text.tag(&tag).into()), ("held", held.into())];
        chip.child("word").set_text(assets.text.with("card-tag", &arguments));
        chip.child("shared").show(held > 0);
    });
}

/// Returns the artifacts and the mutations of the build that have the tag.
fn holders<'a>(tag: &'a String, run: &'a Run) -> impl Iterator<Item = Owner> + 'a {
    let has_tag = move |owner: &Owner| own_tags(*owner, run.content()).contains(tag);
    let artifacts = run.artifacts().iter().filter_map(move |owned| {
        [Owner::Artifact(owned.artifact), owned.owner()].into_iter().find(has_tag)
    });
    artifacts.chain(run.mutations().iter().map(|&id| Owner::Mutation(id)).filter(has_tag))
}
