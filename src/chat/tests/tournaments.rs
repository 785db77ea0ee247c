//! Whole tournaments, run by two clubs at once, against a plain recount.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::*;
use crate::chat::features::privacy;
use crate::game::{Action, Ending, Seat};
use crate::ids::TournamentId;
use crate::rules::Move;
use crate::store::commit::Commit;
use crate::store::tournaments::{self, Progress, Tournament};
use crate::tournament::{Outcome, Pairing, Seed, State, Step};

/// Player `n` is called `pn`. With no ratings, `n` is also their seed.
fn user(player: usize) -> UserId {
    UserId(1000 + player as i64)
}

struct Cup {
    evening: Evening,
    /// A second process, on the same database.
    rival: Club,
}

impl Cup {
    async fn open(database: Database, terms: &str, players: usize) -> Self {
        let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
        let evening = Evening::on(database).await;
        let rival = Club::with_clock(store, evening.club.clock.clone());
        let cup = Self { evening, rival };
        cup.manage(&format!("create Spring Cup {terms}"), "is open")
            .await;
        for player in 0..players {
            cup.expect(player, "tournament join", "You are in").await;
        }
        cup
    }

    async fn give(&self, player: usize, command: Command) -> Said {
        let (id, name) = (user(player), format!("p{player}"));
        let request = Request {
            person: Person { id, name },
            ..request(id)
        };
        let response = answer(&self.evening.club, &request, command).await;
        self.evening.message(response).await
    }

    async fn expect(&self, player: usize, line: &str, words: &str) -> Said {
        let said = self.give(player, read(line).unwrap()).await;
        assert!(said.text.contains(words), "{line}: {}", said.text);
        said
    }

    async fn manage(&self, line: &str, words: &str) -> Said {
        let said = self
            .evening
            .say(MANAGER, &format!("tournament {line}"))
            .await;
        assert!(said.text.contains(words), "{line}: {}", said.text);
        said
    }

    /// Lets both processes do all that is due, and gives the tournament as it then stands.
    async fn settle(&self) -> Tournament {
        let (club, scope) = (&*self.evening.club, Scope::Shards(vec![SHARD]));
        loop {
            let both = [club, &self.rival].map(|club| upkeep::run_clocks(club, &scope));
            futures_util::future::try_join_all(both).await.unwrap();
            if tournaments::due(&club.store, &scope, club.now())
                .await
                .unwrap()
                .is_empty()
            {
                let tournament = tournaments::load(&club.store, TournamentId(1));
                return tournament.await.unwrap().unwrap();
            }
        }
    }

    async fn play(&self, game: GameId, moves: &str) {
        let club = &self.evening.club;
        let mut stored = club.games.reload(game).await.unwrap();
        for name in moves.split(' ') {
            let action = Action::Play(Move::parse(stored.game.position().board(), name).unwrap());
            let moved = stored.game.decide(stored.game.to_play().unwrap(), action);
            stored.record(moved.unwrap(), club.now()).unwrap();
        }
        club.games
            .save(stored, Commit::at(club.now()))
            .await
            .unwrap();
    }

    async fn withdraw(&self, player: usize) {
        let question = self
            .expect(player, "tournament withdraw", "cannot come back")
            .await;
        self.give(player, press(&question.buttons[0])).await;
    }

    async fn delete(&self, player: usize) {
        self.give(player, privacy::CONFIRM_DELETE.command()).await;
    }

    async fn count(&self, rows: &str) -> usize {
        self.evening.database.count(rows).await as usize
    }
}

/// What the test itself knows of the results.
#[derive(Default)]
struct Ledger {
    /// Who won, by stage and by the two players, the lower first.
    winners: HashMap<(usize, usize, usize), usize>,
    /// Who left, in order, and during which stage.
    leavers: Vec<(usize, usize)>,
    deleted: Vec<usize>,
}

impl Ledger {
    fn beat(&self, stage: usize, player: usize, other: usize) -> bool {
        let first_to_leave = self
            .leavers
            .iter()
            .find(|it| [player, other].contains(&it.0));
        match self
            .winners
            .get(&(stage, player.min(other), player.max(other)))
        {
            Some(&winner) => winner == player,
            None => player != other && first_to_leave.unwrap().0 == other,
        }
    }

    /// The players, best first, with their wins.
    fn recount(&self, stage: usize, players: &[usize]) -> Vec<(usize, usize)> {
        let beaten = |a: usize| players.iter().filter(move |&&b| self.beat(stage, a, b));
        let wins = |a: usize| beaten(a).count();
        let mut order = players.to_vec();
        order.sort_by_key(|&a| {
            let tied = beaten(a).filter(|&&b| wins(b) == wins(a)).count();
            let strength: usize = beaten(a).map(|&b| wins(b)).sum();
            (std::cmp::Reverse([wins(a), tied, strength]), a)
        });
        order.into_iter().map(|a| (a, wins(a))).collect()
    }

