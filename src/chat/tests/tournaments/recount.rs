//! Whole tournaments against a plain recount.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::*;
use crate::rules::Status;

/// What the test itself knows of the results.
#[derive(Default)]
struct Ledger {
    /// How often each pair meets in a group.
    meetings: usize,
    /// The games that were played out, by stage, winner and loser.
    wins: HashMap<(usize, usize, usize), usize>,
    /// Who left, in order, and during which stage.
    leavers: Vec<(usize, usize)>,
    deleted: Vec<usize>,
}

impl Ledger {
    /// What `player` scored against `other`. Whoever left first loses the games left to play.
    fn score(&self, stage: usize, player: usize, other: usize) -> usize {
        let wins = |a, b| self.wins.get(&(stage, a, b)).copied().unwrap_or(0);
        let (won, lost) = (wins(player, other), wins(other, player));
        assert!(won + lost <= self.meetings, "they met too often");
        if player == other || won + lost == self.meetings {
            return won;
        }
        let mut leavers = self.leavers.iter().map(|&(leaver, _)| leaver);
        match leavers.find(|it| [player, other].contains(it)).unwrap() == other {
            true => self.meetings - lost,
            false => won,
        }
    }

    /// The players, best first, with their wins and their two tie-breaks.
    fn recount(&self, stage: usize, players: &[usize]) -> Vec<(usize, [usize; 3])> {
        let scores = |a: usize| players.iter().map(move |&b| (b, self.score(stage, a, b)));
        let wins = |a: usize| scores(a).map(|(_, score)| score).sum::<usize>();
        let merit = |a: usize| {
            let tied = scores(a).filter(|&(b, _)| wins(b) == wins(a));
            let tied: usize = tied.map(|(_, score)| score).sum();
            let strength: usize = scores(a).map(|(b, score)| score * wins(b)).sum();
            (a, [wins(a), tied, strength])
        };
        let mut order = Vec::from_iter(players.iter().copied().map(merit));
        order.sort_by_key(|&(a, merit)| (std::cmp::Reverse(merit), a));
        order
    }

    fn outlasted(&self, stage: usize, player: usize) -> bool {
        !(self.leavers.iter()).any(|&(leaver, during)| leaver == player && during <= stage)
    }
}

/// The moves of a random game, cut off after `most`.
async fn random_moves(cup: &Cup, game: GameId, most: usize, rng: &mut Rng) -> Vec<String> {
    let mut position = cup.evening.game(game.0).await.game.position().clone();
    let mut names = Vec::new();
    while position.status() == Status::Open && names.len() < most {
        let cell = rng.choice(Vec::from_iter(position.empty_cells())).unwrap();
        position.play(Move::Place(cell)).unwrap();
        names.push(position.board().name(cell).to_string());
    }
    names
}

/// Plays at random to the end, and gives the number of games that should be stored.
async fn play_out(cup: &Cup, players: usize, ledger: &mut Ledger, rng: &mut Rng) -> usize {
    let mut started = BTreeSet::<(GameId, [usize; 2])>::new();
    loop {
        let tournament = cup.settle().await;
        if tournament.progress == Progress::Finished {
            // A game goes when both its players have deleted themselves.
            started.retain(|(_, pair)| !pair.iter().all(|it| ledger.deleted.contains(it)));
            return started.len();
        }
        let schedule = &tournament.schedule;
        let live = cup.games().await;
        started.extend(&live);
        let seated = BTreeSet::from_iter(live.iter().flat_map(|&(_, pair)| pair));
        assert!(!schedule.format.goes_by_rounds() || seated.len() == 2 * live.len());
        let stage = schedule.stages() - 1;
        if ledger.leavers.len() < (players / 4).min(6) && rng.bool() {
            let leaver = rng.choice(seated).unwrap();
            ledger.leavers.push((leaver, stage));
            if ledger.leavers.len().is_multiple_of(2) {
                ledger.deleted.push(leaver);
                cup.delete(leaver).await;
            } else {
                cup.withdraw(leaver).await;
            }
            continue;
        }
        let mut has_no_show = false;
        for (game, [red, blue]) in live {
            let is_no_show = rng.usize(..6) == 0;
            has_no_show |= is_no_show;
            let moves = random_moves(cup, game, if is_no_show { 1 } else { usize::MAX }, rng).await;
            cup.play(game, &moves.join(" ")).await;
            // The last to move wins, on the board or on time.
            let key = match moves.len() % 2 {
                1 => (stage, red, blue),
                _ => (stage, blue, red),
            };
            *ledger.wins.entry(key).or_default() += 1;
        }
        if has_no_show {
            // A clock starts when its board is delivered.
            cup.evening.wait(Span::ZERO).await;
        }
        cup.evening.skip(Span::days(4));
    }
}

