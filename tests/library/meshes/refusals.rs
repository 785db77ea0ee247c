//! Meshes that are no board.

use std::f64::consts::TAU;

use crosscap::board::Board;
use fastrand::Rng;
use glam::DVec3;

use super::solid::{Solid, grid};

#[track_caller]
fn assert_refused(obj: &str, expected: &str) {
    let message = Board::from_obj(obj.as_bytes()).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

fn changed(mut solid: Solid, change: impl FnOnce(&mut Solid)) -> String {
    change(&mut solid);
    solid.obj()
}

#[test]
fn bad_text_is_named_by_its_line() {
    for (obj, expected) in [
        ("", "no faces"),
        ("solid cube\nfacet normal 0 0 1", "no faces"),
        ("\r\nv 1 2", "Line 2: a vertex needs three"),
        ("v 1 2 NaN", "Line 1: a vertex needs three"),
        ("v 1 2 3\nf 1 1", "Line 2: a face needs three"),
        ("f 1 2 @everyone", "Line 1: a face needs three"),
        ("v 1 2 3\nf 1 1 0", "Line 2: there is no vertex 0."),
        ("v 1 2 3\nf 1 1 2", "Line 2: there is no vertex 2."),
        ("v 1 2 3\nf 1 1 -2", "Line 2: there is no vertex -2."),
        ("v 1 2 3\nf 1 1 1", "no extent"),
        ("v 1 2 3\nv 0 0 0\nf 1 2 1", "no extent"),
    ] {
        assert_refused(obj, expected);
    }
}

#[test]
fn a_fine_sphere_is_too_large_and_nothing_else() {
    // The second has vertices so close that joining them would bring it under the limit.
    for solid in [Solid::globe(128, 81), Solid::globe(600, 3)] {
        assert_refused(
            &solid.mapped(|at| (at * 1e6).round()).obj(),
            "too large: the limit is 600 cells",
        );
    }
}

#[test]
fn the_limits_are_exact() {
    let mut rng = Rng::with_seed(5);
    assert_eq!(
        Solid::globe(6, 200)
            .studded(2, &mut rng)
            .board()
            .cell_count(),
        600
    );
    assert_refused(
        &Solid::globe(6, 200).studded(3, &mut rng).obj(),
        "the limit is 600 cells",
    );
    let mut padded = Solid::cube(1).obj();
    padded += &"#".repeat(Board::MAX_OBJ_BYTES - padded.len());
    assert!(Board::from_obj(padded.as_bytes()).is_ok());
    assert_refused(&(padded + "#"), "the limit is 1 MB");
}

#[test]
fn only_a_closed_sphere_will_do() {
    let cube = || Solid::cube(2);
    let hole = changed(cube(), |cube| _ = cube.faces.remove(0));
    assert_refused(&hole, "open: the edge from vertex 1 to vertex 2");
    let twice = changed(cube(), |cube| cube.faces.push(cube.faces[0].clone()));
    assert_refused(
        &twice,
        "more than two faces meet at the edge from vertex 1 to vertex 2",
    );
    let crossed = changed(cube(), |cube| cube.faces[0].insert(2, 0));
    assert_refused(&crossed, "passes through vertex 1 twice");
    let beside = |shift: f64| {
        let other = cube().mapped(|at| at + shift);
        Solid::joined(cube().polygons().chain(other.polygons())).obj()
    };
    assert_refused(&beside(5.0), "no edges lead from vertex 1 to vertex 27");
    assert_refused(&beside(2.0), "two sheets of it touch at vertex 9");
    let torus = Solid::joined(grid(8, 6, |u, v| {
        let (z, radius) = (TAU * v).sin_cos();
        (DVec3::new((TAU * u).cos(), (TAU * u).sin(), 0.0) * (3.0 + radius)).with_z(z)
    }));
    assert_refused(
        &torus.obj(),
        "Its 48 vertices, less 96 edges, plus 48 faces",
    );
}

#[test]
fn vertices_and_edges_must_have_opposites() {
    let bulge = changed(Solid::cube(3), |cube| cube.points[6] *= 1.1);
    assert_refused(
        &bulge,
        "vertex 25 has no antipode. The nearest is vertex 7,",
    );
    assert_refused(&Solid::globe(5, 4).obj(), "has no antipode");
    let diagonal = changed(Solid::cube(3), |cube| {
        cube.faces[0] = vec![0, 1, 2];
        cube.faces.push(vec![0, 2, 3]);
    });
    assert_refused(
        &diagonal,
        "the edge from vertex 1 to vertex 3 (line 57) has no opposite",
    );
}

#[test]
fn cells_must_be_polygons_that_touch_once() {
    let octahedron = Solid::globe(4, 2);
    assert_refused(&octahedron.obj(), "vertex 1 touches both vertex");
    let pillow = "v 1 0 0\nv 0 1 0\nv -1 0 0\nv 0 -1 0\nf 1 2 3 4\nf 4 3 2 1";
    assert_refused(
        pillow,
        "line 5 holds both vertex 1 and its antipode, vertex 3",
    );
    let halve = |polygon: Vec<DVec3>| {
        let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
        sides.flat_map(|(&a, &b)| [a, a.midpoint(b)]).collect()
    };
    let beaded = Solid::joined(Solid::cube(1).polygons().map(halve));
    assert_refused(&beaded.obj(), "Vertex 2 has only two edges");
}

#[test]
fn a_damaged_file_is_refused_or_reads_back() {
    const WORDS: [&str; 12] = [
        "",
        "\n",
        "\nf",
        "\nv",
        "\\\n",
        "#",
        "0",
        "1",
        "2",
        "-3",
        "1e308",
        "-9223372036854775808",
    ];
    let mut rng = Rng::with_seed(4);
    let samples = [Solid::cube(1), Solid::cube(2), Solid::globe(6, 3)].map(|solid| solid.obj());
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(10_000) {
        let mut words: Vec<&str> = sample.split(' ').collect();
        for _ in 0..rng.usize(1..4) {
            let (a, b) = (rng.usize(..words.len()), rng.usize(..words.len()));
            match rng.usize(..3) {
                0 => words.swap(a, b),
                1 => words[a] = WORDS[b % WORDS.len()],
                _ => words.insert(a, WORDS[b % WORDS.len()]),
            }
        }
        if let Ok(board) = Board::from_obj(words.join(" ").as_bytes()) {
            let copy = Board::from_obj(board.obj().unwrap().as_bytes()).unwrap();
            assert_eq!(copy.id(), board.id());
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