    fn outlasted(&self, stage: usize, player: usize) -> bool {
        !(self.leavers.iter()).any(|&(leaver, during)| leaver == player && during <= stage)
    }
}

/// Plays at random to the end, and gives the number of games that were started.
async fn play_out(cup: &Cup, players: usize, ledger: &mut Ledger, rng: &mut Rng) -> usize {
    let mut started = BTreeSet::new();
    loop {
        let tournament = cup.settle().await;
        if tournament.progress == Progress::Finished {
            return started.len();
        }
        let schedule = &tournament.schedule;
        let live = Vec::from_iter(schedule.pairings.iter().filter_map(
            |pairing| match pairing.state {
                State::Playing(game) => Some((game, Seat::ALL.map(|seat| pairing.seats[seat].0))),
                _ => None,
            },
        ));
        started.extend(live.iter().map(|&(game, _)| game));
        let seated = BTreeSet::from_iter(live.iter().flat_map(|&(_, pair)| pair));
        assert!(!schedule.format.by_rounds || seated.len() == 2 * live.len());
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
            // Red wins, or Blue does, or Blue does not turn up.
            let fates = [("a1 b1 a2", red), ("a1 b1 b2 a2", blue), ("a1", red)];
            let (moves, winner) = fates[[0, 0, 1, 1, 1, 2][rng.usize(..6)]];
            cup.play(game, moves).await;
            has_no_show |= moves == "a1";
            let key = (stage, red.min(blue), red.max(blue));
            assert_eq!(ledger.winners.insert(key, winner), None, "they met twice");
        }
        if has_no_show && schedule.format.by_rounds {
            // A live clock starts when its board is delivered.
            cup.evening.wait(Span::ZERO).await;
        }
        cup.evening.skip(Span::days(4));
    }
}

