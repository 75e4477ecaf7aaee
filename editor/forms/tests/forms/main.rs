//! The Content panel as its user meets it, on a copy of the shipped data.

mod arenas;
mod editing;
mod files;
mod fixture;
mod grammar;
mod imports;
mod patches;
mod previews;
mod projects;
mod shipped;
mod table;
mod tuning;
mod workshop;
