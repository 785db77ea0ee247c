//! The words and buttons that several features share.

pub mod describe;
pub mod game_list;
pub mod pad;
pub mod pages;
pub mod reasons;
