//! Searches legal pick orders for the build with the highest score.
//!
//! A space that fits the budget is searched exhaustively. A larger one gets a beam search, whose
//! moves include whole recipes, and then a local search around the best builds. The caller scores
//! the builds, in batches, so that it can use threads.

mod heuristic;
mod moves;
mod requirement;
mod scores;
mod space;

use crate::{
    content::{Content, Grant},
    run::PickOrder,
};
use requirement::Requirements;
use scores::Scores;
use space::Space;

/// Scores each build of a batch, or fails with a message for the user.
pub type Scorer<'a> = dyn FnMut(&[PickOrder]) -> Result<Vec<f64>, String> + 'a;

pub struct Search<'a> {
    space: Space<'a>,
    budget: usize,
    /// Every finished build, if the budget covers them.
    all: Option<Vec<PickOrder>>,
}

pub struct Found {
    /// The finished builds that were tried, the best first. Of those that differ only in the order
    /// of their slots, it has the best. It is never empty.
    pub ranking: Vec<(PickOrder, f64)>,
    /// Whether every legal order was covered, so that none has a higher score.
    pub is_exhaustive: bool,
    /// The number of builds that were scored, including unfinished ones.
    pub tried: usize,
}

impl<'a> Search<'a> {
    /// Plans a search for so many `picks` after the `start`, which scores at most `budget` builds.
    /// The `required` artifacts and masteries must be held at the end. An order is shorter only if
    /// no card is left for it. It fails, with a message for the user, if no order can do.
    pub fn new(
        content: &'a Content,
        start: PickOrder,
        picks: usize,
        required: &[Grant],
        budget: usize,
    ) -> Result<Self, String> {
        let required = Requirements::new(required, content)?;
        match required.picks_missing(&start, content) {
            None => return Err("a required artifact would be used up by a required combo".into()),
            Some(least) if least > picks => {
                return Err(format!("what is required takes {least} picks, not {picks}"));
            }
            Some(_) => {}
        }
        let space = Space { content, start, picks, required };
        let all = space.enumerate(budget);
        if all.is_none() && budget < picks {
            return Err(format!("{picks} picks need a budget of {picks} builds or more"));
        }
        Ok(Self { space, budget, all })
    }

    /// The most builds that [`run`](Self::run) will score.
    pub fn size(&self) -> usize {
        self.all.as_ref().map_or(self.budget, Vec::len)
    }

    pub fn run(self, scorer: &mut Scorer) -> Result<Found, String> {
        let (mut scores, is_exhaustive) = (Scores::new(scorer), self.all.is_some());
        let finished = match self.all {
            Some(all) => scores.of(all)?,
            None => heuristic::search(&self.space, self.budget, &mut scores)?,
        };
        if finished.is_empty() {
            let picks = self.space.picks;
            return Err(format!(
                "no order of {picks} picks was found that holds all that is required"
            ));
        }
        Ok(Found { ranking: scores::ranked(finished), is_exhaustive, tried: scores.tried() })
    }
}
