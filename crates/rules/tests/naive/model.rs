//! The rules once more, as plainly as they can be put: a grid of letters, and no code of the crate.

use std::collections::BTreeSet;

use merels_rules::{Ending, IllegalTurn, Rules};

/// A column and a row, from 0 at the bottom left.
pub(crate) type Spot = (usize, usize);

pub(crate) fn name((x, y): Spot) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

/// The board, found from its geometry.
pub(crate) struct Table {
    rules: Rules,
    preset: &'static str,
    pub(crate) pieces: usize,
    size: usize,
    /// In reading order.
    pub(crate) spots: Vec<Spot>,
    strokes: Vec<Vec<Spot>>,
}

impl Table {
    pub(crate) fn new(rules: Rules) -> Self {
        let preset = rules.preset.name();
        let (pieces, size) = match preset {
            "three" => (3, 3),
            "six" => (6, 5),
            "lasker" => (10, 7),
            "twelve" | "morabaraba" => (12, 7),
            _ => (9, 7),
        };
        let centre: usize = size / 2;
        let at = |ring: usize, dx: usize, dy: usize| {
            (centre + ring * dx - ring, centre + ring * dy - ring)
        };
        let mut strokes: Vec<Vec<Spot>> = Vec::new();
        for (ring, edge) in (1..=centre).flat_map(|ring| [(ring, 0), (ring, 2)]) {
            strokes.push((0..3).map(|along| at(ring, edge, along)).collect());
            strokes.push((0..3).map(|along| at(ring, along, edge)).collect());
        }
        let mut rays = vec![(0, 1), (2, 1), (1, 0), (1, 2)];
        if rules.diagonals {
            rays.extend([(0, 0), (2, 2), (0, 2), (2, 0)]);
        }
        for (dx, dy) in rays {
            if size > 3 {
                strokes.push((1..=centre).map(|ring| at(ring, dx, dy)).collect());
            } else if (dx, dy) < (1, 1) {
                strokes.push(vec![(dx, dy), (1, 1), (2 - dx, 2 - dy)]);
            }
        }
        let grid = (0..size).rev().flat_map(|y| (0..size).map(move |x| (x, y)));
        let spots = grid.filter(|spot| strokes.iter().any(|s| s.contains(spot))).collect();
        Self { rules, preset, pieces, size, spots, strokes }
    }

    fn joined(&self, a: Spot, b: Spot) -> bool {
        self.strokes.iter().flat_map(|s| s.windows(2)).any(|pair| pair == [a, b] || pair == [b, a])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) from: Option<Spot>,
    pub(crate) to: Spot,
    pub(crate) takes: BTreeSet<Spot>,
}

impl Move {
    pub(crate) fn text(&self) -> String {
        let from = self.from.map_or(String::new(), |from| name(from) + "-");
        self.takes.iter().fold(from + &name(self.to), |text, &spot| text + "x" + &name(spot))
    }
}

/// White is player 0.
#[derive(Clone)]
pub(crate) struct State<'a> {
    table: &'a Table,
    pub(crate) grid: [[Option<usize>; 7]; 7],
    pub(crate) hands: [usize; 2],
    pub(crate) mover: usize,
    pub(crate) quiet: usize,
    /// The piece that has just left a mill to close another, and where it came from.
    shuttled: [Option<(Spot, Spot)>; 2],
}

impl<'a> State<'a> {
    pub(crate) fn new(table: &'a Table) -> Self {
        let hands = [table.pieces; 2];
        Self { table, grid: [[None; 7]; 7], hands, mover: 0, quiet: 0, shuttled: [None; 2] }
    }

    fn owner(&self, (x, y): Spot) -> Option<usize> {
        self.grid[x][y]
    }

    fn spots_of(&self, owner: Option<usize>) -> Vec<Spot> {
        self.table.spots.iter().copied().filter(|&spot| self.owner(spot) == owner).collect()
    }

    fn left(&self, player: usize) -> usize {
        self.spots_of(Some(player)).len() + self.hands[player]
    }

