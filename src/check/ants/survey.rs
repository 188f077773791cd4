//! Finds which methods and kinds a program has written so far, so that it is judged with just those.

use super::kind::Kind;
use super::names::{visible, words};
use super::program::{AntsProgram, Shop};
use super::reach::Reach;
use super::scenarios;
use super::trace::{Program, StatePart, Trace};
use crate::check::expected::Method::{self, *};
use crate::check::pattern::pattern;
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::game::ants::{AntKind, ZombieAbility, ZombieKind};
use crate::teach::misreading::{Reading, Request, Stat};
use crate::teach::scenario::Roster;

const NO_TO_STRING: &str =
    "returns text like `Fighter@1b6d`, because your ant or zombie class has no `toString`";

/// A method that does not do its work.
pub struct UnfinishedMethod {
    pub method: Method,
    pub sign: Sign,
}

pub enum Sign {
    Missing,
    /// Its source does nothing, or only gives a fixed answer.
    Stub,
    /// What it was seen to do, as in `always gives 0`, and a game that ends with these parts wrong.
    Seen(String, Trace, &'static [StatePart]),
}

/// A kind that does not join its queue when it is asked for.
pub struct AbsentKind {
    pub kind: Kind,
    /// The kind that comes in its place.
    pub instead: Option<Kind>,
    pub trace: Trace,
}

/// A game that asks for one kind, and its queue in the program's words.
struct Showing {
    kind: Kind,
    trace: Trace,
    before: String,
    after: String,
}

pub struct Survey<'a> {
    right: &'a Reading,
    pub idle: Vec<UnfinishedMethod>,
    pub absent: Vec<AbsentKind>,
    /// The kinds that it can be judged with.
    pub roster: Roster<'a>,
    /// The method that keeps the program from going further.
    pub obstacle: Option<Method>,
    /// Kinds that bring in one that is absent.
    pub waiting: Vec<Kind>,
    has_hung: bool,
}

impl<'a> Survey<'a> {
    /// `sold` are the ants that its shop may have. `stubs` is `None` unless it is in Java.
    pub fn new(
        program: &mut AntsProgram,
        right: &'a Reading,
        sold: Vec<AntKind>,
        stubs: Option<&[String]>,
    ) -> Self {
        let names = stubs.and_then(|_| program.method_names());
        let idle = |method: Method| {
            let sign = if names.as_ref().is_some_and(|names| !names.contains_key(method.name())) {
                Sign::Missing
            } else {
                stubs?.iter().any(|name| name == method.name()).then_some(Sign::Stub)?
            };
            // A game of one round never shows another.
            let may_be_fixed = method == GetRoundNumber && right.number(Stat::Rounds) == 1;
            (!may_be_fixed || matches!(sign, Sign::Missing)).then_some(UnfinishedMethod { method, sign })
        };
        Self {
            right,
            idle: Method::ALL.into_iter().filter_map(idle).collect(),
            absent: Vec::new(),
            roster: Roster { ants: sold, ..Roster::whole(&right.rules) },
            obstacle: None,
            waiting: Vec::new(),
            has_hung: false,
        }
    }

    pub fn is_idle(&self, method: Method) -> bool {
        self.idle.iter().any(|idle| idle.method == method)
    }

    /// Tries each method up to the fights, in the order in which they depend on each other. This needs only
    /// to see whether a queue's text changes, so it can come before we learn the program's words.
    pub fn try_the_basics(&mut self, program: &mut AntsProgram, shop: Option<&Shop>) {
        let start = self.play(program, [Request::Start]);
        let reach = match start.snapshots.first() {
            // The search for faults reports that.
            None => return,
            Some(new) if !self.recruits(program, shop, new.food, &start) => Reach::Nothing,
            _ if !self.reads_hordes(program) => Reach::Recruiting,
            _ if !self.fights(program) => Reach::Arrival,
            _ if self.is_stopped_by(&[IsInvasionOver]) => Reach::FirstInvasion,
            _ => Reach::WholeGames,
        };
        program.filler.reach = reach;
        program.filler.fills_round = self.is_idle(GetRoundNumber);
        program.filler.fills_ending = self.is_idle(IsGameOver) || self.is_idle(GetEndingMessage);
    }

