//! End-to-end tests, which use the binary as a person or a script would.

mod bad_input;
mod balance;
mod builds;
mod career;
mod commands;
#[cfg(target_os = "linux")]
mod confined;
#[cfg(target_os = "linux")]
mod damage;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod hardware;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod live;
#[cfg(target_os = "linux")]
mod menus;
mod models;
mod mods;
mod outputs;
#[cfg(target_os = "linux")]
mod packages;
mod patches;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod qualities;
mod reports;
mod sandbox;
mod stored;
mod tuning;
mod tuning_window;
mod warnings;
#[cfg(target_os = "linux")]
mod window;
mod zips;
