// What the end of a game offers: a rematch or, after a run of wins or of losses, another level.

import { act } from '../../core/requests.js';
import { sentences, t } from '../../core/text.js';

/** @import { Stage } from '../../frame/stage.js' */
/** @import { NextStep, View } from '../../core/types' */

export const playRematch = () => act({ play: { do: 'rematch', replace: false } });

/**
 * The offer takes the place of the rematch, so that the row of actions does not grow.
 * @param {Stage} stage
 * @param {View} view
 * @param {NextStep | null} step
 * @returns {Stage}
 */
export function withNextStep(stage, { board, settings }, step) {
  if (!step) return stage;
  const { level, harder } = step;
  const choices = { ...settings.lastChoices, opponent: /** @type {const} */ ('computer'), level, rules: board.rules };
  const run = () => act({ play: { do: 'newGame', choices, replace: false } });
  return {
    ...stage,
    detail: sentences(stage.detail, t(harder ? 'nextStep.harder' : 'nextStep.easier', { level: t(`level.${level}`) })),
    actions: stage.actions.map((action) => (action.id === 'rematch' ? { id: `try.${level}`, icon: 'play', primary: true, run } : action)),
  };
}