    /// Tries whether anything ends, in a game that should be won and one that should be lost.
    pub fn try_the_endings(&mut self, program: &mut AntsProgram) {
        if program.reach() < Reach::WholeGames || self.has_hung {
            return;
        }
        let won = Trace::record(program, &scenarios::win(self.right, &self.roster));
        if won.breakdown.is_some() || won.snapshots.iter().any(|snapshot| snapshot.ending.is_some()) {
            return;
        }
        let lost = Trace::record(program, &scenarios::loss(self.right, &self.roster));
        let is_played_out = |trace: &Trace| {
            let last = trace.snapshots.last().filter(|_| trace.breakdown.is_none());
            trace.requests.last() == Some(&Request::Fight)
                && last.is_some_and(|last| last.colony.is_empty() || last.horde.is_empty())
        };
        let mut snapshots = won.snapshots.iter().chain(&lost.snapshots);
        if is_played_out(&won) && !snapshots.clone().any(|snapshot| snapshot.invasion_over) {
            self.stop_at(IsInvasionOver, "always returns false", won, &[StatePart::Invasion]);
            program.filler.reach = Reach::FirstInvasion;
        } else if is_played_out(&lost)
            && lost.snapshots.last().is_some_and(|last| last.invasion_over && !last.horde.is_empty())
            && snapshots.all(|snapshot| snapshot.ending.is_none())
        {
            self.note(IsGameOver, "always returns false", lost, &[StatePart::Ending]);
            program.filler.fills_ending = true;
        }
    }

    fn recruits(&mut self, program: &mut AntsProgram, shop: Option<&Shop>, food: i32, start: &Trace) -> bool {
        let prices = Vec::from_iter(shop.iter().flat_map(|shop| shop.prices.values().copied()));
        if prices.iter().any(|&price| price > 0) {
            // One price may be right for all the ants that there are so far.
            self.idle.retain(|idle| idle.method != GetAntCost);
        } else if let Some(&price) = prices.first().filter(|&&first| prices.iter().all(|&one| one == first)) {
            self.note(GetAntCost, &format!("always returns {price}"), start.clone(), &[]);
        }
        if self.is_stopped_by(&[GetFood, GetAntTypes]) {
            return false;
        }
        if food <= 0 {
            return self.stop_at(
                GetFood,
                &format!("returns {food} in a new game"),
                start.clone(),
                &[StatePart::Food],
            );
        }
        // A shop may list only what the food can buy.
        let right = self.right;
        let is_cheap = |&ant: &AntKind| right.number(Stat::Cost(ant)) <= food;
        let is_due = self.roster.ants.is_empty() || right.rules.ants().any(|ant| is_cheap(&ant));
        if shop.is_some_and(Shop::is_empty) && is_due {
            return self.stop_at(GetAntTypes, "lists no ant", start.clone(), &[]);
        }
        if self.is_stopped_by(&[RecruitAnt, GetColonyDesc]) {
            return false;
        }
        let is_priced_within =
            |ant: &AntKind| shop.and_then(|shop| shop.prices.get(ant)).is_none_or(|&price| price <= food);
        let ants = Vec::from_iter(self.roster.ants.iter().copied().filter(is_cheap).filter(is_priced_within));
        let showings = self.show(program, ants.into_iter().map(Kind::Ant));
        if let Some(Showing { trace, .. }) = none_shown(&showings) {
            return if trace.snapshots.get(1).is_some_and(|after| !after.refused || after.food != food) {
                self.stop_at(
                    GetColonyDesc,
                    "does not show the ant that was recruited",
                    trace.clone(),
                    &[StatePart::Colony],
                )
            } else {
                self.stop_at(
                    RecruitAnt,
                    "never adds an ant",
                    trace.clone(),
                    &[StatePart::Refusal, StatePart::Colony],
                )
            };
        }
        if let Some(Showing { trace, .. }) = showings.iter().find(|one| one.is_an_address(program)) {
            return self.stop_at(GetColonyDesc, NO_TO_STRING, trace.clone(), &[StatePart::Colony]);
        }
        self.leave_out_the_absent(program, showings);
        true
    }

