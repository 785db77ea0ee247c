//! `crosscap gtp`.

use crate::run::{crosscap, utf_16};

fn answers(flags: &[&str], commands: &(impl AsRef<[u8]> + ?Sized)) -> Vec<String> {
    let run = crosscap(&[&["gtp"], flags].concat(), commands);
    assert!(run.succeeded, "{}", run.stderr);
    let answers = run.stdout.split_terminator("\n\n");
    answers.map(|answer| answer.trim_end().to_owned()).collect()
}

const QUICK: [&str; 4] = ["--simulations", "200", "--seed", "1"];

#[test]
fn it_answers_what_hexgui_sends_on_connecting() {
    let commands = "name\nhexgui-analyze_commands\nboardsize 11 11\nclear_board\n\
                    play black f6\ngenmove white\nshowboard\nundo\nundo\nundo\nquit\nname\n";
    let answers = answers(&["--threads", "2", "--move-time", "10ms"], commands);
    assert_eq!(answers[0], "= Crosscap");
    assert_eq!(answers[2..5], ["=", "=", "="]);
    assert!(crosscap::board::looks_like_cell(&answers[5][2..]));
    assert!(answers[6].lines().count() > 11);
    assert_eq!(answers[7..], ["=", "=", "? cannot undo", "="]);
}

#[test]
fn it_echoes_ids_skips_comments_and_knows_all_that_it_lists() {
    let commands =
        "\u{feff}7 protocol_version\r\n\r\n# a comment\r\n8\tKOMI 6 # Go\r\nlist_commands";
    let first = answers(&QUICK, commands);
    assert_eq!(first[..2], ["=7 2", "?8 unknown command"]);
    for name in first[2][2..].lines() {
        let second = answers(
            &QUICK,
            &format!("boardsize 3\nknown_command {name}\n{name}"),
        );
        assert_eq!(second[1], "= true");
        assert_ne!(second[2], "? unknown command");
    }
}

