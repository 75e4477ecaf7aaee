//! The rules as a player meets them. Each test builds a small world, steps it, and asserts what
//! would be seen. All but `shipped` play the small content beside this file.

#[macro_use]
mod world;

mod arenas;
mod bosses;
mod bots;
mod cards;
mod combos;
mod damage;
mod deliveries;
mod dodge;
mod effects;
mod faults;
mod files;
mod horde;
mod levels;
mod monsters;
mod movement;
mod pace;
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