    fn mills_at(&self, spot: Spot) -> usize {
        let is_full = |stroke: &[Spot]| stroke.iter().all(|&s| self.owner(s) == self.owner(spot));
        self.table
            .strokes
            .iter()
            .filter(|s| s.len() == 3 && is_full(s) && s.contains(&spot))
            .count()
    }

    pub(crate) fn has_mill(&self, player: usize) -> bool {
        self.spots_of(Some(player)).into_iter().any(|spot| self.mills_at(spot) > 0)
    }

    fn with(&self, (x, y): Spot, owner: Option<usize>) -> Self {
        let mut next = self.clone();
        next.grid[x][y] = owner;
        next
    }

    fn shifted(&self, player: usize, from: Option<Spot>, to: Spot) -> Self {
        from.map_or(self.clone(), |from| self.with(from, None)).with(to, Some(player))
    }

    fn reaches(&self, player: usize, from: Spot, to: Spot) -> bool {
        let flies = self.table.rules.flying && self.hands[player] == 0 && self.left(player) == 3;
        flies || self.table.joined(from, to)
    }

    /// Morabaraba's forbidden step, if nothing else would forbid it.
    fn bar(&self, player: usize) -> Option<(Spot, Spot)> {
        self.shuttled[player].filter(|&(piece, origin)| {
            self.owner(piece) == Some(player)
                && self.owner(origin).is_none()
                && self.reaches(player, piece, origin)
                && self.shifted(player, Some(piece), origin).mills_at(origin) > 0
        })
    }

    fn is_beaten(&self) -> bool {
        self.left(self.mover) < 3 || self.table.preset == "three" && self.has_mill(1 - self.mover)
    }

    /// Every rule that a step breaks.
    fn step_faults(&self, from: Option<Spot>, to: Spot) -> Vec<IllegalTurn> {
        let (mover, hand) = (self.mover, self.hands[self.mover]);
        let mut rules = vec![(self.owner(to).is_some(), IllegalTurn::Occupied)];
        match from {
            None => rules.push((hand == 0, IllegalTurn::HandEmpty)),
            Some(from) => rules.extend([
                (hand > 0 && self.table.preset != "lasker", IllegalTurn::MustPlace),
                (self.owner(from) != Some(mover), IllegalTurn::NotOwnPiece),
                (!self.reaches(mover, from, to), IllegalTurn::NotAdjacent),
                (self.bar(mover) == Some((from, to)), IllegalTurn::MillReturn),
            ]),
        }
        rules.into_iter().filter_map(|(broken, fault)| broken.then_some(fault)).collect()
    }

    /// The sets of pieces that may be taken, one after another, with `mills` new mills.
    fn takings(&self, mills: usize) -> BTreeSet<BTreeSet<Spot>> {
        let rivals = self.spots_of(Some(1 - self.mover));
        if mills == 0 || rivals.is_empty() || self.left(1 - self.mover) < 3 {
            return [BTreeSet::new()].into();
        }
        let is_safe = |spot| self.table.rules.mills_protect && self.mills_at(spot) > 0;
        let all_safe = rivals.iter().all(|&spot| is_safe(spot));
        let mut sets = BTreeSet::new();
        for spot in rivals.into_iter().filter(|&spot| all_safe || !is_safe(spot)) {
            for mut set in self.with(spot, None).takings(mills - 1) {
                set.insert(spot);
                sets.insert(set);
            }
        }
        sets
    }

    fn takings_of(&self, from: Option<Spot>, to: Spot) -> BTreeSet<BTreeSet<Spot>> {
        let most = match self.table.preset {
            "three" => 0,
            _ => 1 + usize::from(self.table.rules.double_capture),
        };
        self.takings(self.shifted(self.mover, from, to).mills_at(to).min(most))
    }

    pub(crate) fn steps(&self) -> Vec<(Option<Spot>, Spot)> {
        let mut steps = Vec::new();
        if !self.is_beaten() {
            let may_shift = self.hands[self.mover] == 0 || self.table.preset == "lasker";
            let own = self.spots_of(Some(self.mover)).into_iter().filter(|_| may_shift);
            for from in own.map(Some).chain([None]) {
                let legal = self
                    .spots_of(None)
                    .into_iter()
                    .filter(|&to| self.step_faults(from, to).is_empty());
                steps.extend(legal.map(|to| (from, to)));
            }
        }
        steps
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        let moves_of = |(from, to)| {
            self.takings_of(from, to).into_iter().map(move |takes| Move { from, to, takes })
        };
        self.steps().into_iter().flat_map(moves_of).collect()
    }

