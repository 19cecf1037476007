// What each activity puts around the board.

import { editorStage } from '../games/editor.js';
import { withNextStep } from '../games/next-step.js';
import { reviewStage } from '../coach/review.js';
import { replayStage } from '../games/replay.js';
import { lessonStage } from '../learn/lesson-stage.js';
import { puzzleStage } from '../learn/puzzle-stage.js';
import { gameStage } from './game.js';

/** @import { View } from '../types' */

/**
 * @typedef {object} Stage
 * @property {string} headline whose turn it is and what to do, or the result
 * @property {string} [detail] a sentence or two below that
 * @property {'good' | 'bad'} [tone]
 * @property {import('./actions.js').Action[]} actions five at most
 * @property {{ title: string, onBack: () => unknown }} [header] for all but the player's own game
 * @property {HTMLElement} [panel] goes below the message; pass the same element to keep it
 * @property {import('../board/board.js').Advice | null} [advice]
 * @property {import('./moves.js').MoveList} [moveList] in place of the table's own moves
 */

/**
 * @param {View} view
 * @returns {Stage}
 */
export function stageOf(view) {
  const { activity } = view;
  switch (activity.kind) {
    case 'game':
      return withNextStep(gameStage(view, activity), view, activity.nextStep);
    case 'editor':
      return editorStage(view, activity);
    case 'lesson':
      return lessonStage(view, activity);
    case 'puzzle':
      return puzzleStage(view, activity);
    case 'review':
      return reviewStage(view, activity);
    case 'replay':
      return replayStage(view, activity);
  }
}
