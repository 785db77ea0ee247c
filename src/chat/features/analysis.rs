//! The analysis board: a private line of play, with the engine's opinion on request.

use super::prelude::*;
use super::views::{self, VIEW};
use super::{plans, play_from, records};
use crate::board::{Board, Variant};
use crate::chat::command::find::find;
use crate::chat::command::{BOARD, Command};
use crate::chat::message::Form;
use crate::chat::message::refusal::Failure;
use crate::chat::message::request::Via;
use crate::chat::play::fair_play;
use crate::chat::play::line::{Bookmark, LINE, Line, MOVE};
use crate::chat::widgets::describe::near_misses;
use crate::chat::widgets::game_list::which_game;
use crate::chat::widgets::pad::{self, PART};
use crate::chat::widgets::reasons::{self, NAMED_MOVES};
use crate::engine::{self, Candidate};
use crate::record::{Pasted, Record, SwapRule};
use crate::render::{self, Caption, Diagram, View};
use crate::rules::{Position, Status};

const MOVES: Opt = Opt::new("moves", Kind::Text, "option-moves");
const RECORD: Opt = Opt::new("record", Kind::File, "option-analysis-record");

pub static ANALYSE: Definition = Definition::new(Handler::Plain(&analyse), Cost::Seconds(1))
    .special_cost(|given| given.has(&RECORD).then_some(Cost::Seconds(5)))
    .slash("analyse", &[MOVES, GAME, MOVE, BOARD, RECORD])
    .button("analyse", &[GAME, MOVE, MOVES])
    .by_link(ByLink::Anyone);

pub static SHOW: Definition = Definition::new(Handler::Plain(&show_line), Cost::Seconds(1))
    .button("line", &[LINE, MOVE, MOVES])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Anyone);

pub static PAD: Definition = Definition::new(Handler::Plain(&show_pad), Cost::Seconds(1))
    .button("line-pad", &[LINE, MOVE, PART, MOVES])
    .audience(|_| Audience::Page);

pub static TYPE: Definition = Definition::new(Handler::Plain(&form), Cost::Free)
    .button("line-form", &[LINE, MOVE])
    .by_link(ByLink::Anyone);

pub static BEST: Definition = Definition::new(Handler::Plain(&best), Cost::Seconds(10))
    .button("line-best", &[LINE, MOVE])
    .audience(|_| Audience::Page)
    .by_link(ByLink::Anyone);

pub static POST: Definition = Definition::new(Handler::Plain(&post), Cost::Seconds(1))
    .button("line-post", &[LINE, MOVE])
    .audience(|_| Audience::Channel);

pub static LOOK: Definition = Definition::new(Handler::Plain(&look), Cost::Seconds(5))
    .button("line-view", &[LINE, MOVE, VIEW])
    .by_link(ByLink::Anyone);

pub static EXPORT: Definition = Definition::new(Handler::Plain(&export), Cost::Seconds(1))
    .button("line-export", &[LINE, MOVE])
    .by_link(ByLink::Anyone);

/// The command that opens a game on an analysis board, after so many moves or all of them.
pub fn open(stored: &StoredGame, at: Option<usize>) -> Command {
    ANALYSE
        .command()
        .with(&GAME, stored.id)
        .with_some(&MOVE, at)
}

pub async fn open_position(cx: Context<'_>, position: &Position) -> Result<Outcome> {
    present(cx, Line::of(position, None)?, None).await
}

/// The buttons under a posted line. They need no right to see the game that it came from.
pub async fn posted_buttons(cx: Context<'_>, line: &Line) -> Result<Vec<Button>> {
    let bookmark = line.keep(cx).await?;
    let mut buttons = vec![
        bookmark
            .command(&SHOW)
            .button(text!("button-open-my-own-copy"))
            .primary(),
    ];
    buttons.extend((line.shown().status() == Status::Open).then(|| play_from::in_line(bookmark)));
    Ok(buttons)
}

