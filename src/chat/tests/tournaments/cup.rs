//! A tournament, with the people to play it.

use super::*;

/// Player `n` is called `pn`. With no ratings, `n` is also their seed.
pub fn user(player: usize) -> UserId {
    UserId(1000 + player as i64)
}

pub struct Cup {
    pub evening: Evening,
    /// A second process, on the same database.
    rival: Club,
}

impl Cup {
    pub async fn on(database: Database) -> Self {
        let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
        let evening = Evening::on(database).await;
        let rival = Club::with_clock(store, evening.club.clock.clone());
        Self { evening, rival }
    }

    pub async fn open(database: Database, terms: &str, players: usize) -> Self {
        let cup = Self::on(database).await;
        cup.manage(&format!("create Spring Cup {terms}"), "is open")
            .await;
        for player in 0..players {
            cup.expect(player, "tournament join", "You are in").await;
        }
        cup
    }

    pub async fn give(&self, player: usize, command: Command) -> Said {
        let (id, name) = (user(player), format!("p{player}"));
        let request = Request {
            person: Person { id, name },
            ..request(id)
        };
        let response = answer(&self.evening.club, &request, command).await;
        self.evening.message(response).await
    }

    pub async fn expect(&self, player: usize, line: &str, words: &str) -> Said {
        let said = self.give(player, read(line).unwrap()).await;
        assert!(said.text.contains(words), "{line}: {}", said.text);
        said
    }

    pub async fn manage(&self, line: &str, words: &str) -> Said {
        let said = self
            .evening
            .say(MANAGER, &format!("tournament {line}"))
            .await;
        assert!(said.text.contains(words), "{line}: {}", said.text);
        said
    }

    /// Lets both processes do all that is due, and gives the tournament as it then stands.
    pub async fn settle(&self) -> Tournament {
        let (club, scope) = (&*self.evening.club, Scope::Shards(vec![SHARD]));
        loop {
            let both = [club, &self.rival].map(|club| upkeep::run_chores(club, &scope));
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

    pub async fn play(&self, game: GameId, moves: &str) {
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

    /// Lets time pass, and gives what was then posted.
    pub async fn wait(&self, span: Span) -> Vec<Said> {
        self.evening.skip(span);
        self.settle().await;
        let mut posted = self.evening.wait(Span::ZERO).await;
        posted.extend(self.evening.wait(Span::ZERO).await);
        posted
    }

    /// The games in play, each with its Red and its Blue.
    pub async fn games(&self) -> Vec<(GameId, [usize; 2])> {
        let pairings = self.settle().await.schedule.pairings;
        let in_play = |pairing: Pairing| match pairing.state {
            State::Playing(game) => Some((game, Seat::ALL.map(|seat| pairing.seats[seat].0))),
            State::Waiting | State::Over(_) => None,
        };
        pairings.into_iter().filter_map(in_play).collect()
    }

    /// Plays a game on `hex-2`, which the player with the lower number wins.
    pub async fn favourite_wins(&self, (game, [red, blue]): (GameId, [usize; 2])) {
        let moves = if red < blue {
            "a1 b1 a2"
        } else {
            "a1 a2 b2 b1"
        };
        self.play(game, moves).await;
    }

    pub async fn play_round(&self) {
        for game in self.games().await {
            self.favourite_wins(game).await;
        }
    }

    /// Gives an organiser's command, and confirms it.
    pub async fn insist(&self, line: &str, question: &str) -> Said {
        let question = self.manage(line, question).await;
        let answer = self.evening.give(MANAGER, press(&question.buttons[0]));
        self.evening.message(answer.await).await
    }

    pub async fn remove(&self, player: usize) -> Said {
        let id = format!("tournament-remove:1:{}", user(player));
        let answer = self.evening.give(MANAGER, COMMANDS.pressed(&id).unwrap());
        self.evening.message(answer.await).await
    }

    pub async fn withdraw(&self, player: usize) {
        let question = self
            .expect(player, "tournament withdraw", "cannot come back")
            .await;
        self.give(player, press(&question.buttons[0])).await;
    }

    pub async fn delete(&self, player: usize) {
        self.give(player, privacy::CONFIRM_DELETE.command()).await;
    }

    pub async fn count(&self, rows: &str) -> usize {
        self.evening.database.count(rows).await as usize
    }
}

/// The one message that has these words.
#[track_caller]
pub fn saying<'a>(posted: &'a [Said], words: &str) -> &'a Said {
    let texts = Vec::from_iter(posted.iter().map(|it| &it.text));
    match Vec::from_iter(posted.iter().filter(|it| it.text.contains(words)))[..] {
        [said] => said,
        _ => panic!("not one {words:?} in {texts:#?}"),
    }
}

pub fn labels(said: &Said) -> Vec<String> {
    said.buttons.iter().map(|it| it.label.plain()).collect()
}
