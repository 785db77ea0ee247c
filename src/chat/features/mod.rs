//! What people can ask for. Each command is defined in its feature's file, and listed here.

pub mod advice;
pub mod analysis;
pub mod answers;
pub mod challenges;
pub mod custom_boards;
pub mod daily_puzzle;
pub mod endings;
pub mod help;
pub mod learn;
pub mod lists;
pub mod menu;
pub mod offers;
pub mod open_board;
pub mod plans;
pub mod play;
pub mod play_from;
pub mod preferences;
mod prelude;
pub mod privacy;
pub mod puzzles;
pub mod ratings;
pub mod records;
pub mod review;
pub mod rivalry;
pub mod rules;
pub mod settings;
pub mod sharing;
pub mod tournaments;
pub mod trial;
pub mod views;

use super::command::Catalogue;

/// In the order in which `/help` lists them.
pub static COMMANDS: Catalogue = Catalogue {
    groups: &["game", "tournament", "me", "settings"],
    commands: &[
        &challenges::CHALLENGE,
        &answers::ACCEPT,
        &answers::DECLINE,
        &play::MOVE,
        &play::PLAY,
        &play::PAD,
        &play::CHOOSE,
        &play::CONFIRM,
        &play::FORM,
        &trial::TRY,
        &plans::PLAN,
        &plans::CLEAR,
        &play::SWAP,
        &endings::RESIGN,
        &advice::HINT,
        &views::BOARD,
        &views::LOOK,
        &views::POST,
        &open_board::OPEN,
        &analysis::ANALYSE,
        &analysis::SHOW,
        &analysis::PAD,
        &analysis::TYPE,
        &analysis::BEST,
        &analysis::POST,
        &analysis::LOOK,
        &analysis::EXPORT,
        &play_from::IN_GAME,
        &play_from::IN_LINE,
        &play_from::START,
        &views::REPLAY,
        &records::EXPORT,
        &lists::GAMES,
        &menu::MENU,
        &ratings::LEADERBOARD,
        &ratings::POST_LEADERBOARD,
        &ratings::PROFILE,
        &ratings::POST_PROFILE,
        &puzzles::PUZZLE,
        &puzzles::ANSWER,
        &puzzles::START,
        &puzzles::PAD,
        &puzzles::HINT,
        &puzzles::GIVE_UP,
        &puzzles::ANALYSE,
        &learn::LEARN,
        &learn::LESSON,
        &rules::RULES,
        &help::HELP,
        &help::ALL_COMMANDS,
        &help::ALL_BOARDS,
        &offers::UNDO,
        &offers::PAUSE,
        &offers::RESUME,
        &answers::WITHDRAW,
        &endings::ABORT,
        &offers::CALL_OFF,
        &challenges::REMATCH,
        &views::WHY,
        &review::REVIEW,
        &review::MOVE_BY_MOVE,
        &review::TRY_AGAIN,
        &records::MOVES,
        &sharing::SHARE,
        &endings::CANCEL,
        &tournaments::CREATE,
        &tournaments::JOIN,
        &tournaments::RETURN,
        &tournaments::STANDINGS,
        &tournaments::WITHDRAW,
        &tournaments::CHANGE,
        &tournaments::START,
        &tournaments::REMOVE,
        &tournaments::CONFIRM_REMOVAL,
        &tournaments::FINISH,
        &tournaments::CANCEL,
        &preferences::REMINDERS,
        &preferences::CONFIRM,
        &privacy::DELETE,
        &privacy::CONFIRM_DELETE,
        &settings::SHOW,
        &settings::DEFAULTS,
        &settings::OLD_BOARDS,
        &settings::SET_LANGUAGE,
        &settings::CHANNEL,
        &settings::ALL_CHANNELS,
        &daily_puzzle::SET,
        &custom_boards::ADD,
        &custom_boards::REMOVE,
        &ratings::HIDE_PLAYER,
    ],
};
