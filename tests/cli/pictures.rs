//! `crosscap boards` and `crosscap render`.

use std::fs;

use serde_json::Value;

use crate::run::crosscap;

#[test]
fn boards_lists_every_family_with_its_default() {
    let run = crosscap(&["boards"], "");
    for id in [
        "icosa-4",
        "projex-7",
        "triangle-15",
        "klein-12",
        "portal-11",
        "hex-11",
        "Mark Steere",
    ] {
        assert!(run.stdout.contains(id), "{}", run.stdout);
    }
}

#[test]
fn boards_as_json_equal_the_reference() {
    let parse = |text: &str| {
        text.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    let reference = parse(include_str!("../data/boards.jsonl"));
    let ids = reference.iter().map(|board| board["id"].as_str().unwrap());
    let args: Vec<&str> = ["boards", "--json"].into_iter().chain(ids).collect();
    assert!(parse(&crosscap(&args, "").stdout) == reference);
}

#[test]
fn each_writes_the_same_pictures_as_output() {
    let folder = tempfile::tempdir().unwrap();
    let (file, each) = (
        folder.path().join("board.png"),
        folder.path().join("new/moves"),
    );
    for (flag, path) in [("--output", &file), ("--each", &each)] {
        let run = crosscap(
            &[
                "render",
                "--board",
                "icosa",
                flag,
                path.to_str().unwrap(),
                "a1",
                "swap",
                "G11",
            ],
            "",
        );
        assert!(run.succeeded, "{}", run.stderr);
    }
    assert_eq!(fs::read_dir(&each).unwrap().count(), 3);
    assert!(fs::read(each.join("003.png")).unwrap() == fs::read(file).unwrap());
}

#[test]
fn a_refused_render_names_the_cause() {
    for (args, cause) in [
        ("render --board icosa a1", "--output"),
        ("render --board icosa-9 --output x.png", "1 to 8"),
        ("render --board klein --output x.png f5", "in the window"),
        (
            "render --board hex --output no/such/folder.png",
            "cannot write",
        ),
        (
            "render --board hex --view globe --output x.png",
            "Projective Hex",
        ),
        ("render --board hex --view replay --output x.png a1", ".gif"),
        (
            "render --board icosa --centre z9 --output x.png",
            "no such cell",
        ),
        ("render --board icosa --each moves", "there are none"),
    ] {
        let run = crosscap(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(
            !run.succeeded && run.stderr.contains(cause),
            "{args}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_view_is_written_in_its_own_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, option, value, signature) in [
        ("a.GIF", "--view", "replay", &b"GIF89a"[..]),
        ("b.png", "--centre", "B2", b"\x89PNG"),
    ] {
        let file = folder.path().join(name);
        let run = crosscap(
            &[
                "render",
                "--board",
                "icosa-1",
                option,
                value,
                "-o",
                file.to_str().unwrap(),
                "a1",
            ],
            "",
        );
        assert!(run.succeeded, "{}", run.stderr);
        assert!(fs::read(file).unwrap().starts_with(signature));
    }
}
