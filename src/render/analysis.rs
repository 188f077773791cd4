//! What `solve`, `hint`, `review` and `odds` found.

use super::Style::{self, Bad, Command, Faint, Food, Good, Heading};
use super::chart::Chart;
use super::words::{ant, bar, columns, count, grouped, padded, range, roll_call};
use super::{Page, Part, put, quoted, row, say, script};
use crate::game::ants::review::{BadRecruit, Career, Decision, Review};
use crate::game::ants::solver::{Limit, Solution};
use crate::game::ants::{AntKind, Game, Phase, Rules};
use crate::game::orcs::odds::Odds;
use crate::game::orcs::{self, Outcome, Side};

/// The commands that play a solution, grouped by round.
pub fn line(game: &Game, solution: &Solution) -> Vec<Vec<String>> {
    let under_way =
        (game.phase() == Phase::Invasion && solution.score.is_some()).then(|| vec!["run".to_owned()]);
    let round = |recruits: &Vec<AntKind>| {
        [script::recruit(game.rules(), recruits), vec!["done".into(), "run".into()]].concat()
    };
    under_way.into_iter().chain(solution.rounds.iter().map(round)).collect()
}

pub fn solution(page: &mut Page, game: &Game, solution: &Solution) {
    prospect(page, solution);
    commands(page, game, solution);
}

pub fn commands(page: &mut Page, game: &Game, solution: &Solution) {
    for (round, commands) in (game.round()..).zip(line(game, solution)) {
        say!(page, "  Round {round}: {}", Command.of(commands.join("; ")));
    }
}

pub fn prospect(page: &mut Page, solution: &Solution) {
    let bound = solution.bound.unwrap_or(0);
    if !solution.exact {
        say!(
            page,
            "The search {}, so this result is {}.",
            why_stopped(solution.stopped_by),
            Bad.of("not exact")
        );
    }
    match (solution.score, solution.exact) {
        (Some(score), true) => {
            say!(page, "The best possible score from here is {}.", Food.of(score))
        }
        (None, true) => say!(page, "{}", Bad.of("There is no way to win from here.")),
        (Some(score), false) => {
            say!(page, "The best score found is {}. No plan can score more than {bound}.", Food.of(score));
        }
        (None, false) => {
            say!(page, "It found no way to win. If there is one, it scores at most {bound}.");
        }
    }
}

/// The same, after the solution has been played.
pub fn played(page: &mut Page, solution: &Solution) {
    if solution.exact {
        say!(page, "No other commands in their place would give a higher score.");
    } else {
        prospect(page, solution);
    }
}

pub fn why_stopped(limit: Option<Limit>) -> &'static str {
    match limit {
        Some(Limit::Time) => "ran out of time",
        Some(Limit::Memory) => "ran out of memory",
        Some(Limit::Interrupt) | None => "was stopped early",
    }
}

/// The next command of a solution, and the reason for it.
pub fn next_step(game: &Game, solution: &Solution) -> Option<(String, String)> {
    let next = solution.rounds.first().and_then(|recruits| recruits.first());
    let untouched = game.phase() == Phase::Recruit && game.round() == 1 && game.colony().len() == 0;
    let (command, reason) = match (game.phase(), solution.score, next) {
        (Phase::Won, ..) => ("review", "You have won. That command shows if you could have scored more."),
        (_, None, _) if untouched || !solution.exact => return None,
        (_, None, _) => ("undo", "To win, you must change an earlier move. `review` shows which one."),
        (Phase::Recruit, _, Some(kind)) => {
            return Some((
                format!("recruit {}", game.rules()[*kind].name),
                career(&Career::of_next_recruit(game, solution)),
            ));
        }
        (Phase::Recruit, _, None) => {
            ("done", "Your ants can beat this horde, and more ants would not improve your score.")
        }
        _ => ("run", "There is nothing to choose until the invasion ends."),
    };
    Some((command.to_owned(), reason.to_owned()))
}

fn career(career: &Career) -> String {
    let Some(round) = career.first_round else {
        return "This ant never fights, but it helps while it waits in the colony.".to_owned();
    };
    let (fights, fate) = (count(career.fights, "fight"), if career.dies { "dies" } else { "survives" });
    let (kills, gain) = match career.kills {
        0 => ("no zombie".to_owned(), String::new()),
        kills => (count(kills, "zombie").to_string(), format!(" You earn {} food.", career.food)),
    };
    format!(
        "In the best plan, this ant has {fights}, starting in round {round}. It kills {kills} and {fate}.{gain}"
    )
}

/// Unless it `tells`, it shows where the points went and leaves the player to find out why.
pub fn review(page: &mut Page, game: &Game, review: &Review, tells: bool) {
    match review.best {
        Some(best) if review.exact => say!(page, "Perfect play scores {}.", Food.of(best)),
        Some(best) => {
            say!(page, "The best plan found scores {}. There may be a better one.", Food.of(best))
        }
        None if review.exact => {
            return say!(page, "There is no way to win this game, so you made no mistake.");
        }
        None => {
            let why = why_stopped(review.stopped_by);
            return say!(page, "The search {why} before it found a way to win this game.");
        }
    }
    for (round, decision) in (1..).zip(&review.rounds).filter(|(_, decision)| decision.before.is_some()) {
        let recruits = roll_call(
            Style::Ant,
            decision.recruits.iter().map(|&kind| game.rules()[kind].name.as_str()),
            decision.recruits.len(),
        );
        say!(page, "{}: you recruited {recruits}.", Heading.of(format_args!("Round {round}")));
        verdict(page, decision);
        if tells && decision.loses_points() {
            remedy(page, game.rules(), decision);
        }
    }
    if let (Some(score), Some(best)) = (game.score(), review.best) {
        say!(page, "You scored {} of {}{best}.", Food.of(score), if review.exact { "" } else { "at least " });
    }
    if !review.exact {
        say!(
            page,
            "A search {}, so these numbers are {}.",
            why_stopped(review.stopped_by),
            Bad.of("not exact")
        );
    }
    if !tells && review.rounds.iter().any(|decision| decision.loses_points()) {
        say!(
            page,
            "Can you find your mistake? Type {} again to see it, and a better plan.",
            quoted("review")
        );
    }
}