async fn analyse(cx: Context<'_>) -> Result<Outcome> {
    let (given, at) = (cx.given, cx.given.number(&MOVE));
    let (board, moves) = board_and_moves(cx);
    let is_whole_game = moves.as_deref().is_some_and(Pasted::is_whole_game);
    let sources = [
        given.has(&GAME),
        given.has(&RECORD),
        board.is_some() || is_whole_game,
    ];
    if sources.iter().filter(|&&is_given| is_given).count() > 1 {
        refuse!("one-place-to-start");
    }
    if let Some(file) = given.file(&RECORD) {
        let record = records::read(cx, file).await?;
        let mut line = Line::of_record(&record, at)?;
        let note = line.add(&moves.unwrap_or_default())?;
        return present(cx, line, record.note().into_iter().chain(note)).await;
    }
    let is_bare = board.is_none() && moves.is_none();
    let names_a_game = given.has(&GAME) || (at.is_some() && is_bare);
    if names_a_game || is_bare {
        match find(cx.club, cx.request, given.game(&GAME), Purpose::Recall).await {
            Ok(games) if games.len() > 1 => {
                let command = ANALYSE.command().with_some(&MOVE, at);
                let question = which_game(&games, Some(cx.request.person.id), &command, |_| true);
                return Ok(Outcome::Question(question));
            }
            Ok(mut games) => {
                let stored = cx.games.load(games.remove(0)).await?;
                let line = Line::of(stored.game.position(), at)?.played_as(&stored.game);
                return show(cx, line, moves).await;
            }
            // With no game here, an empty board will do.
            Err(Failure::Refused(_)) if !names_a_game => {}
            Err(failure) => return Err(failure),
        }
    }
    let board = cx.boards.choose(cx.request.place.server, board.as_deref());
    let mut line = Line::of(&Position::new(board.await?), None)?;
    let note = line.add(&moves.unwrap_or_default())?;
    if at.is_some() {
        line.at = Line::of(&line.whole, at)?.at;
    }
    present(cx, line, note).await
}

