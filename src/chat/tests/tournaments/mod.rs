//! Tournaments, run by two clubs at once.

mod absence;
mod cup;
mod organising;
mod recount;
mod swiss;
mod upgrade;

use super::*;
use crate::chat::features::privacy;
use crate::game::{Action, Ending, Seat};
use crate::ids::TournamentId;
use crate::rules::Move;
use crate::store::commit::Commit;
use crate::store::tournaments::{self, Bulletin, Progress, Tournament};
use crate::tournament::{Format, MOST_ROUNDS, Outcome, Pairing, Schedule, Seed, State, Step};
use cup::{Cup, labels, saying, user};

const BREAK: Span = Span::minutes(1);

async fn a_forfeit_is_rated_only_if_the_loser_has_moved(database: Database) {
    let cup = Cup::open(database, "board:klein clock:3d", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    let reds = [cup.evening.game(1).await, cup.evening.game(2).await];
    let reds = reds.map(|stored| stored.seating.seats.challenger.user().unwrap());
    assert_eq!(
        reds,
        [user(0), user(1)],
        "Hex KB is played with both colours"
    );
    cup.expect(0, "abort #1", "tournament").await;
    cup.expect(0, "pause #1", "tournament").await;
    cup.expect(0, "call-off #1", "tournament").await;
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

async fn an_announcement_that_was_forbidden_comes_after_the_next_command(database: Database) {
    let cup = Cup::open(database, "board:hex-2", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.play(GameId(1), "a1 b1 a2").await;
    cup.settle().await;
    cup.evening.shut_the_bot_out(true);
    cup.evening.wait(Span::ZERO).await;
    cup.evening.shut_the_bot_out(false);
    assert!(cup.evening.wait(Span::ZERO).await.is_empty());
    cup.expect(0, "tournament standings", "has won").await;
    // The first message that gets through frees the channel's others.
    let mut posted = cup.evening.wait(Span::ZERO).await;
    posted.extend(cup.evening.wait(Span::ZERO).await);
    assert_eq!(
        posted
            .iter()
            .filter(|it| it.text.contains("has won"))
            .count(),
        2
    );
}

on_both_databases!(
    an_announcement_that_was_forbidden_comes_after_the_next_command,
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
            cup.insist("cancel", "unfinished games").await;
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
    for line in ["create Long rounds:16", "change rounds:0"] {
        cup.manage(line, "from 1 to 15").await;
    }
    cup.manage("change", "Give a new").await;
    cup.manage("remove @alice", "is not in").await;
    cup.manage("remove bot", "is not in").await;
    cup.manage("finish", "no finished round").await;
    cup.manage("start", "at least 2").await;
    cup.expect(0, "tournament start", "organisers").await;
    cup.expect(0, "tournament join", "already").await;
    cup.expect(1, "tournament withdraw", "not in").await;
    cup.expect(1, "tournament join", "You are in").await;
    cup.manage("start", "begins").await;
    cup.manage("start", "begun already").await;
    cup.manage("change start:2h", "begun already").await;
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
    let fits = |message: Message| {
        let text = Said::from(message).text;
        assert!(text.encode_utf16().count() <= 2000, "{text}");
    };
    let swiss = Format::new(&tournament.terms, Some(MOST_ROUNDS), true);
    let groups = tournament.schedule.format;
    fits(features::tournaments::overview(&tournament));
    fits(features::tournaments::announce(&tournament, Bulletin::NewPlan { revision: 1 }).unwrap());
    for (format, players) in [(groups, 8), (groups, 16), (groups, 200), (swiss, 200)] {
        let seeds = (0..players).map(Seed);
        for (entrant, seed) in tournament.entrants.iter_mut().zip(seeds.clone()) {
            entrant.seed = Some(seed);
        }
        (tournament.progress, tournament.schedule) = (Progress::Running, Schedule::new(format));
        tournament.schedule.present = seeds.collect();
        // With nothing but draws, as many as possible share the win.
        while let Some(Step::Record(pairings)) = tournament.schedule.next_step(Time::default()) {
            let state = State::Over(Outcome::Drawn);
            let drawn = pairings.iter().map(|&it| Pairing { state, ..it });
            tournament.schedule.pairings.extend(drawn);
            fits(features::tournaments::overview(&tournament));
        }
        let verdict = tournament.schedule.end_early().unwrap().verdict;
        (tournament.progress, tournament.verdict) = (Progress::Finished, verdict);
        fits(features::tournaments::overview(&tournament));
        fits(features::tournaments::announce_end(&tournament));
    }
}

#[tokio::test]
async fn a_game_that_both_players_have_left_is_won_by_neither() {
    let cup = Cup::open(Database::sqlite(), "board:klein", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.play(GameId(1), "a1 b1").await;
    cup.withdraw(0).await;
    cup.withdraw(1).await;
    assert_eq!(cup.settle().await.verdict.winners, []);
    assert_eq!(cup.count("games WHERE phase = 'cancelled'").await, 2);
    assert_eq!(cup.count("ratings").await, 0);
}

#[tokio::test]
async fn a_no_show_or_a_deletion_before_the_first_move_loses_unrated() {
    for is_deleted in [false, true] {
        let cup = Cup::open(Database::sqlite(), "board:hex-11 clock:3d", 2).await;
        cup.manage("start", "begins").await;
        cup.settle().await;
        cup.evening.wait(Span::ZERO).await;
        let game = cup.evening.game(1).await;
        assert!(game.game.terms().rated);
        let red = usize::from(game.seating.seat_of(user(0)) != Some(Seat::Challenger));
        match is_deleted {
            true => cup.delete(red).await,
            false => cup.evening.skip(Span::days(3)),
        }
        assert_eq!(cup.settle().await.verdict.winners, [Seed(1 - red)]);
        assert_eq!(cup.count("ratings").await, 0);
    }
}

#[tokio::test]
async fn a_final_whose_games_were_all_cancelled_has_no_winner() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.evening.say(MANAGER, "game cancel #1").await;
    assert_eq!(cup.settle().await.verdict.winners, []);
    let standings = cup.expect(0, "tournament standings", "has no winner").await;
    standings.says("`1 × –   0` p0").says("`–` = not played");
}

#[tokio::test]
async fn its_name_stays_in_its_channel_and_its_terms_stay_out_of_practice() {
    let cup = Cup::open(Database::sqlite(), "board:hex-2", 2).await;
    cup.manage("start", "begins").await;
    cup.settle().await;
    cup.play(GameId(1), "a1 b1 a2").await;
    cup.settle().await;
    let mut elsewhere = request(user(0));
    elsewhere.place.channel = ChannelId(99);
    let profile = answer(&cup.evening.club, &elsewhere, read("profile").unwrap()).await;
    let profile = cup.evening.message(profile).await;
    assert!(!profile.says("Tournaments won:** 1").text.contains("Spring"));

    let first_move = COMMANDS.pressed("practise:1:4:0");
    cup.give(0, first_move.unwrap()).await;
    assert_eq!(cup.evening.game(2).await.game.terms().tournament, None);
}