    /// Each reason that would be true of refusing a move; none if it is legal.
    pub(crate) fn faults(&self, attempt: &Move) -> Vec<IllegalTurn> {
        if self.is_beaten() {
            return vec![IllegalTurn::GameOver];
        }
        let faults = self.step_faults(attempt.from, attempt.to);
        if !faults.is_empty() {
            return faults;
        }
        let takings = self.takings_of(attempt.from, attempt.to);
        let takes = &attempt.takes;
        if takings.contains(takes) {
            vec![]
        } else if takings.iter().all(|set| set.len() < takes.len()) {
            vec![IllegalTurn::CaptureUnearned]
        } else if takes.iter().any(|&spot| self.owner(spot) != Some(1 - self.mover)) {
            let has_safe =
                takes.iter().any(|&spot| self.owner(spot).is_some() && self.mills_at(spot) > 0);
            [IllegalTurn::NotRivalPiece]
                .into_iter()
                .chain(has_safe.then_some(IllegalTurn::Protected))
                .collect()
        } else if takes.is_empty() || self.takings(1).contains(takes) {
            vec![IllegalTurn::CaptureMissing]
        } else {
            vec![IllegalTurn::Protected]
        }
    }

    pub(crate) fn play(&self, played: &Move) -> Self {
        let mut next = self.shifted(self.mover, played.from, played.to);
        let closes = next.mills_at(played.to) > 0;
        let left_mill = played.from.filter(|&from| self.mills_at(from) > 0);
        let shuttles = self.table.preset == "morabaraba" && closes;
        next.shuttled[self.mover] = left_mill.filter(|_| shuttles).map(|from| (played.to, from));
        next.hands[self.mover] -= usize::from(played.from.is_none());
        next.quiet = if closes || played.from.is_none() { 0 } else { self.quiet + 1 };
        next.mover = 1 - self.mover;
        played.takes.iter().fold(next, |state, &spot| state.with(spot, None))
    }

    /// The winner and the reason, given how often this position has now stood.
    pub(crate) fn end(&self, occurrences: usize) -> Option<(Option<usize>, Ending)> {
        let Table { rules, preset, .. } = self.table;
        let winner = Some(1 - self.mover);
        let is_short = *preset == "morabaraba" && (self.left(0) == 3 || self.left(1) == 3);
        let counted_out = rules
            .draw_after
            .is_some_and(|count| self.quiet >= count.get().into() || is_short && self.quiet >= 20);
        if self.is_beaten() {
            Some((winner, if *preset == "three" { Ending::FirstMill } else { Ending::TwoPieces }))
        } else if self.spots_of(None).is_empty() {
            Some((None, Ending::FullBoard))
        } else if self.steps().is_empty() {
            Some((winner, Ending::Blocked))
        } else if counted_out {
            Some((None, Ending::DrawCount))
        } else {
            (rules.repetition_draws && occurrences >= 3).then_some((None, Ending::Repetition))
        }
    }

    /// The position's text, with `quiet` for its count.
    pub(crate) fn text(&self, quiet: usize) -> String {
        let letter = |&spot: &Spot| self.owner(spot).map_or('.', |player| ['W', 'B'][player]);
        let row = |y| self.table.spots.iter().filter(|spot| spot.1 == y).map(letter).collect();
        let rows: Vec<String> = (0..self.table.size).rev().map(row).collect();
        let [white, black] = self.hands;
        let text = format!("{} {} {white} {black} {quiet}", rows.join("/"), ['w', 'b'][self.mover]);
        let bars = [0, 1].map(|player| {
            self.bar(player)
                .map_or("-".to_owned(), |(from, to)| format!("{}-{}", name(from), name(to)))
        });
        if bars == ["-", "-"] { text } else { format!("{text} {}", bars.join(",")) }
    }
}
