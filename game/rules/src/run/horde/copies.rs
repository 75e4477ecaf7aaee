//! Copies of parts of the state, made through their saved form.

use super::{Assaults, gait::Gait};
use crate::run::altars::Altars;

macro_rules! clone_by_saving {
    ($($part:ty),*) => {
        $(impl Clone for $part {
            fn clone(&self) -> Self {
                let mut bytes = Vec::new();
                ciborium::into_writer(self, &mut bytes).expect("memory takes any bytes");
                ciborium::from_reader(bytes.as_slice()).expect("what was just written can be read")
            }
        })*
    };
}

clone_by_saving!(Altars, Assaults, Gait);
