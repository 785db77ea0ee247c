//! The pad: buttons from which a thumb can choose any empty cell.
//!
//! Its first page has the cells round the last stone, and a button for each letter. A letter leads
//! to its cells. On a large board, one more page lies between.

use std::collections::HashSet;
use std::ops::Range;

use crate::board::{Board, Cell};
use crate::chat::command::{Arguments, Command, Kind, Opt};
use crate::chat::message::Button;
use crate::rules::Position;

/// The field that a command which shows a pad needs in its button's id.
/// Which of the cells, in the order of their names.
pub const PART: Opt = Opt::field("part", Kind::Text);

/// Discord's limit for one message.
const MOST_BUTTONS: usize = 25;
/// Two rows.
const MOST_NEIGHBOURS: usize = 10;
/// One button is needed to go back.
const MOST_CELLS: usize = MOST_BUTTONS - 1;

/// The buttons of the page that `given` names. `open` is the command that shows the first page,
/// which ends with the `extra` buttons, and `choose` gives the command for a cell's name.
pub fn buttons(
    position: &Position,
    given: &Arguments,
    open: &Command,
    choose: impl Fn(&str) -> Command,
    extra: Vec<Button>,
) -> Vec<Button> {
    let board = position.board();
    let mut all = Vec::from_iter(board.cells());
    all.sort_by_key(|&cell| board.coordinates(cell));
    let is_empty = |cell: &Cell| position.stone(*cell).is_none();
    let cell_button = |cell: Cell| choose(board.name(cell)).button(board.name(cell));
    let groups = |within: Range<usize>, most: usize| {
        let mut groups = split(board, &all, within, most);
        groups.retain(|group| all[group.clone()].iter().any(is_empty));
        let button = |group: Range<usize>| {
            let part = format!("{}-{}", group.start, group.end);
            (open.clone().with(&PART, part)).button(label(board, &all, group))
        };
        Vec::from_iter(groups.into_iter().map(button))
    };

    if let Some(part) = part(given).filter(|part| all.get(part.clone()).is_some()) {
        let cells = Vec::from_iter(all[part.clone()].iter().copied().filter(is_empty));
        let keys = match cells.len() {
            ..=MOST_CELLS => cells.into_iter().map(cell_button).collect(),
            _ => groups(part, MOST_CELLS),
        };
        return [keys, vec![open.button(text!("button-back"))]].concat();
    }
    let likely = likeliest_first(position);
    if likely.len() + extra.len() <= MOST_BUTTONS {
        return likely.into_iter().map(cell_button).chain(extra).collect();
    }
    let last = position.last_stone();
    let touches = |cell: &Cell| last.is_some_and(|last| board.edge(last, *cell).is_some());
    let near = likely.into_iter().take_while(touches).take(MOST_NEIGHBOURS);
    let near = near.map(|cell| cell_button(cell).primary());
    let mut letters = groups(0..all.len(), MOST_BUTTONS - MOST_NEIGHBOURS - extra.len());
    letters[0].starts_a_row = true;
    near.chain(letters).chain(extra).collect()
}

/// The same for a task, which is also done at a prompt and on the page. There only `extra` shows.
pub fn plain_buttons(
    position: &Position,
    given: &Arguments,
    open: &Command,
    choose: impl Fn(&str) -> Command,
    extra: Vec<Button>,
) -> Vec<Button> {
    let key = |button: Button| match extra.iter().any(|other| other.id == button.id) {
        true => button,
        false => button.for_touch(),
    };
    let buttons = buttons(position, given, open, choose, extra.clone());
    buttons.into_iter().map(key).collect()
}

/// The empty cells, those nearest to the last stone first, since most replies are there.
pub fn likeliest_first(position: &Position) -> Vec<Cell> {
    let board = position.board();
    let mut order = Vec::from_iter(position.last_stone());
    let (mut listed, mut visited) = (HashSet::<Cell>::from_iter(order.clone()), 0);
    while let Some(&cell) = order.get(visited) {
        let around = (board.neighbours(cell).iter()).filter_map(|it| it.node.cell());
        order.extend(around.filter(|&next| listed.insert(next)));
        visited += 1;
    }
    order.extend(board.cells().filter(|cell| !listed.contains(cell)));
    order.retain(|&cell| position.stone(cell).is_none());
    order
}

fn part(given: &Arguments) -> Option<Range<usize>> {
    let text = given.text(&PART)?;
    let (start, end) = text.split_once('-')?;
    Some(start.parse().ok()?..end.parse().ok()?)
}

/// At most `most` groups: a page of one letter's cells each, or else several letters each.
fn split(board: &Board, all: &[Cell], within: Range<usize>, most: usize) -> Vec<Range<usize>> {
    let letter = |index: usize| board.coordinates(all[index]).letter;
    let indices = Vec::from_iter(within);
    let letters = Vec::from_iter(indices.chunk_by(|&a, &b| letter(a) == letter(b)));
    let span = |first: &[usize], last: &[usize]| first[0]..last[last.len() - 1] + 1;
    let pages = letters.iter().flat_map(|letter| letter.chunks(MOST_CELLS));
    match pages.clone().count() <= most {
        true => pages.map(|page| span(page, page)).collect(),
        false => (letters.chunks(letters.len().div_ceil(most)))
            .map(|several| span(several[0], several[several.len() - 1]))
            .collect(),
    }
}

/// Such as `F…`, `A–B…` or `n25–n26`. Capitals keep `I` and `L` apart.
fn label(board: &Board, all: &[Cell], group: Range<usize>) -> String {
    let letter = |cell: &Cell| board.coordinates(*cell).initial().to_ascii_uppercase();
    let (first, last) = (&all[group.start], &all[group.end - 1]);
    let with_letter = all.iter().filter(|cell| letter(cell) == letter(first));
    match (letter(first), letter(last)) {
        (from, to) if from != to => format!("{from}–{to}…"),
        (only, _) if with_letter.count() == group.len() => format!("{only}…"),
        _ => format!("{}–{}", board.name(*first), board.name(*last)),
    }
}
