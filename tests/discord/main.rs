//! The bot against a stand-in Discord on loopback.

#[path = "../support/database.rs"]
pub mod database;
#[path = "../support/page.rs"]
mod page;
#[path = "../support/script.rs"]
mod script;
#[path = "../stand_in/mod.rs"]
pub mod stand_in;

mod against_the_bot;
mod analysis;
mod browser;
mod buttons;
mod club;
mod club_life;
mod configuration;
mod connection;
mod copies;
mod courtesies;
mod delivery;
mod doctor;
mod guests;
mod hardship;
mod home;
mod languages;
mod links;
mod lost_commits;
mod manual;
mod observing;
mod obstacles;
mod owners;
mod pad;
mod payloads;
mod pitfalls;
mod puzzles;
mod rate_limits;
mod several_games;
mod sharding;
mod stand_in_itself;
mod storm;
mod talk;
mod threads;
mod tidying;
mod tournaments;
mod upgrades;
mod uploads;
mod views;
mod whole_games;
