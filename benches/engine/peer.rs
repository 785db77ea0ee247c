//! The ai-hex crate, on our `hex-11` positions. Both name the cells alike.

use std::time::Duration;

use ai_hex::{BoardSize, KnowledgePolicy, MctsOptions, MctsReport, MctsSearcher, SwapRule};
use crosscap::rules::{Move, Position};

/// Its move with all its features on.
pub fn choose(position: &Position, time: Duration, seed: u64) -> Move {
    let options = MctsOptions {
        seed,
        ..MctsOptions::default()
    };
    let best = search(position, time, options).best_move.unwrap();
    Move::parse(position.board(), &best.to_string()).unwrap()
}

/// How many simulations it makes with only RAVE and bridges, as we have, which is its fastest.
pub fn simulations(position: &Position, time: Duration) -> u64 {
    let options = MctsOptions {
        knowledge_policy: KnowledgePolicy::Disabled,
        use_virtual_connections: false,
        ..MctsOptions::default()
    };
    search(position, time, options).simulations.into()
}

fn search(position: &Position, time: Duration, options: MctsOptions) -> MctsReport {
    let mut theirs = ai_hex::Position::new(BoardSize::new(11).unwrap(), SwapRule::Disabled);
    for mv in position.moves() {
        let mv = mv.name(position.board()).parse().unwrap();
        theirs = theirs.play(mv).unwrap();
    }
    let options = MctsOptions {
        max_simulations: u32::MAX,
        soft_time_ms: time.as_millis() as u32,
        ..options
    };
    MctsSearcher::new().search(theirs, options)
}
