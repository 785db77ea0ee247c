//! Changing a tournament. Each change holds the lock on its row from reading to committing, so
//! that nothing happens twice however many processes try.

use skillratings::glicko2::Glicko2Rating;

use super::news::{self, Bulletin, note_change};
use super::stored::{Progress, Tournament};
use crate::board::Variant;
use crate::game::{Terms, Time};
use crate::ids::{ChannelId, Person, Place, TournamentId, UserId};
use crate::store::columns::Count;
use crate::store::outbox::{self, Notice, Subject};
use crate::store::sql::{Statement, sql};
use crate::store::{Result, Store, StoreError, Transaction};
use crate::tournament::{Pairing, State, Verdict};
use crate::words::Language;

pub struct Proposal {
    pub name: String,
    pub place: Place,
    pub parent: Option<ChannelId>,
    pub language: Language,
    pub terms: Terms,
    pub game_length: usize,
    pub starts_at: Option<Time>,
    /// The number of rounds, if it is a Swiss.
    pub rounds: Option<usize>,
}

/// Fails with a conflict if the channel has one under way.
pub async fn create(store: &Store, proposal: Proposal, now: Time) -> Result<()> {
    let insert = sql!(
        "INSERT INTO tournaments (
            server, channel, parent, name, board, terms, game_length, progress, starts_at, rounds,
            language
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id",
        proposal.place.server,
        proposal.place.channel,
        proposal.parent,
        proposal.name,
        proposal.terms.board,
        proposal.terms,
        Count(proposal.game_length),
        Progress::Open,
        proposal.starts_at,
        proposal.rounds.map(Count),
        proposal.language
    );
    let mut transaction = store.begin().await?;
    let id = insert.single(&mut transaction).await?;
    note_change(&mut transaction, id, now).await?;
    transaction.commit().await
}

/// A locked tournament. Dropping it changes nothing.
pub struct Change {
    /// As it was when it was locked.
    pub tournament: Tournament,
    pub transaction: Transaction,
    now: Time,
}

impl Change {
    pub async fn begin(store: &Store, id: TournamentId, now: Time) -> Result<Self> {
        let mut transaction = store.begin().await?;
        let lock = sql!(
            "UPDATE tournaments SET revision = revision WHERE id = $1",
            id
        );
        lock.run(&mut transaction).await?;
        let tournament = Tournament::read(&mut transaction, id).await?;
        let tournament = tournament.ok_or(StoreError::Conflict)?;
        Ok(Self {
            tournament,
            transaction,
            now,
        })
    }

    /// Moves the start, or makes it a Swiss of so many rounds, or both.
    pub async fn replan(mut self, starts_at: Option<Time>, rounds: Option<usize>) -> Result<()> {
        let Tournament { id, revision, .. } = self.tournament;
        self.announce(Bulletin::NewPlan { revision }).await?;
        let text = "UPDATE tournaments
                    SET starts_at = COALESCE($2, starts_at), rounds = COALESCE($3, rounds)
                    WHERE id = $1";
        self.commit([sql!(text, id, starts_at, rounds.map(Count))])
            .await
    }

    pub async fn join(self, person: &Person) -> Result<()> {
        let Tournament { id, progress, .. } = self.tournament;
        let seed = (progress == Progress::Running).then(|| self.tournament.next_seed());
        let text = "INSERT INTO entrants (tournament, player, name, joined_at, seed)
                    VALUES ($1, $2, $3, $4, $5)";
        let insert = sql!(text, id, person.id, person.name, self.now, seed);
        self.commit([insert]).await
    }

    pub async fn bring_back(self, player: UserId) -> Result<()> {
        let text = "UPDATE entrants SET away = 0 WHERE tournament = $1 AND player = $2";
        let update = sql!(text, self.tournament.id, player);
        self.commit([update]).await
    }

    pub async fn withdraw(self, player: UserId) -> Result<()> {
        let text = match self.tournament.progress {
            Progress::Open => "DELETE FROM entrants WHERE tournament = $1 AND player = $2",
            _ => "UPDATE entrants SET withdrawn = 1 WHERE tournament = $1 AND player = $2",
        };
        let withdrawal = sql!(text, self.tournament.id, player);
        self.commit([withdrawal]).await
    }

