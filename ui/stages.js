// Asks the feature of the scene on the live board what goes around it.

import { editorStage } from './features/editor/editor.js';
import { withWayHome } from './features/home/home.js';
import { lessonStage } from './features/learn/lesson-stage.js';
import { puzzleStage } from './features/learn/puzzle-stage.js';
import { gameStage } from './features/play/game.js';
import { replayStage } from './features/replay/replay.js';
import { reviewStage } from './features/review/review.js';

/** @import { View } from './core/types' */
/** @import { Stage } from './frame/stage.js' */

/**
 * @param {View} view
 * @returns {Stage}
 */
function sceneStage(view) {
  const { activity } = view;
  switch (activity.kind) {
    case 'game':
      return gameStage(view, activity);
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

/** @param {View} view */
export const stageOf = (view) => withWayHome(sceneStage(view));
