//! The library, through its public interface.

#[path = "../support/sparring.rs"]
mod sparring;

mod advice;
mod boards;
mod engine;
mod layers;
mod levels;
mod meshes;
mod pictures;
mod referee;
mod rules;
mod sight;
mod snapshots;
mod views;
