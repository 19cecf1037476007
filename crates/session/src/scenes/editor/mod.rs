//! Setting up a position by hand.

mod commands;

use merels_rules::{BySide, IllegalTurn, Point, PointSet, Position, Rules, Setup, Side};
use serde::Serialize;

pub(crate) use self::commands::EditorCommand;
use super::scene::{Context, Scene};
use crate::board::{BoardView, Gesture, Mark};
use crate::model::{Refusal, Seating};

/// Any arrangement is allowed on the way; only playing from it asks whether it is possible.
pub(crate) struct Editor {
    rules: Rules,
    setup: Setup,
    /// The colour of the piece that a tap puts down.
    placing: Side,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct EditorView {
    placing: Side,
}

impl Editor {
    pub(crate) fn at(position: &Position) -> Self {
        Self { rules: position.rules(), setup: position.to_setup(), placing: Side::White }
    }

    /// Empties the hands too, so that the pieces put down next are all there are.
    fn clear(&mut self) {
        let setup = self.edit();
        (setup.pieces, setup.in_hand) = (BySide::default(), BySide::default());
    }

    /// An edit ends whatever the position remembered of the turns before it.
    fn edit(&mut self) -> &mut Setup {
        (self.setup.quiet_turns, self.setup.barred) = (0, BySide::default());
        &mut self.setup
    }

    fn set_rules(&mut self, rules: Rules) {
        if rules.board().size() != self.rules.board().size() {
            self.edit().pieces = BySide::default();
        }
        self.rules = rules;
        Side::BOTH.into_iter().for_each(|side| self.fit_hand(side));
    }

    /// Takes from the hand what the side would otherwise have too many.
    fn fit_hand(&mut self, side: Side) {
        let room = self.rules.pieces().saturating_sub(self.setup.pieces[side].len() as u8);
        self.setup.in_hand[side] = self.setup.in_hand[side].min(room);
    }

    fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.setup.pieces[side].contains(point))
    }

    fn toggle(&mut self, point: Point) {
        let side = self.owner(point).unwrap_or(self.placing);
        let pieces = &mut self.edit().pieces[side];
        *pieces = if pieces.contains(point) { pieces.without(point) } else { pieces.with(point) };
        self.fit_hand(side);
    }

    fn shift(&mut self, from: Point, to: Point) -> Result<(), Refusal> {
        let side = self.owner(from).ok_or(Refusal::ChooseFirst)?;
        if self.owner(to).is_some() {
            return Err(IllegalTurn::Occupied.into());
        }
        let pieces = &mut self.edit().pieces[side];
        *pieces = pieces.without(from).with(to);
        Ok(())
    }

    /// The position, if a game can begin there.
    fn position(&self) -> Result<Position, Refusal> {
        let position = self.setup.position(self.rules);
        let position = position.map_err(|reason| Refusal::Impossible { reason })?;
        position.outcome().map_or(Ok(position), |outcome| Err(Refusal::AlreadyOver { outcome }))
    }

    pub(crate) fn view(&self) -> EditorView {
        EditorView { placing: self.placing }
    }
}

impl Scene for Editor {
    fn board(&self) -> BoardView {
        let mut view = BoardView::still(self.rules, &self.setup, &Seating::nameless());
        let occupied: PointSet = self.setup.pieces.white | self.setup.pieces.black;
        view.mark(Mark::Placeable, self.rules.board().points() - occupied);
        view.mark(Mark::Movable, occupied);
        view
    }

    fn gesture(&mut self, gesture: &Gesture, _: &mut Context) -> Result<(), Refusal> {
        let board = self.rules.board();
        let named = |name| board.point_named(name).ok_or(IllegalTurn::OffBoard);
        match gesture {
            Gesture::Tap { point } => self.toggle(named(point)?),
            Gesture::Drag { from, to } => self.shift(named(from)?, named(to)?)?,
            Gesture::Lift { .. } | Gesture::Release => {}
        }
        Ok(())
    }
}
