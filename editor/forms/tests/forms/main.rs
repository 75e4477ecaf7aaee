//! The Content panel as its user meets it, on a copy of the shipped data.

mod editing;
mod files;
mod fixture;
mod grammar;
mod previews;
mod shipped;
