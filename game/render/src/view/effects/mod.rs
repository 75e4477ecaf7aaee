//! Visual effects that belong to no one actor: particles, damage numbers and full-screen effects.

pub(super) mod fleeting;
pub(super) mod moments;
pub(super) mod mood;
pub(super) mod motes;
pub(super) mod numbers;
pub(super) mod particles;
