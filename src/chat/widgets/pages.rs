//! Lists that are shown a page at a time.

use crate::chat::command::{Command, PAGE};
use crate::chat::message::{Button, Message};
use crate::words::Text;

pub const LINES_A_PAGE: usize = 10;

/// What is on a page, or on the last if there are not so many.
pub fn on_page<T>(items: &[T], page: usize) -> &[T] {
    let mut pages = items.chunks(LINES_A_PAGE).take(page.saturating_add(1));
    pages.next_back().unwrap_or_default()
}

/// One page of `lines`, with buttons that give `command` for its neighbours.
pub fn paged(title: Text, lines: &[Text], page: usize, command: &Command) -> Message {
    page_of(title, on_page(lines, page), lines.len(), page, command)
}

/// The same, where only the lines of that page have been written, out of `total`.
pub fn page_of(
    mut title: Text,
    shown: &[Text],
    total: usize,
    page: usize,
    command: &Command,
) -> Message {
    let pages = total.div_ceil(LINES_A_PAGE).max(1);
    let page = page.min(pages - 1);
    if pages > 1 {
        title = text!("page-of", title, page = page + 1, pages);
    }
    let buttons = page_buttons(page, pages, |page| command.clone().with(&PAGE, page));
    Message::new(Text::lines([&[title], shown].concat())).with_buttons(buttons)
}

pub fn page_buttons(page: usize, pages: usize, turn_to: impl Fn(usize) -> Command) -> Vec<Button> {
    let back = page
        .checked_sub(1)
        .map(|page| turn_to(page).button(text!("button-back")));
    let next = (page + 1 < pages).then(|| turn_to(page + 1).button(text!("button-next")).primary());
    back.into_iter().chain(next).collect()
}
