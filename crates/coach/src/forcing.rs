//! A small exact search for what one side can force on the other within a few moves.
//!
//! The engine says how good a turn is. This says what it costs in terms that can be seen on the
//! board, and it needs only the rules, so its answers hold under every rule set. Where
//! the sides stop taking [ordinary](is_ordinary) turns, it does not know.

use merels_rules::{Game, Phase, PointSet, Position, Side, Turn, Twist};
use rustc_hash::FxHashMap;

use crate::measure::{CRAMPED, is_cramped, lead, slides};
use crate::rhythm::is_ordinary;

/// One step takes away at most this many of the opponent's slides.
const MOST_SLIDES_BLOCKED: u32 = 4;

/// What the attacker is after. Winning the game meets every target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Game,
    /// The victim has lost more pieces than it took.
    Piece,
    /// The victim has three slides or fewer.
    Room,
}

/// Whether a loss counts if it is undone at once. A cost is claimed only if it lasts, and is
/// called avoided only if there is no loss at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    /// The victim cannot take a piece back, or break free, with its next turn.
    Lasting,
    Any,
}

/// How far a search got. Both numbers count the attacker's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Distance {
    /// The target is forced in this many, and no fewer.
    Forced(u8),
    /// It is not forced in fewer than this many. Nothing is known of more.
    AtLeast(u8),
}

impl Distance {
    pub(crate) fn forced(self) -> Option<u8> {
        match self {
            Self::Forced(moves) => Some(moves),
            Self::AtLeast(_) => None,
        }
    }

    /// Whether the target is surely not forced in `moves`.
    pub(crate) fn exceeds(self, moves: u8) -> bool {
        let (Self::Forced(least) | Self::AtLeast(least)) = self;
        least > moves
    }
}

/// The least and the most moves that the attacker needs, as far as is known.
#[derive(Clone, Copy)]
struct Bounds {
    least: u8,
    most: u8,
}

/// Answers questions about the positions that follow one position of a game.
pub(crate) struct Forcing {
    pub(crate) target: Target,
    pub(crate) victim: Side,
    counting: Counting,
    lead_at_start: i32,
    /// The positions that draw if they come once more.
    drawn: Vec<Position>,
    known: FxHashMap<Position, Bounds>,
    nodes_per_question: u32,
    nodes_left: u32,
}

impl Forcing {
    pub(crate) fn new(
        game: &Game,
        target: Target,
        victim: Side,
        counting: Counting,
        nodes: u32,
    ) -> Self {
        let start = game.position();
        let since_progress =
            game.positions().iter().rev().take(1 + usize::from(start.quiet_turns()));
        let recent: Vec<_> = since_progress.filter(|_| game.rules().repetition_draws).collect();
        let stood_twice =
            |it: &&&Position| recent.iter().filter(|other| other.repeats(it)).count() > 1;
        Self {
            target,
            victim,
            counting,
            lead_at_start: lead(start, victim),
            drawn: recent.iter().filter(stood_twice).map(|&&it| it).collect(),
            known: FxHashMap::default(),
            nodes_per_question: nodes,
            nodes_left: 0,
        }
    }

    /// Looks up to `most` of the attacker's moves ahead, or until the nodes run out.
    pub(crate) fn distance(&mut self, position: &Position, most: u8) -> Distance {
        self.nodes_left = self.nodes_per_question;
        for moves in 0..=most {
            match self.is_forced(position, moves) {
                Some(true) => return Distance::Forced(moves),
                Some(false) => {}
                None => return Distance::AtLeast(moves),
            }
        }
        Distance::AtLeast(most + 1)
    }

    /// How many more pieces the victim has lost than it took.
    pub(crate) fn deficit(&self, position: &Position) -> i32 {
        self.lead_at_start - lead(position, self.victim)
    }

