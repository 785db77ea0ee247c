use super::*;

/// Runs of 3, 6 and 9 games in one folder, so that each is a short round.
fn three_rounds(seed: u64, threads: usize, reopens: bool) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    let mut training = Training::open(folder.path(), seed, None).unwrap();
    for games in [3, 6, 9] {
        if reopens {
            training = Training::open(folder.path(), seed, None).unwrap();
        }
        pool.install(|| training.run_round(games)).unwrap();
    }
    let curve = fs::read_to_string(folder.path().join("curve.csv")).unwrap();
    assert!(curve.starts_with("games,positions,policy_loss,") && curve.lines().count() == 3);
    fs::read(folder.path().join("weights.bin")).unwrap()
}

#[test]
fn the_weights_depend_on_the_seed_and_not_on_threads_or_interruptions() {
    let unbroken = three_rounds(1, 1, false);
    assert!(unbroken == three_rounds(1, 3, true));
    assert!(unbroken != three_rounds(2, 1, false));
}

#[test]
fn a_new_network_learns_the_lessons_of_a_trained_one() {
    let (boards, mut rng) = (Boards::new().unwrap(), Rng::with_seed(1));
    let teacher = Model::trained();
    let games =
        [(); 2].map(|()| Game::play(&boards, boards.draw(50, &mut rng), teacher, rng.fork()));
    let mut learner = Learner::new(&Weights::random(&mut rng));
    let mut learn = |steps| learner.learn(&boards, &games, steps, 0.004, rng.fork());
    let (first, _, last) = (learn(2), learn(50), learn(8));

    // A loss cannot fall below the entropy of its targets, so only what is above that counts.
    let lessons = || games.iter().flat_map(|game| &game.lessons);
    let surprise = |share: f32| -share * share.max(1e-9).ln() / lessons().count() as f32;
    let shares = lessons().flat_map(|lesson| lesson.policy());
    let policy_floor = shares.map(|(_, share)| surprise(share)).sum();
    let chances = lessons().flat_map(|lesson| [lesson.chance, 1.0 - lesson.chance]);
    let value_floor = chances.map(surprise).sum();
    let assert_halved = |first: f32, last: f32, floor: f32| {
        assert!(
            last - floor < (first - floor) / 2.0,
            "{first} {last} {floor}"
        );
    };
    assert_halved(first.policy, last.policy, policy_floor);
    assert_halved(first.value, last.value, value_floor);
}