    fn reads_hordes(&mut self, program: &mut AntsProgram) -> bool {
        if self.is_stopped_by(&[ReadHordeFile, GetHordeDesc]) {
            return false;
        }
        let rules = &self.right.rules;
        let showings = self.show(program, rules.zombies().map(Kind::Zombie));
        if let Some(Showing { trace, .. }) = none_shown(&showings) {
            return self.stop_at(
                ReadHordeFile,
                "adds no zombie to the horde that your program shows",
                trace.clone(),
                &[StatePart::Horde],
            );
        }
        if let Some(Showing { trace, .. }) = showings.iter().find(|one| one.is_an_address(program)) {
            return self.stop_at(GetHordeDesc, NO_TO_STRING, trace.clone(), &[StatePart::Horde]);
        }
        self.leave_out_the_absent(program, showings);
        let written = self.roster.zombies.clone();
        let raises_an_absent = |&kind: &ZombieKind| matches!(rules[kind].ability, ZombieAbility::Raise { zombie } if !written.contains(&zombie));
        if !written.iter().all(raises_an_absent) {
            self.waiting
                .extend(self.roster.zombies.extract_if(.., |kind| raises_an_absent(kind)).map(Kind::Zombie));
        }
        true
    }

    /// Where no lives are shown, nothing changes until somebody dies.
    fn fights(&mut self, program: &mut AntsProgram) -> bool {
        if self.is_stopped_by(&[NextFight]) {
            return false;
        }
        let mut first = None;
        for ant in self.roster.ants.clone() {
            let horde = self.right.rules[self.roster.zombies[0]].letter.into();
            let mut trace =
                self.play(program, [Request::Start, Request::Recruit(ant), Request::Invade(horde)]);
            let state = |program: &AntsProgram, trace: &Trace| {
                (
                    program.said.colony.clone(),
                    program.said.horde.clone(),
                    trace.snapshots.last().map(|last| last.food),
                )
            };
            if trace.breakdown.is_some() || self.has_hung {
                return true;
            }
            if trace.snapshots[1].refused {
                continue;
            }
            let (before, first_fight) = (state(program, &trace), trace.requests.len());
            for _ in 0..Trace::MOST_FIGHTS {
                trace.push(program, Request::Fight);
                match &trace.breakdown {
                    Some(breakdown) if says_it_is_not_written(breakdown) => break,
                    None if state(program, &trace) == before => {}
                    breakdown => {
                        self.has_hung |= breakdown.as_ref().is_some_and(Breakdown::is_slow);
                        return true;
                    }
                }
            }
            first.get_or_insert(trace.up_to(first_fight));
        }
        let parts = &[StatePart::Food, StatePart::Colony, StatePart::Horde];
        first.is_none_or(|trace| self.stop_at(NextFight, "changes nothing", trace, parts))
    }

    /// Gives nothing once the program has hung. Each hang costs a second, and the search will meet it again.
    fn show(&mut self, program: &mut AntsProgram, kinds: impl Iterator<Item = Kind>) -> Vec<Showing> {
        let mut showings = Vec::new();
        for kind in kinds {
            if self.has_hung {
                return Vec::new();
            }
            let (mut requests, last) = match kind {
                Kind::Ant(ant) => (Vec::new(), Request::Recruit(ant)),
                Kind::Zombie(zombie) => {
                    let cheapest = self.roster.ants.iter().min_by_key(|&&ant| self.right.rules[ant].cost);
                    let recruit = cheapest.map(|&ant| Request::Recruit(ant));
                    (Vec::from_iter(recruit), Request::Invade(self.right.rules[zombie].letter.into()))
                }
            };
            requests.insert(0, Request::Start);
            let mut trace = self.play(program, requests);
            if trace.breakdown.is_some() {
                return Vec::new();
            }
            let queue = |program: &AntsProgram| match kind {
                Kind::Ant(_) => visible(&program.said.colony),
                Kind::Zombie(_) => visible(&program.said.horde),
            };
            let before = queue(program);
            trace.push(program, last);
            self.has_hung |= trace.breakdown.as_ref().is_some_and(Breakdown::is_slow);
            showings.push(Showing { kind, trace, before, after: queue(program) });
        }
        showings
    }

