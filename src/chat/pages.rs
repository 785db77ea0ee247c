//! Lists that are shown a page at a time.

use super::command::{Command, PAGE};
use super::message::{Button, Message};
use super::text::Text;

pub const LINES_A_PAGE: usize = 10;

/// One page of `lines`, with buttons that give `command` for its neighbours.
pub fn paged(mut title: Text, lines: &[Text], page: usize, command: &Command) -> Message {
    let pages = lines.len().div_ceil(LINES_A_PAGE).max(1);
    let page = page.min(pages - 1);
    if pages > 1 {
        title = text!(
            "{title} · page {page} of {pages}",
            title,
            page = page + 1,
            pages
        );
    }
    let shown = lines.chunks(LINES_A_PAGE).nth(page).unwrap_or_default();
    let buttons = page_buttons(page, pages, |page| command.clone().with(&PAGE, page));
    Message::new(Text::lines([&[title], shown].concat())).with_buttons(buttons)
}

pub fn page_buttons(page: usize, pages: usize, turn_to: impl Fn(usize) -> Command) -> Vec<Button> {
    let back = page.checked_sub(1).map(|page| turn_to(page).button("Back"));
    let next = (page + 1 < pages).then(|| turn_to(page + 1).button("Next").primary());
    back.into_iter().chain(next).collect()
}
