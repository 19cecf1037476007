//! Turns, played in all positions of a row at once.
//!
//! The solver asks one question: can the *hunter* force a win against the *prey*? A row fixes the
//! hunter's pieces, and its cube has a bit for each set of the prey's.

use arrayvec::ArrayVec;
use merels_engine::tables::index::{MOST_PIECES, POINTS, singles, squeeze};

use super::board::{self, ALL_POINTS, LINES};
use super::cube::{self, Pattern, Step};
use super::remap::{Link, Remapper};
use super::table::Rows;

/// The points and lines that the hunter's pieces leave to the prey, numbered as in the row's cube.
pub(super) struct Row {
    hunter: u32,
    lines: ArrayVec<u32, 16>,
}

/// A turn of the hunter, but for its capture.
#[derive(Clone, Copy)]
pub(super) struct HunterTurn {
    pub(super) link: Link,
    closes_mill: bool,
}

impl HunterTurn {
    pub(super) fn new(after: u32, to: u32) -> Self {
        Self { link: Link::to(after), closes_mill: board::in_mills(after) & to != 0 }
    }
}

/// One thread's working space.
#[derive(Default)]
pub(super) struct Scratch {
    remapper: Remapper,
    captures: Vec<u64>,
}

impl Scratch {
    /// Adds to `wins` the positions in which `turn` reaches one of the prey's `losses`.
    pub(super) fn add_wins(
        &mut self,
        wins: &mut [u64],
        hunter: u32,
        turn: HunterTurn,
        losses: &Rows,
    ) {
        let mut reached = losses.row(turn.link.class as usize);
        if turn.closes_mill {
            self.captures.clear();
            self.captures.resize(reached.len(), 0);
            Row::new(turn.link.pieces()).add_captures(&mut self.captures, reached);
            reached = &self.captures;
        }
        self.remapper.add(wins, hunter, reached, turn.link);
    }

    /// The sets with which the prey, having closed a mill, can take a piece and be safe.
    /// `safe` has the rows with a hunter's piece fewer, unless that loses the hunter the game.
    pub(super) fn safe_after_capture(&mut self, hunter: u32, safe: Option<&Rows>) -> &[u64] {
        self.captures.clear();
        let words = cube::words(POINTS - hunter.count_ones());
        self.captures.resize(words, if safe.is_some() { 0 } else { u64::MAX });
        if let Some(safe) = safe {
            for link in singles(board::removable(hunter)).map(|taken| Link::to(hunter ^ taken)) {
                self.remapper.add(&mut self.captures, hunter, safe.row(link.class as usize), link);
            }
        }
        &self.captures
    }
}

impl Row {
    pub(super) fn new(hunter: u32) -> Self {
        let free_lines = LINES.into_iter().filter(|line| line & hunter == 0);
        Self { hunter, lines: free_lines.map(|line| squeeze(line, hunter)).collect() }
    }

    fn points(&self) -> impl Iterator<Item = u32> + Clone + use<> {
        singles(ALL_POINTS >> self.hunter.count_ones())
    }

    /// For each line that a piece going from `from` to `to` can complete, the other two points.
    fn partners(&self, from: u32, to: u32) -> impl Iterator<Item = u32> {
        self.lines.iter().filter(move |&line| line & (from | to) == to).map(move |line| line ^ to)
    }

    fn mills(&self, from: u32, to: u32) -> [Pattern; 2] {
        let mut patterns = self.partners(from, to).map(|pair| Pattern::new(pair, 0));
        [(); 2].map(|()| patterns.next().unwrap_or(Pattern::NOTHING))
    }

    /// Adds to `before` the sets that the hunter can take a piece from to leave one of `after`.
    fn add_captures(&self, before: &mut [u64], after: &[u64]) {
        for from in self.points() {
            let step = Step { from, to: 0, needs: 0, unless: self.mills(0, from) };
            cube::add_sources(before, after, step);
        }
        let mut all_in_mills = vec![0];
        for line in &self.lines {
            for known in 0..all_in_mills.len() {
                let set: u32 = all_in_mills[known] | line;
                all_in_mills.extend((set.count_ones() <= MOST_PIECES).then_some(set));
            }
        }
        for &set in &all_in_mills[1..] {
            cube::put(before, set, singles(set).any(|taken| cube::get(after, set ^ taken)));
        }
        // With nothing to take, the turn ends without a capture.
        cube::put(before, 0, cube::get(after, 0));
    }

    pub(super) fn placements(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        self.points().map(|to| (0, to))
    }

    pub(super) fn slides(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let hunter = self.hunter;
        singles(ALL_POINTS & !hunter).flat_map(move |from| {
            let targets = singles(board::neighbours(from) & !hunter);
            targets.map(move |to| (squeeze(from, hunter), squeeze(to, hunter)))
        })
    }

    /// Adds to `escapes` the sets in which the prey's step closes no mill and reaches a `safe` set.
    pub(super) fn add_quiet_escapes(
        &self,
        escapes: &mut [u64],
        safe: &[u64],
        (from, to): (u32, u32),
    ) {
        cube::add_sources(escapes, safe, Step { from, to, needs: 0, unless: self.mills(from, to) });
    }

    /// Adds to `escapes` the sets in which the prey's step closes a mill and reaches a `safe` set.
    pub(super) fn add_mill_escapes(
        &self,
        escapes: &mut [u64],
        safe: &[u64],
        (from, to): (u32, u32),
    ) {
        for needs in self.partners(from, to) {
            cube::add_sources(
                escapes,
                safe,
                Step { from, to, needs, unless: [Pattern::NOTHING; 2] },
            );
        }
    }

    /// The sets of three that are one flight away from `three`.
    pub(super) fn flights(&self, three: u32) -> impl Iterator<Item = u32> + use<> {
        let targets = self.points().filter(move |to| to & three == 0);
        targets.flat_map(move |to| singles(three).map(move |from| three ^ from | to))
    }

    /// The sets of three that are a mill.
    pub(super) fn lines(&self) -> &[u32] {
        &self.lines
    }
}