/// Says whether any group had a tie.
async fn whole_tournament(database: Database, players: usize, terms: &str) -> bool {
    let cup = Cup::open(database, terms, players).await;
    cup.manage("start", "begins").await;
    let mut ledger = Ledger {
        meetings: if terms.contains("klein") { 2 } else { 1 },
        ..Ledger::default()
    };
    let mut rng = Rng::with_seed(players as u64);
    let stored = play_out(&cup, players, &mut ledger, &mut rng).await;
    assert_eq!(cup.count("games WHERE phase = 'finished'").await, stored);
    assert_eq!(cup.count("games").await, stored);

    let tournament = cup.settle().await;
    let mut through = vec![BTreeSet::from_iter(0..players)];
    let mut has_tie = false;
    for (page, group) in tournament.schedule.all_groups().enumerate() {
        let (stage, members) = (
            group.stage(),
            Vec::from_iter(group.players().iter().map(|it| it.0)),
        );
        assert!(members.iter().all(|player| through[stage].remove(player)));
        let expected = ledger.recount(stage, &members);
        has_tie |= expected.windows(2).any(|pair| pair[0].1[0] == pair[1].1[0]);
        through.resize(stage + 2, BTreeSet::new());
        let mut ranked = expected.clone();
        ranked.retain(|&(player, _)| ledger.outlasted(stage, player));
        let level = ranked.iter().filter(|it| it.1 == ranked[0].1);
        let most = if tournament.schedule.is_final(group) {
            players
        } else {
            1
        };
        through[stage + 1].extend(level.take(most).map(|it| it.0));

        let button = COMMANDS.pressed(&format!("tournament-standings:1:{page}"));
        let shown = cup.give(0, button.unwrap()).await.text;
        let rows = Vec::from_iter(
            shown
                .lines()
                .skip_while(|line| !line.contains("Pts"))
                .skip(1)
                .take_while(|line| line.starts_with('`') && !line.contains("not played")),
        );
        assert_eq!(rows.len(), expected.len(), "{shown}");
        for (row, (player, [wins, ..])) in rows.into_iter().zip(expected) {
            let name = match ledger.deleted.contains(&player) {
                true => "a former player".to_owned(),
                false => format!("p{player}"),
            };
            assert!(
                row.trim_end_matches(" (left)")
                    .ends_with(&format!(" {wins}` {name}")),
                "{player} in\n{shown}"
            );
        }
    }
    // Everyone who went through has played on, but for the winners.
    let winners = Vec::from_iter(through.into_iter().flatten().map(Seed));
    assert_eq!(tournament.verdict.winners, winners);
    for winner in winners {
        cup.expect(winner.0, "profile", "Tournaments won:** Spring Cup")
            .await;
    }
    has_tie
}

async fn two_players_play_one_game(database: Database) {
    whole_tournament(database, 2, "board:hex-2 clock:3d").await;
}

async fn five_players_go_round_by_round(database: Database) {
    whole_tournament(database, 5, "board:hex-2 clock:2h+5s").await;
}

async fn eight_players_play_all_their_games_at_once(database: Database) {
    assert!(whole_tournament(database, 8, "board:hex-2 clock:3d").await);
}

async fn two_hundred_players_go_through_three_stages(database: Database) {
    assert!(whole_tournament(database, 200, "board:hex-2 clock:3d").await);
}

async fn twelve_players_of_hex_kb_meet_with_both_colours(database: Database) {
    assert!(whole_tournament(database, 12, "board:klein-8 clock:3d").await);
}

on_both_databases!(
    twelve_players_of_hex_kb_meet_with_both_colours,
    two_players_play_one_game,
    five_players_go_round_by_round,
    eight_players_play_all_their_games_at_once,
    two_hundred_players_go_through_three_stages,
);
