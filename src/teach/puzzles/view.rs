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
            "{}: start with {} food, and end with {}, the par.{best}",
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
        None => say!(page, "This can be won, with a par of {par}."),
        Some(score) if score >= puzzle.par => {
            let key = ant(&puzzle.campaign.rules, puzzle.idea.key);
            say!(
                page,
                "{} Nobody can score more than {par}, and nobody can do it without the {key}.",
                Good.of("✓ Par!")
            );
        }
        Some(score) => {
            let remark = match before {
                Some(best) if best > score => format!("Your best is {best}."),
                Some(best) if best < score => "That is your best yet.".to_owned(),
                _ if score == puzzle.tempting.score => "Plain play gets no further.".to_owned(),
                _ => String::new(),
            };
            say!(
                page,
                "Par is {par}, so you are {}. {remark}",
                Bad.of(format_args!("{} short", puzzle.par - score))
            );
        }
    });
}

pub fn autoplayed(page: &mut Page) {
    say!(page, "{}", Prose("`autoplay` chose these moves, so they do not count as your best."));
}

/// In prose. Each gives away more of the idea; `number` counts from 0. `slip` is the round in
/// which the player has lost par, if any.
pub fn small_hint(puzzle: &Puzzle, id: PuzzleId, number: usize, slip: Option<u32>) -> String {
    let (rules, key) = (&*puzzle.campaign.rules, puzzle.idea.key);
    match number {
        0 => {
            let order = |ants: &Vec<_>| {
                script::recruit(rules, ants).first().map_or("nothing".into(), |order| format!("`{order}`"))
            };
            let orders: Vec<String> = puzzle.tempting.rounds.iter().map(order).collect();
            let look = match (slip, puzzle.idea.round) {
                (Some(round), Some(_)) => format!("Look again at your own round {round}."),
                (None, Some(round)) => format!("Look again at round {round}."),
                (_, None) => "What does it waste?".to_owned(),
            };
            format!(
                "The plain way is {}, and it scores only {}. {look}",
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
            format!(
                "Par cannot be reached without one particular ant. It is one of these: {}.",
                listed(three.iter())
            )
        }
        _ => format!(
            "It is the {0} ant. Where in the queue would it do most? `rules {0}` shows it at work.",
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
            "{}: {} at par. Next is {}.",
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
                Some(best) => format!("{} ({best} of {})", score.id.number, score.par),
                None => format!("{} (not won)", score.id.number),
            });
            say!(page, "  Open: {}", listed(each));
        }
    }
}

pub fn welcome_back(page: &mut Page, last: Score) {
    let how = match last.best {
        _ if last.is_par() => "at par: `puzzle` deals the next".to_owned(),
        Some(best) => format!("with {best} of {}: `puzzle` goes on", last.par),
        None => "not yet won: `puzzle` goes on".to_owned(),
    };
    say!(page, "You left off at {}, {}.", last.id, Prose(&how));
}