    /// If every kind would be left out, the fault is not a kind's, and the search for faults will find it.
    fn leave_out_the_absent(&mut self, program: &AntsProgram, showings: Vec<Showing>) {
        let named = |kind: Kind, text: &str| named_in(text, kind, program);
        let absent = |showing @ Showing { kind, trace, before, after }: &Showing| {
            // Another kind has come only if that kind looks just the same, and no heading names it.
            let is_twin = |other: Kind| showings.iter().any(|one| one.kind == other && one.after == *after);
            let instead = named(*kind, after).filter(|&other| {
                other != *kind
                    && is_twin(other)
                    && trace.breakdown.is_none()
                    && named(*kind, before) != Some(other)
            });
            let crashes = trace.breakdown.as_ref().is_some_and(is_crash_of_a_missing_kind);
            (showing.is_empty() || crashes || instead.is_some()).then(|| AbsentKind {
                kind: *kind,
                instead,
                trace: trace.clone(),
            })
        };
        let absent: Vec<AbsentKind> = showings.iter().filter_map(absent).collect();
        if absent.len() < showings.len() {
            let is_there = |kind: Kind| absent.iter().all(|one| one.kind != kind);
            self.roster.ants.retain(|&ant| is_there(Kind::Ant(ant)));
            self.roster.zombies.retain(|&zombie| is_there(Kind::Zombie(zombie)));
            self.absent.extend(absent);
        }
    }

    fn play(&mut self, program: &mut AntsProgram, requests: impl IntoIterator<Item = Request>) -> Trace {
        let trace = Trace::replay(program, &Vec::from_iter(requests));
        self.has_hung |= trace.breakdown.as_ref().is_some_and(Breakdown::is_slow);
        trace
    }

    fn is_stopped_by(&mut self, methods: &[Method]) -> bool {
        self.obstacle = methods.iter().copied().find(|&method| self.is_idle(method));
        self.obstacle.is_some()
    }

    /// Gives false, since the program can go no further.
    fn stop_at(&mut self, method: Method, seen: &str, trace: Trace, parts: &'static [StatePart]) -> bool {
        self.note(method, seen, trace, parts);
        self.obstacle = Some(method);
        false
    }

    fn note(&mut self, method: Method, seen: &str, trace: Trace, parts: &'static [StatePart]) {
        if !self.is_idle(method) {
            self.idle.push(UnfinishedMethod { method, sign: Sign::Seen(seen.to_owned(), trace, parts) });
        }
    }
}

impl Showing {
    /// Whether the queue has only what Java prints for an object with no `toString`, and that names no kind.
    fn is_an_address(&self, program: &AntsProgram) -> bool {
        pattern!(r"^\W*[\w.$]+@[0-9a-f]+\W*$").is_match(&self.after)
            && named_in(&self.after, self.kind, program).is_none()
    }

    /// Whether nobody has joined the queue, or only a null.
    fn is_empty(&self) -> bool {
        match &self.trace.breakdown {
            Some(breakdown) => says_it_is_not_written(breakdown),
            None => self.after == self.before || words(&self.after) == ["null"],
        }
    }
}

/// The kind that a text names, of the same side as this one.
fn named_in(text: &str, side: Kind, program: &AntsProgram) -> Option<Kind> {
    match side {
        Kind::Ant(_) => program.ants.names.closest(text).map(|(ant, _)| Kind::Ant(ant)),
        Kind::Zombie(_) => program.zombies.names.closest(text).map(|(zombie, _)| Kind::Zombie(zombie)),
    }
}

/// The first of them, if none shows anybody.
fn none_shown(showings: &[Showing]) -> Option<&Showing> {
    showings.first().filter(|_| showings.iter().all(Showing::is_empty))
}

fn says_it_is_not_written(breakdown: &Breakdown) -> bool {
    pattern!("UnsupportedOperation|NotImplemented|not (?:yet )?implemented").is_match(&breakdown.message)
}

/// How a program stops at a name or a letter that it has no case for.
fn is_crash_of_a_missing_kind(breakdown: &Breakdown) -> bool {
    let of_a_gap =
        pattern!("Null|None|nil|Illegal|NoSuchElement|OutOfBounds|(?:Key|Index|Value)Error|^Runtime");
    breakdown.kind == BreakdownKind::Exit || of_a_gap.is_match(&breakdown.message)
}