fn verdict(page: &mut Page, decision: &Decision) {
    if !decision.proved {
        say!(page, "  The search did not finish, so this may be wrong:");
    }
    match (decision.before.unwrap_or(0), decision.after) {
        (before, Some(after)) if after == before => {
            let praise = if decision.proved { "Perfect:" } else { "No loss:" };
            say!(page, "  {} you can still score {after}.", Good.of(praise));
        }
        (before, Some(after)) => {
            say!(
                page,
                "  {} your best possible score fell from {before} to {after}.",
                Bad.of(format_args!("Lost {}:", count(before - after, "point")))
            );
        }
        (before, None) => {
            say!(
                page,
                "  {} Before it, you could still score {before}.",
                Bad.of("This choice lost the game.")
            )
        }
    }
}

fn remedy(page: &mut Page, rules: &Rules, decision: &Decision) {
    match decision.slip {
        Some(BadRecruit { recruit, ant: Some(kind) }) => {
            say!(
                page,
                "  The mistake began when you bought the {} (ant {recruit} of this round).",
                ant(rules, kind)
            )
        }
        Some(_) => say!(page, "  The mistake was to stop recruiting too soon."),
        None => {}
    }
    let better = [script::recruit(rules, &decision.better), vec!["done".into()]].concat().join("; ");
    say!(page, "  Better: {}", quoted(&better));
}

pub fn odds(page: &mut Page, rules: &orcs::Rules, odds: &Odds) {
    page.chart = Some(Chart::new(rules, odds).into());
    page.part(Part::Chart, |page| bars(page, rules, odds));
}

fn bars(page: &mut Page, rules: &orcs::Rules, odds: &Odds) {
    let (battles, narrow) = (odds.battles(), page.is_narrow());
    let width =
        Outcome::ALL.map(|outcome| columns(rules.outcome_name(outcome))).into_iter().fold(0, usize::max);
    let cells = if narrow { 6 } else { 45_usize.saturating_sub(width).max(6) };
    say!(page, "{}", Heading.of(format_args!("Outcomes of {}", count(battles, "battle"))));
    for (outcome, style) in Outcome::ALL.into_iter().zip([Style::Orc, Style::Dwarf, Food, Command]) {
        let ([low, high], share) =
            (odds.interval(outcome).map(|end| 100.0 * end), 100.0 * odds.share(outcome));
        put!(
            page,
            "  {} {} ",
            padded(Style::Plain, rules.outcome_name(outcome), width),
            bar(style, odds.count(outcome), battles, cells)
        );
        if narrow {
            row!(page, "{share:5.1}% {}", Faint.of(format_args!("{low:.1}–{high:.1}")));
        } else {
            row!(page, "{share:6.2}%  {}", Faint.of(format_args!("{low:.2} to {high:.2}")));
        }
    }
    let certainty = if rules.has_chance() {
        "These are estimates. Each true chance is very probably (95%) between the last two numbers in its row."
    } else {
        "Nothing is random in this game, so every battle ends in the same way."
    };
    say!(page, "{}", Faint.of(certainty));
    let [orcs, dwarves] = Side::BOTH.map(|side| odds.mean_survivors(side));
    page.gap();
    say!(
        page,
        "{}: {orcs:.2} {} and {dwarves:.2} {}, on average.",
        Heading.of("Survivors"),
        rules.orcs.plural,
        rules.dwarves.plural
    );
    page.gap();
    lengths(page, odds, cells);
}

fn lengths(page: &mut Page, odds: &Odds, cells: usize) {
    const ROWS: usize = 10;
    let shortest = odds.lengths.iter().take_while(|&&battles| battles == 0).count();
    let span = (odds.lengths.len() - shortest).div_ceil(ROWS).max(1);
    let bins: Vec<u64> = odds.lengths[shortest..].chunks(span).map(|bin| bin.iter().sum()).collect();
    let tallest = bins.iter().copied().max().unwrap_or(0);
    row!(page, "{}", Heading.of("Turns until the end"));
    for (first, &battles) in (shortest..).step_by(span).zip(&bins) {
        let turns = range(first, first + span - 1);
        row!(page, "  {turns:>9} {} {}", bar(Style::Plain, battles, tallest, cells), grouped(battles));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{WIDTH, terminal};

    #[test]
    fn a_review_calls_nothing_perfect_that_it_has_not_proved() {
        let mut session = crate::Session::new();
        session.run("recruit fire").unwrap();
        let game = session.state().ants().unwrap();
        let log = [crate::game::ants::Event::Recruited { ant: AntKind::Fire, cost: 15, food: 85 }];
        for exact in [true, false] {
            let found = |_: &Game| Solution {
                score: Some(200),
                exact,
                bound: Some(300),
                rounds: Vec::new(),
                stopped_by: None,
            };
            let mut page = Page::new(WIDTH);
            review(&mut page, game, &Review::of(game, log.into_iter(), found), true);
            assert_eq!(terminal::plain(&page).matches("Perfect").count(), if exact { 2 } else { 0 });
        }
    }
}