    /// `None` if the nodes ran out, or a turn is not an ordinary one.
    fn is_forced(&mut self, position: &Position, moves: u8) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner == Some(!self.victim));
        }
        if self.drawn.iter().any(|drawn| drawn.repeats(position)) {
            return Some(false);
        }
        if position.must_remove() {
            return None;
        }
        let attacks = position.side_to_move() != self.victim;
        if !attacks && self.is_met(position) {
            return Some(true);
        }
        if moves == 0 || self.is_out_of_reach(position, moves) {
            return Some(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if moves == 1 {
            return self.try_turns(position, moves);
        }
        let mut bounds = *self.known.get(position).unwrap_or(&Bounds { least: 0, most: u8::MAX });
        if (bounds.least..bounds.most).contains(&moves) {
            if self.try_turns(position, moves)? {
                bounds.most = moves;
            } else {
                bounds.least = moves + 1;
            }
            self.known.insert(*position, bounds);
        }
        Some(moves >= bounds.most)
    }

    /// Tries mills first, then blocks, as those settle most questions.
    fn try_turns(&mut self, position: &Position, moves: u8) -> Option<bool> {
        let side = position.side_to_move();
        let attacks = side != self.victim;
        let gaps = |side| position.closing_points(side);
        let (mills, blocks) = (gaps(side), gaps(!side) - gaps(side));
        let groups = [mills, blocks, position.empty() - mills - blocks];
        let needs_mill = attacks && moves == 1 && self.needs_mill(position);
        let groups: &[PointSet] = if needs_mill { &groups[..1] } else { &groups };
        let mut answer = Some(!attacks);
        for to in groups.iter().flat_map(|&points| points) {
            for step in position.steps_to(side, to) {
                position.for_each_turn_of(step, |turn| {
                    if answer == Some(!attacks) {
                        let next = position.play_unchecked(turn);
                        answer = is_ordinary(position, &next)
                            .then(|| self.is_forced(&next, moves - u8::from(attacks)))
                            .flatten();
                    }
                });
                if answer != Some(!attacks) {
                    return answer;
                }
            }
        }
        answer
    }

    /// The victim is to move.
    fn is_met(&self, position: &Position) -> bool {
        let takes = |count: i32| {
            let won = |step| position.captures_earned(step) + position.hand_captures(step);
            position.steps().into_iter().any(|step| won(step) as i32 >= count)
        };
        let any_counts = self.counting == Counting::Any;
        match self.target {
            Target::Game => false,
            Target::Piece => {
                let deficit = self.deficit(position);
                deficit > 0 && (any_counts || !takes(deficit))
            }
            Target::Room => {
                is_cramped(position, self.victim)
                    && (any_counts || !takes(1) && self.stays_cramped(position))
            }
        }
    }

    fn stays_cramped(&self, position: &Position) -> bool {
        let keeps_grip = |turn: Turn| {
            let next = position.play_unchecked(turn);
            next.legal_turns().into_iter().any(|reply| {
                next.pieces_taken(reply) > 0 || is_cramped(&next.play_unchecked(reply), self.victim)
            })
        };
        position.legal_turns().into_iter().all(keeps_grip)
    }

    /// Whether only a mill can meet the target with the attacker's next turn.
    fn needs_mill(&self, position: &Position) -> bool {
        let allowed = if self.target == Target::Room { CRAMPED } else { 0 };
        let keeps_room = position.phase(self.victim) != Phase::Sliding
            || slides(position, self.victim) > allowed + MOST_SLIDES_BLOCKED;
        keeps_room && (self.target != Target::Piece || self.deficit(position) <= 0)
    }

    /// Whether the victim has too many pieces, and too many of them in hand, for `moves` to do.
    fn is_out_of_reach(&self, position: &Position, moves: u8) -> bool {
        let rules = position.rules();
        let further_mills = 1 + i32::from(rules.has(Twist::TripleCapture));
        let most_taken = i32::from(moves) * (1 + i32::from(rules.double_capture) * further_mills);
        let from_hand = if rules.has(Twist::HandCapture) { most_taken } else { 0 };
        let to_win = position.remaining(self.victim) as i32 - 2;
        let needed = if self.target == Target::Piece {
            to_win.min(1 - self.deficit(position))
        } else {
            to_win
        };
        let placements = moves - u8::from(position.side_to_move() != self.victim);
        !rules.first_mill_wins()
            && needed > most_taken
            && i32::from(position.in_hand(self.victim)) > i32::from(placements) + from_hand
    }
}
