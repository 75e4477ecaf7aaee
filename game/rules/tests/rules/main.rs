//! The rules as a player meets them. Each test builds a small world, steps it, and asserts what
//! would be seen. All but the `shipped` ones play the small content beside this file.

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
mod daily;
mod damage;
mod deliveries;
mod dodge;
mod dps;
mod effects;
mod elites;
mod faults;
mod files;
mod ground;
mod hardship;
mod horde;
mod hostile;
mod levels;
mod loot;
mod monsters;
mod movement;
mod pace;
mod parts;
mod pattern_parts;
mod patterns;
mod payloads;
mod perfect_dodge;
mod properties;
mod props;
mod replays;
mod rewards;
mod runs;
mod saves;
mod scenarios;
mod schemas;
mod shipped;
mod shipped_art;
mod shipped_bosses;
mod shipped_runs;
mod spawning;
mod stored;
mod surges;
mod targets;
mod trade;
mod triggers;