    /// Begins play, and seeds the players by their ratings in `variant`.
    pub async fn start(self, variant: Variant) -> Result<()> {
        let Tournament { id, place, .. } = self.tournament;
        let text = "UPDATE entrants SET seed = ranked.place - 1 FROM (
                        SELECT entrants.player, ROW_NUMBER() OVER (
                            ORDER BY COALESCE(rating, $4) DESC, joined_at, entrants.player) AS place
                        FROM entrants LEFT JOIN ratings
                            ON ratings.player = entrants.player AND server = $2 AND variant = $3
                        WHERE tournament = $1
                    ) AS ranked
                    WHERE tournament = $1 AND entrants.player = ranked.player";
        let seed = sql!(text, id, place.server, variant, Glicko2Rating::new().rating);
        let run = sql!(
            "UPDATE tournaments SET progress = $2 WHERE id = $1",
            id,
            Progress::Running
        );
        self.commit([seed, run]).await
    }

    pub async fn take_break(mut self, until: Time) -> Result<()> {
        let before_round = self.tournament.schedule.rounds_paired();
        self.announce(Bulletin::Break { before_round }).await?;
        let update = self.set_break(Some(until));
        self.commit([update]).await
    }

    /// Adds pairings, or changes the state of those that it has. That ends any break.
    pub async fn record(mut self, pairings: &[Pairing]) -> Result<()> {
        for bye in pairings.iter().filter(|pairing| pairing.is_bye()) {
            let (player, round) = (bye.seats.challenger, bye.round);
            self.announce(Bulletin::Bye { player, round }).await?;
        }
        let mut statements = self.upserts(pairings);
        statements.push(self.set_break(None));
        self.commit(statements).await
    }

    /// Ends it, once the pairings that do not count have been `struck`.
    pub async fn finish(self, verdict: Verdict, struck: &[Pairing]) -> Result<()> {
        let mut statements = self.upserts(struck);
        let text = "UPDATE tournaments SET verdict = $2 WHERE id = $1";
        statements.push(sql!(text, self.tournament.id, verdict));
        self.end(Progress::Finished, statements).await
    }

    pub async fn cancel(self) -> Result<()> {
        self.end(Progress::Cancelled, Vec::new()).await
    }

    /// Notes that nothing is due before the next change, the start time or the end of the break.
    pub async fn rest(mut self) -> Result<()> {
        let tournament = &self.tournament;
        let until = match tournament.progress {
            Progress::Open => tournament.starts_at,
            Progress::Running => tournament.schedule.break_until,
            Progress::Finished | Progress::Cancelled => None,
        };
        let text = "UPDATE tournaments SET due_at = $2 WHERE id = $1";
        sql!(text, tournament.id, until)
            .run(&mut self.transaction)
            .await?;
        self.transaction.commit().await
    }

    fn upserts(&self, pairings: &[Pairing]) -> Vec<Statement> {
        let text = "INSERT INTO pairings
                        (tournament, stage, group_index, round, challenger_seed, opponent_seed, game, outcome)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
                    ON CONFLICT (tournament, stage, challenger_seed, opponent_seed)
                    DO UPDATE SET game = COALESCE(excluded.game, pairings.game), outcome = excluded.outcome";
        let upsert = |pairing: &Pairing| {
            let (game, outcome) = match pairing.state {
                State::Waiting => (None, None),
                State::Playing(game) => (Some(game), None),
                State::Over(outcome) => (None, Some(outcome)),
            };
            sql!(
                text,
                self.tournament.id,
                Count(pairing.stage),
                Count(pairing.group),
                Count(pairing.round),
                pairing.seats.challenger,
                pairing.seats.opponent,
                game,
                outcome
            )
        };
        pairings.iter().map(upsert).collect()
    }

    fn set_break(&self, until: Option<Time>) -> Statement {
        let text = "UPDATE tournaments SET break_until = $2 WHERE id = $1";
        sql!(text, self.tournament.id, until)
    }

    async fn announce(&mut self, bulletin: Bulletin) -> Result<()> {
        news::post(&mut self.transaction, &self.tournament, bulletin, self.now).await
    }

    async fn end(mut self, progress: Progress, mut statements: Vec<Statement>) -> Result<()> {
        let Tournament { id, place, .. } = self.tournament;
        let notice = Notice::new(Subject::TournamentEnd { tournament: id }, place);
        outbox::post(&mut self.transaction, notice, self.now).await?;
        let text = "UPDATE tournaments SET progress = $2, break_until = NULL WHERE id = $1";
        statements.push(sql!(text, id, progress));
        self.commit(statements).await
    }

    async fn commit(mut self, statements: impl IntoIterator<Item = Statement>) -> Result<()> {
        for statement in statements {
            statement.run(&mut self.transaction).await?;
        }
        note_change(&mut self.transaction, self.tournament.id, self.now).await?;
        self.transaction.commit().await
    }
}