#[test]
fn a_board_can_be_set_up_out_of_turn() {
    let commands =
        "boardsize 3\nplay w a1\nplay w b1\ngenmove b\nundo\ngenmove w\nfinal_score\ngenmove b";
    let answers = answers(&QUICK, commands);
    assert_eq!(answers[3..], ["= c1", "=", "= c1", "= W+", "= resign"]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (command, refusal) in [
        ("play w f6", "? illegal move: f6 is already taken by Red."),
        ("play w z99", "? illegal move: "),
        (
            "play b swap-sides",
            "? illegal move: Only the second player",
        ),
        ("play green a1", "? syntax error: the colour"),
        ("play w", "? syntax error: wrong number"),
        ("boardsize 9 11", "? unacceptable size"),
        ("boardsize 40", "? unacceptable size"),
        ("final_score", "? cannot score"),
        ("time_settings nan 0 0", "? syntax error: a time"),
        ("time_left b 1 -1", "? syntax error: the stones"),
    ] {
        let answers = answers(&QUICK, &format!("play b f6\n{command}"));
        assert!(answers[1].starts_with(refusal), "{answers:?}");
    }
}

fn with_swap(commands: &str) -> Vec<String> {
    answers(&[&QUICK[..], &["--allow-swap"]].concat(), commands)
}

#[test]
fn it_swaps_only_when_the_flag_allows_it_and_in_the_words_of_its_peer() {
    let commands = "boardsize 3\nplay b b2\ngenmove w\nundo\nplay b b2";
    assert!(!answers(&QUICK, commands)[2].contains("swap"));
    // To benzene the swap is a step, so one `undo` leaves the stone.
    let benzene = with_swap(commands);
    assert_eq!(benzene[2..4], ["= swap-pieces", "="]);
    assert!(benzene[4].contains("already taken"));
    let hexgui = with_swap(&format!("hexgui-analyze_commands\n{commands}"));
    assert_eq!(hexgui[3..], ["= swap-sides", "=", "="]);
    let best = with_swap("boardsize 3\nplay b b2\ncrosscap-best-moves");
    assert!(best[2].starts_with("= b2 swap:"), "{best:?}");
}

#[test]
fn it_does_not_swap_back_when_hexgui_has_hidden_a_swap() {
    // Every opening on this board wins, so it would swap any but its own.
    let flags = [&QUICK[..], &["--allow-swap", "--board", "icosa-1"]].concat();
    let own = answers(&flags, "genmove b\ngenmove w");
    assert!(crosscap::board::looks_like_cell(&own[1][2..]), "{own:?}");
    let next_game = format!("genmove b\nclear_board\nplay b {}\ngenmove w", &own[0][2..]);
    assert_eq!(answers(&flags, &next_game)[3], "= swap-pieces");
}

#[test]
fn a_stone_after_the_win_is_a_step_like_any_other() {
    let commands = "boardsize 2\nplay b a1\nplay w b1\nplay b a2\n\
                    play w b2\nfinal_score\nundo\nfinal_score\nplay w a1\nundo\nfinal_score";
    let answers = answers(&QUICK, commands);
    assert_eq!(answers[4..8], ["=", "= B+", "=", "= B+"]);
    assert!(answers[8].contains("already taken"));
    assert_eq!(answers[9..], ["=", "? cannot score"]);
}

/// Without the clock, none of these searches would end.
#[test]
fn a_clock_cuts_any_budget_short() {
    for budget in [["--move-time", "10h"], ["--simulations", "4000000000"]] {
        for clock in [
            "time_settings 10 0 0\ntime_left b 1 0",
            "time_settings 0 1 5\nclear_board",
            "time_left b 0.5\ntime_left w -1 0",
        ] {
            let flags = [&budget[..], &["--memory", "100000", "--allow-swap"]].concat();
            let answers = answers(&flags, &format!("{clock}\ngenmove b"));
            assert_eq!(answers[..2], ["=", "="]);
            assert!(crosscap::board::looks_like_cell(&answers[2][2..]));
        }
    }
}

#[test]
fn it_plays_a_whole_game_on_a_twisted_board() {
    let commands = "genmove b\ngenmove w\n".repeat(48) + "final_score";
    let answers = answers(&["--board", "klein", "--simulations", "10"], &commands);
    assert!(["= B+", "= W+"].contains(&answers[96].as_str()));
}

#[test]
fn benzenes_swap_pieces_is_a_swap_of_sides() {
    let moves = "play b b1\nplay w swap-pieces\nplay w a1\nplay b b2\nplay w a2\nplay b b3\n";
    let script = format!("boardsize 3\n{moves}final_score\n");
    let clean = answers(&QUICK, &script);
    assert_eq!(clean, [&["="; 7][..], &["= B+"]].concat());
    assert_eq!(answers(&QUICK, &utf_16(&script)), clean);
}

#[test]
fn an_interrupt_ends_a_search_with_a_move() {
    for engine in ["network", "playouts"] {
        let flags = [
            "--engine",
            engine,
            "--move-time",
            "1h",
            "--memory",
            "100000",
        ];
        let answers = answers(&flags, "genmove b\n# interrupt\nname");
        assert!(crosscap::board::looks_like_cell(&answers[0][2..]));
        assert_eq!(answers[1], "= Crosscap");
    }
}

#[test]
fn a_count_of_simulations_means_the_network_unless_playouts_are_named() {
    let game = |engine: &[&str]| {
        let flags = [
            &["--board", "hex-7", "--simulations", "20", "--seed", "1"],
            engine,
        ]
        .concat();
        answers(&flags, &"genmove b\ngenmove w\n".repeat(4))
    };
    assert_ne!(game(&[]), game(&["--engine", "playouts"]));
    assert_eq!(game(&[]), game(&["--engine", "network"]));
}

#[test]
fn each_analysis_command_that_it_lists_answers_in_its_kind() {
    let menu = &answers(&QUICK, "hexgui-analyze_commands")[0][2..];
    let setup = "boardsize 3\nplay b a1\nplay b a2\nplay w b3\nplay w c3\nparam_dfpn use_guifx 1\n";
    let mut kinds = Vec::new();
    for entry in menu.lines() {
        let [kind, _label, command] = Vec::from_iter(entry.split('/'))[..] else {
            panic!("HexGui cannot read {entry}");
        };
        for colour in ["black", "white"] {
            let script = format!("{setup}{}", command.replace("%m", colour));
            let answers = answers(&["--engine", "network", "--simulations", "200"], &script);
            assert_eq!(answers[5], "=");
            match kind {
                "pspairs" => {
                    assert!(answers[6].starts_with("= a3 wins"), "{answers:?}");
                    assert!(!answers[6].contains("loses"), "{answers:?}");
                }
                "string" => assert_eq!(answers[6], format!("= {colour}")),
                _ => assert_eq!(answers[6], "= a3"),
            }
        }
        kinds.push(kind);
    }
    assert_eq!(kinds, ["pspairs", "var", "string", "plist"]);
}

#[test]
fn an_interrupt_ends_the_solver() {
    let answers = answers(&QUICK, "dfpn-solve-state black\n# interrupt");
    assert_eq!(answers, ["? not solved in the time"]);
}

#[test]
fn loadsgf_loads_a_record_up_to_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("My Game.SGF");
    std::fs::write(
        &file,
        "(;SZ[3];B[b1];W[swap-pieces];B[c1];W[b2];B[a1];W[c2])",
    )
    .unwrap();
    let file = file.display();
    let script = format!(
        "loadsgf {file}\nfinal_score\nundo\ngenmove w\n\
         loadsgf \"{file}\" 3\nplay b c1\nplay b a2\nloadsgf {file} 0\nloadsgf absent.sgf\nboardsize 4"
    );
    let answers = answers(&QUICK, &script);
    assert_eq!(answers[..6], ["=", "= W+", "=", "= c2", "=", "="]);
    assert_eq!(answers[6], "? illegal move: a2 is already taken by Blue.");
    assert!(answers[7].starts_with("? cannot load file: moves are numbered from 1"));
    assert!(answers[8].starts_with("? cannot load file: cannot read absent.sgf"));
    assert_eq!(answers[9], "=");
}

#[test]
fn it_plays_a_level_of_the_ladder() {
    let game = |level, seed| {
        let flags = ["gtp", "--level", level, "--seed", seed, "--board", "klein"];
        crosscap(&flags, &"genmove b\ngenmove w\n".repeat(3))
    };
    assert_eq!(game("1", "1").stdout.matches("= ").count(), 6);
    assert_eq!(game("1", "1").stdout, game("beginner", "1").stdout);
    assert_ne!(game("1", "1").stdout, game("9", "1").stdout);
    assert!(game("13", "1").stderr.contains("from 1 to 12"));
}
