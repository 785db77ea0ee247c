//! The library, through its public interface.

mod boards;
mod referee;
mod rules;
