//! `puzzle`: deals one, and follows it through play, `undo` and `load`.
//!
//! A game is a puzzle if its first command names one and it has that one's campaign. So saves and
//! journals need nothing new, and a game whose hordes have been changed earns no best.

use crate::game::ants::Rules;
use crate::game::timeline::{Change, State};
use crate::interpreter::json::{Field, ParOf};
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::language::Level;
use crate::language::PuzzleNumber;
use crate::teach::puzzles::scores::{PuzzleId, Score};
use crate::teach::puzzles::state::Dealt;
use crate::teach::puzzles::view;
use crate::text::error::{Error, ErrorCode, Note, Result};

impl Session {
    pub(super) fn choose_puzzle(&self, level: Option<Level>, number: Option<PuzzleNumber>) -> PuzzleId {
        let scores = &self.puzzles.scores;
        let unfinished = scores.changes().last().filter(|last| !last.is_par());
        if let (None, None, Some(last)) = (level, number, unfinished) {
            return last.id;
        }
        let level = level.or(scores.changes().last().map(|last| last.id.level)).unwrap_or(Level::Easy);
        match number {
            Some(PuzzleNumber::Given(number)) => PuzzleId { level, number },
            Some(PuzzleNumber::Daily) => PuzzleId::daily(level, self.host.today()),
            None => scores.unsolved(level),
        }
    }

    /// `puzzle` alone, in the middle of one, shows it again and keeps the moves.
    pub(super) fn go_on_with_puzzles<'a>(&self) -> Result<Plan<'a>> {
        let Some(dealt) = self.puzzles.in_play().filter(|_| !self.state().is_over()).cloned() else {
            return self.start_puzzle(self.choose_puzzle(None, None));
        };
        planned(move |session, reply| {
            session.open_puzzle(reply, &dealt);
            session.present_puzzle(reply);
            session.tip(&mut reply.page);
        })
    }

    fn open_puzzle(&self, reply: &mut Reply, Dealt { id, puzzle, .. }: &Dealt) {
        let score = self.puzzles.scores.of(*id).unwrap_or(Score { id: *id, par: puzzle.par, best: None });
        if let State::Ants(game) = self.state() {
            view::opening(&mut reply.page, score, game, self.output.guides);
        }
    }

    pub(super) fn puzzle_under_way(&self) -> Result<PuzzleId> {
        self.puzzles.in_play().map(|dealt| dealt.id).ok_or_else(|| {
            Error::new(ErrorCode::WrongPhase, "no lesson or puzzle is under way")
                .advise("`tutorial` or `puzzle` starts one")
        })
    }

    pub(super) fn start_puzzle<'a>(&self, id: PuzzleId) -> Result<Plan<'a>> {
        planned(move |session, reply| {
            session.end_lesson(reply);
            reply.note((session.state().rules().ants() != Rules::classic()).then(|| {
                Note::new(ErrorCode::WrongGame, "puzzles have the classic rules, not your pack's")
                    .advise("`undo` brings back your game")
            }));
            let dealt = session.puzzles.deal(id).clone();
            let start = Change::CampaignStarted(dealt.puzzle.campaign.clone().into()).into();
            reply.events = session.log(&id.to_string(), |timeline| timeline.play(&start));
            if session.output.narrates {
                session.open_puzzle(reply, &dealt);
            }
        })
    }

    pub(super) fn list_puzzles<'a>() -> Result<Plan<'a>> {
        planned(|session, reply| {
            view::list(&mut reply.page, &session.puzzles.scores);
            reply.add(Field::Puzzles(session.puzzles.scores.all().collect()));
        })
    }

    /// Finds out whether the game is a puzzle.
    pub(crate) fn follow_puzzle(&mut self) {
        let named = self.timeline.game().next().and_then(|first| Some(PuzzleId::read(&first.command)?.0));
        self.puzzles.is_in_play = match (named, self.timeline.state()) {
            (Some(id), State::Ants(game)) if !self.tutor.is_teaching() => {
                self.puzzles.deal(id).puzzle.campaign == **game.campaign()
            }
            _ => false,
        };
    }

    /// Follows every change of position.
    pub(super) fn judge_puzzle(&mut self, reply: &mut Reply) {
        let was_in_play = self.puzzles.is_in_play;
        self.follow_puzzle();
        let Some(Dealt { id, puzzle, .. }) = self.puzzles.in_play().cloned() else {
            if was_in_play {
                reply.add(Field::Puzzle(None));
            }
            return;
        };
        let (score, scores) =
            (self.timeline.state().ants().ok().and_then(|game| game.score()), &mut self.puzzles.scores);
        let before = scores.of(id).and_then(|score| score.best);
        scores.add(Score { id, par: puzzle.par, best: score });
        if self.state().is_over() && self.output.narrates {
            view::verdict(&mut reply.page, &puzzle, score, before);
        }
        self.present_puzzle(reply);
    }

    fn present_puzzle(&self, reply: &mut Reply) {
        if let Some(dealt) = self.puzzles.in_play() {
            reply.add(Field::Puzzle(Some(ParOf { id: dealt.id, par: dealt.puzzle.par })));
        }
    }
}
