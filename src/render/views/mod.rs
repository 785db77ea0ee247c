//! The views beyond the flat board, one to a module.

pub(super) mod bottle;
pub(super) mod centred;
pub(super) mod cut;
pub(super) mod globe;
pub(super) mod no_draws;
pub(super) mod replay;
mod solid;
pub(super) mod tighten;
