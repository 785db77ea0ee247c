//! Random actions and jumps of time against the game's invariants.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;

fn random_challenge(rng: &mut Rng) -> Game {
    let board = Board::builtin(
        rng.choice(["icosa-1", "icosa-2", "hex-3", "klein-8"])
            .unwrap(),
    )
    .unwrap();
    let opening = board
        .cells()
        .take(rng.usize(..3))
        .map(|cell| board.name(cell).to_owned());
    let terms = Terms {
        tournament: None,
        limits_first_move: false,
        board: board.id().to_owned(),
        board_name: None,
        colour: rng
            .choice([None, Some(Colour::Red), Some(Colour::Blue)])
            .unwrap(),
        swap: rng.bool() && board.variant().allows_swap(),
        clock: rng
            .choice(["none", "1d", "7d", "3d+6h", "12h", "20h+0s"])
            .unwrap()
            .parse()
            .unwrap(),
        rated: rng.bool(),
        opening: opening.collect(),
    };
    Game::challenge(board, terms, Time(0)).unwrap()
}

fn random_action(rng: &mut Rng, game: &Game) -> Action {
    let cell = rng
        .choice(game.position().board().cells().collect::<Vec<_>>())
        .unwrap();
    match rng.u8(..100) {
        0 => Action::Resign,
        1 => Action::Abort,
        2..4 => Action::Decline,
        4..6 => Action::Withdraw,
        6..8 => Action::TakeHint,
        8..12 => Action::Offer(Offer::Pause),
        12..18 => Action::Offer(Offer::Undo),
        18..24 => Action::Resume,
        24..32 => Action::Play(Move::Swap),
        32..50 => Action::Accept {
            toss: rng.choice(Seat::ALL).unwrap(),
        },
        50 => Action::Offer(Offer::CallOff),
        _ => Action::Play(Move::Place(cell)),
    }
}

/// Stores the events as JSON and reads them back, as the store does.
fn replayed(game: &Game) -> Game {
    let through_json = |entry: &Entry| Entry {
        at: entry.at,
        event: serde_json::from_str(&serde_json::to_string(&entry.event).unwrap()).unwrap(),
    };
    Game::replay(
        Arc::clone(game.position().board()),
        game.history().iter().map(through_json).collect(),
    )
    .unwrap()
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug {
    let moves = game.position().moves().to_vec();
    (
        moves,
        game.stage,
        game.red,
        game.clock.clone(),
        game.offer,
        game.changed,
        game.history.clone(),
    )
}

#[test]
fn random_games_keep_their_invariants_and_replay_exactly() {
    let (mut events, mut endings) = (HashSet::new(), HashSet::new());
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = random_challenge(rng);
        let mut now = Time(0);
        for _ in 0..150 {
            now = now
                + Span::hours(if rng.u8(..40) == 0 {
                    rng.i64(-5..1500)
                } else {
                    rng.i64(0..2)
                });
            let before = game.clone();
            let seat = rng.choice(Seat::ALL).unwrap();
            let Some(event) = game
                .tick(now)
                .or_else(|| game.decide(seat, random_action(rng, &game)).ok())
            else {
                continue;
            };
            assert_eq!(
                before.ending(),
                None,
                "seed {seed}: nothing follows the end"
            );
            events.insert(discriminant(&event));
            game.apply(Entry {
                at: now,
                event: event.clone(),
            })
            .unwrap();
            match event {
                Event::Moved { .. } => {
                    assert!(
                        before.to_play() == Some(seat) && !before.is_paused(),
                        "seed {seed}"
                    );
                    assert_ne!(game.to_play(), Some(seat), "seed {seed}: seats alternate");
                }
                Event::Undone { .. } => assert_eq!(
                    game.to_play(),
                    Some(seat.other()),
                    "seed {seed}: the asker is to play"
                ),
                _ => {}
            }
            assert!(
                game.offer().is_none() || game.stage() == Stage::Playing,
                "seed {seed}"
            );
            assert_eq!(
                game.next_due().is_none(),
                game.ending().is_some(),
                "seed {seed}: no game lasts for ever"
            );
        }
        if let (Some(Ending::Won { winner }), Status::Won(colour)) =
            (game.ending(), game.position().status())
        {
            assert_eq!(game.seat_of(colour), Some(winner), "seed {seed}");
        }
        assert_eq!(state(&replayed(&game)), state(&game), "seed {seed}");
        endings.extend(game.ending().map(|ending| discriminant(&ending)));
    }
    assert_eq!(
        (events.len(), endings.len()),
        (10, 9),
        "the walk reaches every event and player's ending"
    );
}

#[test]
fn a_history_that_could_not_have_happened_is_refused() {
    let mut game = random_challenge(&mut Rng::with_seed(1));
    let mut apply = |event| game.apply(Entry { at: Time(0), event });
    assert!(apply(Event::Moved { name: "b1".into() }).is_err());
    apply(Event::Accepted {
        red: Seat::Opponent,
    })
    .unwrap();
    assert!(apply(Event::Moved { name: "z99".into() }).is_err());
    for moves in [0, 1] {
        assert!(
            apply(Event::Undone {
                moves,
                restores_clocks: true
            })
            .is_err()
        );
    }
    assert!(
        apply(Event::Accepted {
            red: Seat::Opponent
        })
        .is_err()
    );
}
