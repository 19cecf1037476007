//! What is studied, and where its side lines and comments are stored.

use merels_rules::{Game, MoveTree, Position, Side};

use crate::model::{Notes, Refusal, Seating};
use crate::scenes::play::Match;
use crate::scenes::scene::Context;
use crate::store::library::KeptGame;

/// The player's own game, a kept one, or an analysis, which is a game without turns.
pub(super) struct Subject {
    pub(super) game: Game,
    /// The game as the library has it, or would have it.
    pub(super) kept: KeptGame,
    /// It was opened as the game on the board, though the library may have it too.
    is_own: bool,
}

impl Subject {
    pub(super) fn own(own: &Match) -> Self {
        Self { game: own.game().clone(), kept: own.to_kept(), is_own: true }
    }

    pub(super) fn kept(id: &str, own: &Match, context: &mut Context) -> Result<Self, Refusal> {
        let mut kept = context.library.find(id, &mut context.files).ok_or(Refusal::NoSuchGame)?;
        let game = kept.game.to_game().ok_or(Refusal::NoSuchGame)?;
        if own.is_copied_by(&kept) {
            kept.notes = own.notes().cloned();
        }
        Ok(Self { game, kept, is_own: false })
    }

    /// Each position has one analysis, so coming back to it finds the earlier lines.
    pub(super) fn analysis(start: Position, context: &mut Context) -> Self {
        let game = Game::from_position(start);
        let fresh = KeptGame::analysis(&game, context.clock.now().as_secs().cast_signed());
        let earlier = context.library.find(&fresh.id, &mut context.files);
        let kept = earlier.filter(|earlier| earlier.game == fresh.game).unwrap_or(fresh);
        Self { game, kept, is_own: false }
    }

    pub(super) fn seating(&self) -> &Seating {
        &self.kept.seating
    }

    /// The id by which the library is asked for it; `None` for the game on the board.
    pub(super) fn library_id(&self) -> Option<String> {
        (!self.is_own).then(|| self.kept.id.clone())
    }

    pub(super) fn has_story(&self) -> bool {
        !self.game.turns().is_empty()
    }

    /// The sides that get a story: the people's, or both if only computers played.
    pub(super) fn sides(&self) -> Vec<Side> {
        let is_person = |side: &Side| self.seating().players[*side].is_person_here();
        let people: Vec<_> = Side::BOTH.into_iter().filter(is_person).collect();
        if people.is_empty() { Side::BOTH.to_vec() } else { people }
    }

    /// The loser has most to learn, so that story comes first.
    pub(super) fn first_side(&self) -> Side {
        let sides = self.sides();
        let loser = self.game.outcome().and_then(|outcome| outcome.winner).map(|winner| !winner);
        loser.filter(|loser| sides.contains(loser)).unwrap_or(sides[0])
    }

    /// Whether it ends at the position in which the player's own game waits for a turn.
    pub(super) fn helps_with(&self, own: &Match) -> bool {
        let live = own.game();
        live.outcome().is_none()
            && !live.turns().is_empty()
            && self.game.outcome().is_none()
            && live.position().to_setup().pieces == self.game.position().to_setup().pieces
    }

    pub(super) fn tree(&self) -> MoveTree {
        let annotated = self.kept.notes.as_ref().and_then(|notes| notes.to_tree(&self.game));
        annotated.unwrap_or_else(|| MoveTree::from_game(&self.game))
    }

    /// Writes the lines to every copy of the game. An analysis is kept for as long as it has any.
    pub(super) fn store(&mut self, tree: &MoveTree, own: &mut Match, context: &mut Context) {
        let Context { library, files, .. } = context;
        self.kept.notes = Notes::of(tree, &self.game);
        if own.is_copied_by(&self.kept) {
            own.set_notes(self.kept.notes.clone());
        }
        if !self.kept.is_analysis() {
            library.annotate(&self.kept, files);
        } else if self.kept.notes.is_some() {
            library.keep(self.kept.clone(), files);
        } else {
            library.withdraw(&self.kept.id, files);
        }
    }
}
