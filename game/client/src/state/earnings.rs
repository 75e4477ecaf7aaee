//! The feats that the player has yet to be shown, and the moments that reveal what they open.

use gv_rules::{
    career::Progress,
    content::{Content, Unlock},
};

/// The most mutations that share one moment.
const MUTATIONS_AT_ONCE: usize = 9;

/// Something that has just become the player's. All here is kept by its id as text, so that a hot
/// reload leaves it valid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub(crate) what: Unlock,
    /// The feat that opened it, or `None` if gold bought it.
    pub(crate) feat: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Earnings {
    pub(crate) feats: Vec<String>,
    /// Heroes come first, and then arenas, mutations and outfits.
    pub(crate) opened: Vec<Opening>,
}

impl Earnings {
    /// Returns the feats that were never announced, with what no earlier feat or purchase had opened.
    pub(crate) fn unannounced(progress: &Progress, content: &Content) -> Self {
        let new = progress.unannounced_feats(content);
        let was_open = |what: &Unlock| {
            let is_old = |id| !new.contains(&id) && progress.has_feat(id, content);
            progress.has_bought(what) || content.feats_opening(what).any(is_old)
        };
        let mut earnings = Self::default();
        for &id in &new {
            let feat = content.feats.name(id);
            earnings.feats.push(feat.into());
            for what in content.feats[id].opens.iter().filter(|what| !was_open(what)) {
                if earnings.opened.iter().all(|it| it.what != what) {
                    earnings.opened.push(Opening { what, feat: Some(feat.into()) });
                }
            }
        }
        earnings.opened.sort_by(|a, b| a.what.cmp(&b.what));
        earnings
    }

    pub(crate) fn of_purchase(what: Unlock) -> Self {
        Self { feats: Vec::new(), opened: vec![Opening { what, feat: None }] }
    }
}

/// A sequence of moments. Each shows one thing, or several mutations.
pub(crate) struct Reveals {
    pub(crate) earnings: Earnings,
    /// The progress in which the feats are marked as announced, after the last moment.
    pub(crate) is_modded: bool,
    /// The index of the moment that is shown.
    pub(crate) at: usize,
}

impl Reveals {
    pub(crate) fn new(earnings: Earnings, is_modded: bool) -> Self {
        Self { earnings, is_modded, at: 0 }
    }

    pub(crate) fn moments(&self) -> impl Iterator<Item = &[Opening]> {
        let is_mutation = |it: &Opening| matches!(it.what, Unlock::Mutation(_));
        let groups = self.earnings.opened.chunk_by(move |a, b| is_mutation(a) && is_mutation(b));
        groups.flat_map(|group| group.chunks(MUTATIONS_AT_ONCE))
    }

    pub(crate) fn current(&self) -> Option<&[Opening]> {
        self.moments().nth(self.at)
    }
}