/// Says whether any group had a tie.
async fn whole_tournament(database: Database, players: usize, clock: &str) -> bool {
    let cup = Cup::open(database, &format!("board:hex-2 clock:{clock}"), players).await;
    cup.manage("start", "begins").await;
    let (mut ledger, mut rng) = (Ledger::default(), Rng::with_seed(players as u64));
    let started = play_out(&cup, players, &mut ledger, &mut rng).await;
    assert_eq!(cup.count("games WHERE phase = 'finished'").await, started);
    assert_eq!(cup.count("games").await, started);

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
        has_tie |= expected.windows(2).any(|pair| pair[0].1 == pair[1].1);
        through.resize(stage + 2, BTreeSet::new());
        let mut ranked = expected.iter().map(|&(player, _)| player);
        through[stage + 1].extend(ranked.find(|&player| ledger.outlasted(stage, player)));

        let button = COMMANDS.pressed(&format!("tournament-standings:1:{page}"));
        let shown = cup.give(0, button.unwrap()).await.text;
        let rows = Vec::from_iter(
            shown
                .lines()
                .skip_while(|line| !line.contains("Pts"))
                .skip(1),
        );
        assert_eq!(rows.len(), expected.len(), "{shown}");
        for (row, (player, wins)) in rows.into_iter().zip(expected) {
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
    let [winner] = Vec::from_iter(through.into_iter().flatten())[..] else {
        panic!("everyone who went through has played on, but for the winner");
    };
    cup.expect(winner, "profile", "Tournaments won:** Spring Cup")
        .await;
    assert_eq!(
        cup.count("entrants JOIN tournaments ON seed = winner")
            .await,
        1
    );
    has_tie
}

async fn two_players_play_one_game(database: Database) {
    whole_tournament(database, 2, "3d").await;
}

async fn five_players_go_round_by_round(database: Database) {
    whole_tournament(database, 5, "10m+5s").await;
}

async fn eight_players_play_all_their_games_at_once(database: Database) {
    assert!(whole_tournament(database, 8, "3d").await);
}

async fn two_hundred_players_go_through_three_stages(database: Database) {
    assert!(whole_tournament(database, 200, "3d").await);
}

async fn a_forfeit_is_rated_only_if_the_loser_has_moved(database: Database) {
    let cup = Cup::open(database, "board:klein clock:3d", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    let reds = [cup.evening.game(1).await, cup.evening.game(2).await];
    let reds = reds.map(|stored| stored.table.seats.challenger.user().unwrap());
    assert_eq!(
        reds,
        [user(0), user(1)],
        "Hex KB is played with both colours"
    );
    cup.expect(0, "abort #1", "tournament").await;
    cup.expect(0, "pause #1", "tournament").await;
    cup.play(GameId(1), "a1").await;
    cup.play(GameId(2), "a1 b1").await;
    cup.withdraw(1).await;
    cup.settle().await;
    let (absent, present) = (cup.evening.game(1).await, cup.evening.game(2).await);
    assert_eq!(
        absent.game.ending(),
        Some(Ending::Forfeited {
            loser: Seat::Opponent
        })
    );
    assert_eq!(
        [absent, present].map(|stored| stored.rating_changes.len()),
        [0, 2]
    );

    // The next tournament is seeded by those ratings, whoever joins first.
    cup.manage("create Again board:klein", "is open").await;
    for player in [1, 2, 0] {
        cup.expect(player, "tournament join", "You are in").await;
        cup.evening.skip(Span::seconds(1));
    }
    cup.manage("start", "begins").await;
    let seeded =
        "entrants WHERE tournament = 2 AND (player, seed) IN ((1000, 0), (1002, 1), (1001, 2))";
    assert_eq!(cup.count(seeded).await, 3);
}

on_both_databases!(
    two_players_play_one_game,
    five_players_go_round_by_round,
    eight_players_play_all_their_games_at_once,
    two_hundred_players_go_through_three_stages,
    a_forfeit_is_rated_only_if_the_loser_has_moved,
);

#[tokio::test]
async fn a_start_time_begins_it_or_cancels_it() {
    for (players, progress) in [(1, Progress::Cancelled), (3, Progress::Running)] {
        let cup = Cup::open(Database::sqlite(), "board:hex-2 start:2h", players).await;
        cup.evening.skip(Span::seconds(7199));
        assert_eq!(cup.settle().await.progress, Progress::Open);
        cup.evening.skip(Span::seconds(1));
        assert_eq!(cup.settle().await.progress, progress);
    }
}

#[tokio::test]
async fn cancelling_it_or_deleting_its_channel_ends_its_games() {
    for is_deleted in [false, true] {
        let cup = Cup::open(Database::sqlite(), "board:hex-2", 4).await;
        cup.manage("start", "begins").await;
        cup.settle().await;
        cup.play(GameId(1), "a1 b1 a2").await;
        if is_deleted {
            upkeep::channel_deleted(&cup.evening.club, PLACE.channel)
                .await
                .unwrap();
        } else {
            let question = cup.manage("cancel", "unfinished games").await;
            cup.evening.give(MANAGER, press(&question.buttons[0])).await;
        }
        assert_eq!(cup.settle().await.progress, Progress::Cancelled);
        assert_eq!(cup.count("games WHERE phase = 'cancelled'").await, 5);
        cup.expect(0, "tournament withdraw", "is over").await;
    }
}

#[tokio::test]
async fn mistakes_are_refused_with_their_cause() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2", 1).await;
    cup.manage("create Another", "has a tournament under way")
        .await;
    cup.manage("create Slow clock:none", "needs a clock").await;
    cup.manage(&format!("create {}", "x".repeat(51)), "1 to 50")
        .await;
    cup.manage("start", "at least 2").await;
    cup.expect(0, "tournament start", "managers").await;
    cup.expect(0, "tournament join", "already").await;
    cup.expect(1, "tournament withdraw", "not in").await;
    cup.expect(1, "tournament join", "You are in").await;
    cup.manage("start", "begins").await;
    cup.manage("start", "begun already").await;
    cup.expect(2, "tournament join", "too late").await;
}

#[tokio::test]
async fn the_longest_names_fit_in_a_message_and_the_last_place_is_the_200th() {
    let cup = Cup::open(Database::sqlite(), "board:klein", 200).await;
    cup.expect(200, "tournament join", "is full").await;
    let lengthen = format!(
        "UPDATE entrants SET name = '{0}'; UPDATE tournaments SET name = '{0}{0}'",
        "😀".repeat(32)
    );
    cup.evening.database.execute(&lengthen).await;
    let mut tournament = cup.settle().await;
    for players in [0, 16, 200] {
        let seeds = (0..players).map(Seed);
        for (entrant, seed) in tournament.entrants.iter_mut().zip(seeds.clone()) {
            (entrant.seed, tournament.progress) = (Some(seed), Progress::Running);
        }
        let schedule = &mut tournament.schedule;
        (schedule.present, schedule.pairings) = (seeds.collect(), Vec::new());
        if let Some(Step::Record(pairings)) = schedule.next_step() {
            let state = State::Over(Outcome::Drawn);
            schedule.pairings = Vec::from_iter(pairings.iter().map(|&it| Pairing { state, ..it }));
        }
        let said = Said::from(features::tournaments::overview(&tournament));
        assert!(said.text.encode_utf16().count() <= 2000, "{}", said.text);
    }
}
