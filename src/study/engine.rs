//! Which engine played a study's games.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::engine::Method;
use crate::engine::network::Weights;

/// Tells one training of the network from another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WeightsId(String);

/// Games by two engines cannot be pooled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Engine {
    pub method: Method,
    /// None for playouts, and in a file that does not name the weights.
    pub(super) weights: Option<WeightsId>,
}

impl Engine {
    /// The method as this program plays it.
    pub fn current(method: Method) -> Self {
        let weights = (method == Method::Network).then(|| {
            let hash = Sha256::digest(Weights::trained().encode());
            let digits = hash[..6].iter().map(|byte| format!("{byte:02x}"));
            // The letter keeps a spreadsheet from taking it for a number.
            WeightsId(format!("w{}", String::from_iter(digits)))
        });
        Self { method, weights }
    }

    /// Whether this program can play more games as it did.
    pub fn is_current(&self) -> bool {
        *self == Self::current(self.method)
    }
}
