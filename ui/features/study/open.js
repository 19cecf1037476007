// The ways into Study, and how its commands are sent.

import { act } from '../../core/requests.js';

/** @import { StudyCommand } from '../../core/types' */

/** @param {StudyCommand} command */
export const study = (command) => act({ study: command });

/** Studies the game on the board. */
export const openStudy = () => study({ do: 'open', id: null });

/** Opens the empty board, with the value of every move. */
export const openExplorer = () => study({ do: 'explore' });

/** Analyses the position that is being set up. */
export const analyseSetUp = () => study({ do: 'analyse' });
