//! The stored forms of options, pairs and lists.

use super::{Limits, OutOfRange, Stored};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use thin_vec::ThinVec;

/// The length limit of lists that grow with the crowd or with the length of a run.
pub(crate) const LONG: usize = 2_000_000;

macro_rules! lists {
    ($($name:ident for $live:ident),*) => {$(
        /// A list of at most `MOST` items.
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name<S, const MAX_LENGTH: usize = 10_000>(Vec<S>);

        impl<S: Stored, const MAX_LENGTH: usize> Stored for $name<S, MAX_LENGTH> {
            type Live = $live<S::Live>;

            fn store(live: &Self::Live) -> Self {
                Self(live.iter().map(S::store).collect())
            }

            fn load(self, limits: &Limits) -> Result<Self::Live, OutOfRange> {
                if self.0.len() > MAX_LENGTH {
                    return Err(OutOfRange::default());
                }
                self.0.into_iter().map(|item| item.load(limits)).collect()
            }
        }
    )*};
}

lists!(List for Vec, ThinList for ThinVec, Queue for VecDeque);

impl<S, const MAX_LENGTH: usize> Default for List<S, MAX_LENGTH> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Stored> Stored for Option<S> {
    type Live = Option<S::Live>;

    fn store(live: &Self::Live) -> Self {
        live.as_ref().map(S::store)
    }

    fn load(self, limits: &Limits) -> Result<Self::Live, OutOfRange> {
        self.map(|stored| stored.load(limits)).transpose()
    }
}

impl<S: Stored> Stored for Box<S> {
    type Live = Box<S::Live>;

    fn store(live: &Self::Live) -> Self {
        Box::new(S::store(live))
    }

    fn load(self, limits: &Limits) -> Result<Self::Live, OutOfRange> {
        (*self).load(limits).map(Box::new)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Live = (A::Live, B::Live);

    fn store((first, second): &Self::Live) -> Self {
        (A::store(first), B::store(second))
    }

    fn load(self, limits: &Limits) -> Result<Self::Live, OutOfRange> {
        Ok((self.0.load(limits)?, self.1.load(limits)?))
    }
}
