use crate::support::Home;

#[test]
fn the_results_do_not_depend_on_the_threads() {
    let home = Home::new();
    let [one, three] = [1, 3].map(|threads| {
        let mut figures = home
            .json(&format!("bench --grid 7x7 --length 1 --games 40 --json --threads {threads}"));
        assert!(figures["cpu_seconds"].take().is_f64());
        figures
    });
    assert_eq!(one, three);
    assert_eq!((one["games"].as_u64(), one["wins"].as_u64()), (Some(40), Some(40)));
}

#[test]
fn a_fixed_tour_takes_as_long_as_uniform_food_predicts() {
    let figures = Home::new().json("bench --grid 6x6 --length 1 --games 20000 --pilot TOUR --json");
    let expected = (36.0 * 37.0 / 2.0 - 1.0) / 2.0;
    let [mean, error] = ["mean_steps", "se_steps"].map(|name| figures[name].as_f64().unwrap());
    assert!((mean - expected).abs() < 3.0 * error && error < 0.5, "{figures}");
}

#[test]
fn recorded_games_are_the_games_that_were_counted() {
    let home = Home::new();
    let figures = home.json("bench --grid 6x6 --games 1 --seed 9 --record-dir games --json");
    let ticks = figures["mean_steps"].as_f64().unwrap();
    assert_eq!(
        home.result_of("games/9.replay"),
        format!(r#"{{"outcome":"won","ticks":{ticks},"score":33}}"#)
    );
}
