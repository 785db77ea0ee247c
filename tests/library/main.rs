//! The library, through its public interface.

mod boards;
mod pictures;
mod referee;
mod rules;
mod sight;
