//! The results, as tables or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Map, Value, json};
use snake_core::text::printable;

use super::play::Plan;
use super::tally::{Death, Figures, Tally};

/// A heading, and what stands under it for a bot.
type Column = (&'static str, fn(&Figures) -> String);

const RESULTS: [Column; 6] = [
    ("wins", |bot| bot.wins.to_string()),
    ("losses", |bot| bot.losses.to_string()),
    ("draws", |bot| bot.draws.to_string()),
    ("win rate", |bot| format!("{:.1}%", 100.0 * bot.win_rate())),
    ("95% interval", |bot| {
        let (least, most) = bot.interval().into_inner();
        format!("{:.1}-{:.1}%", 100.0 * least, 100.0 * most)
    }),
    ("mean length", |bot| format!("{:.1}", bot.mean_length())),
];

const ANSWERS: [Column; 5] = [
    ("timeouts", |bot| bot.conduct.late.to_string()),
    ("invalid", |bot| bot.conduct.invalid.to_string()),
    ("breakdowns", |bot| bot.conduct.breakdowns.to_string()),
    ("mean time", |bot| time(bot.conduct.mean_time())),
    ("slowest", |bot| time(bot.conduct.mean_time().and(Some(bot.conduct.slowest)))),
];

pub fn print(plan: &Plan, tally: &Tally, out: &mut impl Write) -> io::Result<()> {
    let games = if tally.games == 1 { "game" } else { "games" };
    let (rules, size) = (plan.setup.ruleset(), plan.setup.size());
    writeln!(
        out,
        "{} {games} under {rules} rules on {size}, from seed {}",
        tally.games, plan.first_seed
    )?;
    if tally.stalled > 0 {
        writeln!(out, "{} called off as drawn, because no snake grew any more", tally.stalled)?;
    }
    if tally.games == 0 {
        return Ok(());
    }
    let column = |heading: &str, cell: &dyn Fn(&Figures) -> String| -> Vec<String> {
        [heading.to_owned()].into_iter().chain(tally.bots.iter().map(cell)).collect()
    };
    let listed = |(heading, cell): Column| column(heading, &cell);
    let deaths = |death: Death| column(death.word(), &|bot| bot.deaths(death).to_string());
    table("Results", &plan.labels, &RESULTS.map(listed), out)?;
    table("Deaths", &plan.labels, &Death::ALL.map(deaths), out)?;
    table("Answers", &plan.labels, &ANSWERS.map(listed), out)
}

/// Each column begins with its heading.
fn table(
    title: &str,
    labels: &[String],
    columns: &[Vec<String>],
    out: &mut impl Write,
) -> io::Result<()> {
    let width = |cells: &[String]| cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let names = labels.iter().map(|label| format!("  {}", printable(label)));
    let names: Vec<String> = [format!("{title:8}")].into_iter().chain(names).collect();
    writeln!(out)?;
    for (row, name) in names.iter().enumerate() {
        write!(out, "{name:<0$}", width(&names))?;
        for column in columns {
            write!(out, "  {:>1$}", column[row], width(column))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn time(time: Option<Duration>) -> String {
    time.map_or("-".to_owned(), |time| format!("{:.3} ms", milliseconds(time)))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// It holds no time, so that the same games always give the same text.
pub fn json(plan: &Plan, tally: &Tally) -> Value {
    let bot = |(name, bot): (&String, &Figures)| {
        let deaths = Death::ALL.map(|death| (death.word().to_owned(), bot.deaths(death).into()));
        json!({
            "name": name,
            "wins": bot.wins,
            "losses": bot.losses,
            "draws": bot.draws,
            "timeouts": bot.conduct.late,
            "invalid": bot.conduct.invalid,
            "breakdowns": bot.conduct.breakdowns,
            "mean_length": bot.mean_length(),
            "deaths": Map::from_iter(deaths),
        })
    };
    let bots: Vec<Value> = plan.labels.iter().zip(&tally.bots).map(bot).collect();
    json!({ "games": tally.games, "bots": bots })
}
