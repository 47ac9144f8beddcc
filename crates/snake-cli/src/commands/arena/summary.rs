//! The results, as tables or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};
use snake_core::text::printable;

use super::comparison::Comparison;
use super::killer::Killer;
use super::play::ArenaPlan;
use super::tally::{ArenaTally, BotTotals};

/// A heading, and what stands under it for a bot.
type Column = (&'static str, fn(&BotTotals) -> String);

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
    ("timeouts", |bot| bot.stats.late.to_string()),
    ("invalid", |bot| bot.stats.invalid.to_string()),
    ("breakdowns", |bot| bot.stats.breakdowns.to_string()),
    ("mean time", |bot| time(bot.stats.mean_time())),
    ("slowest", |bot| time(slowest(bot))),
];

pub fn print(plan: &ArenaPlan, tally: &ArenaTally, out: &mut impl Write) -> io::Result<()> {
    let games = if tally.games == 1 { "game" } else { "games" };
    let (rules, size) = (plan.setup.ruleset(), plan.setup.size());
    let paired = if plan.games_a_seed > 1 { ", each seed from every side" } else { "" };
    writeln!(
        out,
        "{} {games} under {rules} rules on {size}, from seed {}{paired}",
        tally.games, plan.first_seed
    )?;
    if tally.stalled > 0 {
        writeln!(out, "{} called off as drawn, because no snake grew any more", tally.stalled)?;
    }
    if tally.games == 0 {
        return Ok(());
    }
    let column = |heading: &str, cell: &dyn Fn(&BotTotals) -> String| -> Vec<String> {
        [heading.to_owned()].into_iter().chain(tally.bots.iter().map(cell)).collect()
    };
    let listed = |(heading, cell): Column| column(heading, &cell);
    let deaths = |killer: Killer| column(killer.heading(), &|bot| bot.deaths(killer).to_string());
    let has_killed = |killer| tally.bots.iter().any(|bot| bot.deaths(killer) > 0);
    let killers = Killer::ALL.into_iter().filter(|&it| it.is_usual() || has_killed(it));
    table("Results", &plan.labels, &RESULTS.map(listed), out)?;
    if let [first, second, ..] = &plan.labels[..] {
        writeln!(
            out,
            "\n{}",
            conclusion([first, second].map(|it| printable(it)), &tally.comparison)
        )?;
    }
    table("Deaths", &plan.labels, &Vec::from_iter(killers.map(deaths)), out)?;
    table("Answers", &plan.labels, &ANSWERS.map(listed), out)
}

fn conclusion(names: [String; 2], comparison: &Comparison) -> String {
    let p = comparison.p_value();
    let p = if p < 0.001 { "p < 0.001".to_owned() } else { format!("p = {p:.3}") };
    let leader = usize::from(comparison.ahead[1] > comparison.ahead[0]);
    let [(first, ahead), (second, behind)] =
        [leader, 1 - leader].map(|it| (&names[it], comparison.ahead[it]));
    let verdict =
        if comparison.better().is_some() { "is more than chance" } else { "may be chance" };
    format!("Seeds won: {first} {ahead}, {second} {behind}. The difference {verdict} ({p}).")
}

fn slowest(bot: &BotTotals) -> Option<Duration> {
    (bot.stats.mean_time().is_some() || bot.stats.late > 0).then_some(bot.stats.slowest)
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

/// But for the times, the same games always give the same text.
pub fn json(plan: &ArenaPlan, tally: &ArenaTally) -> Value {
    let bot = |(name, bot): (&String, &BotTotals)| {
        let [wall, itself, body, head, starved, hazard, edge, skin, door, gate, patrol] =
            Killer::ALL.map(|killer| bot.deaths(killer));
        let walls = wall + edge + skin + door + gate + patrol;
        json!({
            "name": name,
            "wins": bot.wins,
            "losses": bot.losses,
            "draws": bot.draws,
            "timeouts": bot.stats.late,
            "invalid": bot.stats.invalid,
            "breakdowns": bot.stats.breakdowns,
            "mean_length": bot.mean_length(),
            "deaths": {
                "wall": walls, "self": itself, "snake": body + head, "starved": starved, "hazard": hazard,
            },
            "wall_deaths": {
                "wall": wall, "edge": edge, "skin": skin, "door": door, "gate": gate, "patrol": patrol,
            },
            "snake_deaths": {"body": body, "head_to_head": head},
            "interval": bot.interval().into_inner(),
            "mean_ms": bot.stats.mean_time().map(milliseconds),
            "slowest_ms": slowest(bot).map(milliseconds),
        })
    };
    let bots: Vec<Value> = plan.labels.iter().zip(&tally.bots).map(bot).collect();
    let row = |(&game, &(winner, turns))| json!({"seed": plan.seed(game), "winner": winner, "turns": turns});
    let results: Vec<Value> = tally.rows.iter().map(row).collect();
    let it = &tally.comparison;
    let comparison = json!({"seeds_won": it.ahead, "p_value": it.p_value(), "better": it.better()});
    let comparison = (bots.len() > 1).then_some(comparison);
    json!({"games": tally.games, "bots": bots, "comparison": comparison, "results": results})
}
