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
    assert!((mean - expected).abs() < 3.0 * error, "{figures}");
    assert!(error < 0.5, "{figures}");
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

#[test]
fn a_level_with_a_tour_is_filled_in_under_half_the_moves_of_that_tour() {
    let home = Home::new();
    let [best, tour] = ["best", "tour"]
        .map(|pilot| home.json(&format!("bench --level islands --games 2 --pilot {pilot} --json")));
    for figures in [&best, &tour] {
        assert_eq!((figures["wins"].as_u64(), figures["filled"].as_f64()), (Some(2), Some(1.0)));
    }
    let [best, tour] = [best, tour].map(|figures| figures["mean_steps"].as_f64().unwrap());
    assert!(2.0 * best < tour, "{best} against {tour}");
}

#[test]
fn filled_is_the_share_of_the_cells_that_are_left() {
    let home = Home::new();
    let figures = home.json("bench --grid 8x8 --obstacles 5 --games 1 --record-dir games --json");
    let result: serde_json::Value =
        serde_json::from_str(&home.result_of("games/1.replay")).unwrap();
    let held = (result["score"].as_f64().unwrap() + 3.0) / (64.0 - 5.0);
    assert!((figures["filled"].as_f64().unwrap() - held).abs() < 1e-12, "{figures} {result}");
}

#[test]
fn every_twist_can_be_measured_against_its_bound() {
    let home = Home::new();
    let switches = ["--accelerate", "--bonus", "--growing-walls", "--portals", "--poison"];
    for twist in switches.into_iter().chain(["--food 3", "--obstacles 4", "--rules battlesnake"]) {
        let figures = home.json(&format!("bench --grid 8x8 --games 3 {twist} --json"));
        let [filled, bound] = ["filled", "bound"].map(|name| figures[name].as_f64().unwrap());
        assert!(0.3 < filled, "{twist}: {figures}");
        assert!(filled <= bound, "{twist}: {figures}");
        assert!(bound <= 1.0, "{twist}: {figures}");
    }
}

#[test]
fn doors_and_gates_do_not_lower_the_bound() {
    let home = Home::new();
    for (key, door) in [('k', 'K'), ('p', 'P')] {
        let rooms = format!("#  @ #    #\n#   {key}{door}    #\n#    {door}    #\n#    #    #");
        let file = format!("pieces = keys, plates\nstart\n###########\n{rooms}\n###########\nend");
        home.write(home.file("rooms"), file);
        let figures = home.json("bench --level rooms --games 2 --json");
        let [filled, bound] = ["filled", "bound"].map(|name| figures[name].as_f64().unwrap());
        assert!(filled <= bound, "{door}: {figures}");
        assert!(bound == 1.0, "{door}: {figures}");
    }
}
