//! The rules as a player meets them. Each test builds a small world, steps it, and asserts what
//! would be seen. All but `shipped` play the small content beside this file.

#[macro_use]
mod world;

mod ailments;
mod arenas;
mod artifacts;
mod bosses;
mod bots;
mod cards;
mod casting_stats;
mod combos;
mod damage;
mod deliveries;
mod dodge;
mod dps;
mod effects;
mod faults;
mod files;
mod horde;
mod levels;
mod monsters;
mod movement;
mod pace;
mod parts;
mod patterns;
mod payloads;
mod perfect_dodge;
mod properties;
mod props;
mod runs;
mod scenarios;
mod shipped;
mod spawning;
mod targets;
mod triggers;