/// In text, as in `analyse klein b2`, the board's name comes as the first of the moves.
fn board_and_moves(cx: Context<'_>) -> (Option<String>, Option<String>) {
    let (mut board, mut moves) = (cx.given.text(&BOARD), cx.given.text(&MOVES));
    if let (None, Some(typed)) = (&board, moves.clone()) {
        let (first, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
        if Board::builtin(first).is_ok() {
            (board, moves) = (Some(first.to_owned()), Some(rest.to_owned()));
        }
    }
    (board, moves.filter(|moves| !moves.is_empty()))
}

async fn show_line(cx: Context<'_>) -> Result<Outcome> {
    show(cx, Line::load(cx).await?, cx.given.text(&MOVES)).await
}

async fn show(cx: Context<'_>, mut line: Line, moves: Option<String>) -> Result<Outcome> {
    let note = moves.map(|moves| line.add(&moves)).transpose()?;
    present(cx, line, note.flatten()).await
}

async fn present(
    cx: Context<'_>,
    line: Line,
    notes: impl IntoIterator<Item = Text>,
) -> Result<Outcome> {
    let (mut exhibit, bookmark) = exhibit(cx, &line).await?;
    exhibit.words.extend(notes);
    let position = line.shown();
    let (buttons, is_open) = (&mut exhibit.buttons, position.status() == Status::Open);
    if is_open {
        let other = position.to_play().opponent();
        buttons.extend([
            bookmark
                .command(&PAD)
                .button(text!("button-move"))
                .primary()
                .for_touch(),
            bookmark
                .command(&TYPE)
                .button(text!("button-type-moves"))
                .for_chats(),
        ]);
        // A chat says why it gives no advice. The page shows no button that would do nothing.
        if cx.request.via != Via::Browser || fair_play::check(cx, &position).await.is_ok() {
            buttons.push(bookmark.command(&BEST).button(text!("button-best-moves")));
        }
        buttons
            .push(adding(bookmark, "pass").button(text!("button-let-colour-move", colour = other)));
    }
    let views = [View::Cut, View::Tighten]
        .into_iter()
        .filter(|it| it.check(&position).is_ok());
    let look = |view: View| bookmark.command(&LOOK).with(&VIEW, view.id());
    buttons.extend(views.map(|view| look(view).button(views::label(view))));
    buttons.extend(step_buttons(bookmark, &line).map(Button::for_chats));
    buttons.push(
        bookmark
            .command(&POST)
            .button(text!("button-post"))
            .for_chats(),
    );
    buttons.extend(is_open.then(|| play_from::in_line(bookmark)));
    buttons.extend(plans::buttons_in_channel(cx, &position).await?);
    buttons.push(bookmark.command(&EXPORT).button(text!("button-export")));
    Ok(exhibit.into())
}

/// The line as it stands, with no buttons yet.
async fn exhibit(cx: Context<'_>, line: &Line) -> Result<(Exhibit, Bookmark)> {
    let (position, bookmark) = (line.shown(), line.keep(cx).await?);
    let (subject, title) = (Subject::Analysis(bookmark.name()), line.header(cx).await?);
    let mut words = vec![match (position.proof(), position.status()) {
        (Some(proof), _) if position.board().variant() == Variant::Hex => {
            text!("analysis-won-plainly", winner = proof.winner())
        }
        (Some(proof), _) => {
            let (winner, kind) = (proof.winner(), proof.win_type());
            text!("analysis-won", winner, kind, why = kind.explained())
        }
        (None, Status::Open) => text!("analysis-to-play", colour = position.to_play()),
        (None, _) => text!("analysis-drawn"),
    }];
    words.extend(
        reasons::latest_loop(&position)
            .into_iter()
            .chain(near_misses(&position)),
    );
    let exhibit = Exhibit {
        words,
        at: line.at,
        diagram: reasons::with_latest_loop(Diagram::new().line_after(line.given), &position),
        cell_form: Some(bookmark.command(&SHOW).form_id()),
        ..Exhibit::new(subject, title, line.whole.clone())
    };
    Ok((exhibit, bookmark))
}

fn adding(bookmark: Bookmark, moves: &str) -> Command {
    bookmark.command(&SHOW).with(&MOVES, moves)
}

fn step_buttons(bookmark: Bookmark, line: &Line) -> impl Iterator<Item = Button> {
    let (at, end) = (line.at, line.length());
    // No two buttons may lead to the same move, since they would share an id.
    let steps = [
        (at > 1).then_some((0, text!("button-start"))),
        (at > 0).then(|| (at - 1, text!("button-back"))),
        (at < end).then_some((at + 1, text!("button-next"))),
        (at + 1 < end).then_some((end, text!("button-end"))),
    ];
    let button = move |(at, label): (usize, Text)| bookmark.at(at).command(&SHOW).button(label);
    steps.into_iter().flatten().map(button)
}

/// Adds the cell that was pressed, and offers the next.
async fn show_pad(cx: Context<'_>) -> Result<Outcome> {
    let mut line = Line::load(cx).await?;
    line.add(&cx.given.text(&MOVES).unwrap_or_default())?;
    let position = line.shown();
    if position.status() != Status::Open {
        return present(cx, line, None).await;
    }
    let (mut exhibit, bookmark) = exhibit(cx, &line).await?;
    let open = bookmark.command(&PAD);
    let choose = |cell: &str| open.clone().with(&MOVES, cell);
    let done = vec![bookmark.command(&SHOW).button(text!("button-done"))];
    exhibit.buttons = pad::buttons(&position, cx.given, &open, choose, done);
    Ok(exhibit.into())
}

async fn form(cx: Context<'_>) -> Result<Outcome> {
    let position = Line::load(cx).await?.shown();
    let cells = position
        .empty_cells()
        .take(2)
        .map(|cell| position.board().name(cell));
    let here = Command {
        definition: &SHOW,
        given: cx.given.clone(),
    };
    Ok(Outcome::Form(Form {
        title: text!("analysis-form-title", colour = position.to_play()),
        label: text!("analysis-form-label"),
        example: text!(
            "analysis-form-example",
            cells = Vec::from_iter(cells).join(" ")
        ),
        id: here.form_id(),
    }))
}

async fn best(cx: Context<'_>) -> Result<Outcome> {
    let line = Line::load(cx).await?;
    let (position, (mut exhibit, bookmark)) = (line.shown(), exhibit(cx, &line).await?);
    fair_play::check(cx, &position).await?;
    let (asked, may_swap) = (position.clone(), line.may_swap);
    let think = move || {
        // The seed of `crosscap analyse`, so that asking again gives the same answer.
        let advice = engine::advise_with(&asked, may_swap, 1);
        let line = |first: &Candidate| engine::line_with(&asked, first.to_move(), may_swap, 1);
        (advice.best.first().map(line).unwrap_or_default(), advice)
    };
    let (expected, advice) = cx.slow_pool.run(think).await?;

    let (board, colour, best) = (position.board(), position.to_play(), &advice.best);
    let moves = Text::join(best.iter().map(|it| reasons::rated(board, it)), ", ");
    let names = Vec::from_iter(expected.iter().map(|mv| mv.name(board))).join(" ");
    exhibit.words = Vec::from_iter(reasons::swap_warning(&position, may_swap));
    (exhibit.words).extend(
        advice
            .reason
            .iter()
            .map(|it| reasons::in_words(&position, it)),
    );
    exhibit.words.extend([
        match best.iter().all(Candidate::is_proved_loss) {
            true => text!("best-stubborn", colour, moves),
            false => text!("best-moves", colour, moves),
        },
        text!("expected-line", names),
    ]);
    let play = |it: &Candidate| {
        let label = text!(
            "button-add-cell",
            cell = reasons::move_name(board, it.to_move())
        );
        adding(bookmark, it.to_move().name(board)).button(label)
    };
    exhibit.buttons = best.iter().take(NAMED_MOVES).map(play).collect();
    if expected.len() > 1 {
        (exhibit.buttons).push(adding(bookmark, &names).button(text!("button-add-the-line")));
    }
    (exhibit.buttons).push(bookmark.command(&SHOW).button(text!("button-back")));
    exhibit.diagram = reasons::diagram(&position, &advice).expected(expected);
    Ok(exhibit.into())
}

async fn post(cx: Context<'_>) -> Result<Outcome> {
    let line = Line::load(cx).await?;
    let (mut exhibit, _) = exhibit(cx, &line).await?;
    exhibit.title = text!(
        "posted-by",
        header = exhibit.title,
        author = cx.request.person
    );
    exhibit.buttons = posted_buttons(cx, &line).await?;
    Ok(exhibit.into())
}

async fn look(cx: Context<'_>) -> Result<Outcome> {
    let line = Line::load(cx).await?;
    let (position, view) = (line.shown(), views::named_view(cx.given));
    let message = Message::new(view.explained(&position)).headed(line.header(cx).await?);
    let caption = Caption::new(cx.request.language);
    let picture = cx
        .slow_pool
        .run(move || render::draw(&position, view, &caption))
        .await??;
    Ok(message
        .with_file(File::picture(&format!("analysis-{}", view.id()), picture))
        .into())
}

async fn export(cx: Context<'_>) -> Result<Outcome> {
    let line = Line::load(cx).await?;
    let record = Record {
        swap_rule: Some(SwapRule::on_if(line.may_swap)),
        ..line.whole.clone().into()
    };
    let message = records::as_file(cx, record, "analysis").await?;
    Ok(message.headed(line.header(cx).await?).into())
}
