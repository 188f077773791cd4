//! What is said of a puzzle: its opening, its verdict, its hints and the list of bests.

use super::scores::{PuzzleId, Score, Scores};
use crate::game::ants::Game;
use crate::language::Level;
use crate::render::Style::{Bad, Faint, Food, Good, Heading};
use crate::render::words::{ant, count, listed};
use crate::render::{Page, Part, Prose, kinds, queues, quoted, say, script};
use crate::teach::puzzles::generator::Puzzle;

/// The hints that come before the best line itself.
pub const SMALL_HINTS: usize = 3;

pub fn opening(page: &mut Page, score: Score, game: &Game, guides: bool) {
    let PuzzleId { level, number } = score.id;
    let title = format_args!("Puzzle {} {number}", level.name());
    let best = score.best.map_or(String::new(), |best| format!(" Your best is {best}."));
    page.part(Part::Briefing, |page| {
        say!(
            page,
            "{}: you start with {} food. The goal is to end with {}.{best}",
            Heading.of(title),
            Food.of(game.campaign().food),
            Food.of(score.par)
        );
    });
    let hordes = game.campaign().hordes.iter().flat_map(|horde| horde.zombies(game.rules()));
    let zombies = kinds::in_order(hordes);
    if guides {
        kinds::shop(page, game);
    }
    page.part(Part::Briefing, |page| {
        queues::campaign(page, game);
        if guides {
            page.fit(
                |page| kinds::zombie_table(page, game.rules(), zombies.iter().copied()),
                |page| kinds::zombie_numbers(page, game.rules(), &zombies),
            );
        }
    });
}

/// `before` is the player's best until now.
pub fn verdict(page: &mut Page, puzzle: &Puzzle, score: Option<u32>, before: Option<u32>) {
    let par = Food.of(puzzle.par);
    page.part(Part::Verdict { is_good: score >= Some(puzzle.par) }, |page| match score {
        None => say!(page, "It is possible to win this puzzle, with a score of {par}."),
        Some(score) if score >= puzzle.par => {
            let key = ant(&puzzle.campaign.rules, puzzle.idea.key);
            say!(
                page,
                "{} {par} is the best possible score, and it needs the {key}.",
                Good.of("✓ Goal reached.")
            );
        }
        Some(score) => {
            let remark = match before {
                Some(best) if best > score => format!("Your best is {best}."),
                Some(best) if best < score => "That is your best so far.".to_owned(),
                _ if score == puzzle.tempting.score => "A simple plan gives this score, but there is a \
                    better one."
                    .to_owned(),
                _ => String::new(),
            };
            say!(
                page,
                "The goal is {par}, so you need {}. {remark}",
                Bad.of(format_args!("{} more", puzzle.par - score))
            );
        }
    });
}

pub fn autoplayed(page: &mut Page) {
    say!(page, "{}", Prose("`autoplay` chose these moves, so this score does not count."));
}

/// In prose. Each gives away more of the idea; `number` counts from 0. `slip` is the round in
/// which the player has lost par, if any.
pub fn small_hint(puzzle: &Puzzle, id: PuzzleId, number: usize, slip: Option<u32>) -> String {
    let (rules, key) = (&*puzzle.campaign.rules, puzzle.idea.key);
    match number {
        0 => {
            let rounds = &puzzle.tempting.rounds;
            let order = |(round, ants): (u32, &Vec<_>)| {
                let order = script::recruit(rules, ants)
                    .first()
                    .map_or("nothing".into(), |order| format!("`{order}`"));
                if rounds.len() > 1 { format!("{order} in round {round}") } else { order }
            };
            let orders: Vec<String> = (1..).zip(rounds).map(order).collect();
            let look = match (slip, puzzle.idea.round) {
                (Some(round), Some(_)) => format!("Look again at your own round {round}."),
                (None, Some(round)) => format!("A better plan is different in round {round}."),
                (_, None) => "Where does that plan waste food?".to_owned(),
            };
            format!(
                "A simple plan is {}. It scores only {}. {look}",
                orders.join(", then "),
                puzzle.tempting.score
            )
        }
        1 => {
            // Two others that the plain way does without, so that neither can be told from the key.
            let is_unused = |kind: &_| *kind != key && !puzzle.tempting.rounds.concat().contains(kind);
            let others: Vec<_> = rules.ants().filter(is_unused).collect();
            let decoys = [0, others.len() / 2]
                .map(|gap| others.get((id.number as usize % 100 + gap) % others.len().max(1)));
            let mut three: Vec<&str> =
                decoys.into_iter().flatten().chain([&key]).map(|&kind| rules[kind].name.as_str()).collect();
            three.sort_unstable();
            three.dedup();
            format!("One of these ants is necessary for the goal: {}. Which one is it?", listed(three.iter()))
        }
        _ => format!(
            "You need at least one {0} ant. Where in the queue would it help most? `rules {0}` gives an example.",
            rules[key].name
        ),
    }
}

pub fn list(page: &mut Page, scores: &Scores) {
    /// The latest of each level that fall short.
    const SHOWN: usize = 8;
    for level in Level::ALL {
        let tried = scores.all().filter(|score| score.id.level == level);
        let (solved, open): (Vec<Score>, Vec<Score>) = tried.partition(|score| score.is_par());
        let next = scores.unsolved(level).to_string();
        say!(
            page,
            "{}: {} solved. The next is {}.",
            Heading.of(level.name()),
            count(solved.len(), "puzzle"),
            quoted(&next)
        );
        if !solved.is_empty() {
            let each =
                solved.iter().rev().take(3 * SHOWN).rev().map(|score| {
                    format!("{} {}", score.id.number, Faint.of(format_args!("({})", score.par)))
                });
            say!(page, "  {} {}", Good.of('✓'), listed(each));
        }
        if !open.is_empty() {
            let each = open.iter().rev().take(SHOWN).rev().map(|score| match score.best {
                Some(best) => format!("puzzle {} ({best} of {})", score.id.number, score.par),
                None => format!("puzzle {} (no score yet)", score.id.number),
            });
            say!(page, "  Not solved: {}", listed(each));
        }
    }
}

pub fn welcome_back(page: &mut Page, last: Score) {
    let how = match last.best {
        _ if last.is_par() => "which you solved. `puzzle` gives the next".to_owned(),
        Some(best) => format!("where you scored {best} of {}. `puzzle` opens it", last.par),
        None => "which you have not won. `puzzle` opens it".to_owned(),
    };
    say!(page, "You last played {}, {}.", last.id, Prose(&how));
}
