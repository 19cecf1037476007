// The new-game sheet.

import { html } from '../../core/dom.js';
import { levels, longestName } from '../../core/presets.js';
import { asRefusal } from '../../core/refusals.js';
import { act, currentView, send, showRefusal } from '../../core/requests.js';
import { t } from '../../core/text.js';
import { dropDown, segments } from '../../widgets/controls.js';
import { confirm, openSheet } from '../../widgets/sheet.js';
import { rulesPicker } from '../rules/rules-picker.js';

/** @import { Choices, Colour, Command, Opponent } from '../../core/types' */

/** @typedef {(choices: Partial<Choices>) => void} Change */

/** @type {Opponent[]} */
const OPPONENTS = ['computer', 'friend'];
/** @type {Colour[]} */
const COLOURS = ['white', 'black', 'lot'];
const CLOCK_MINUTES = [1, 3, 5, 10, 15, 30];
const CLOCK_INCREMENTS = [0, 2, 5, 10];
const USUAL_INCREMENT = 2;

/**
 * Sends a command that replaces the game, asking first if one is in progress.
 * @param {(replace: boolean) => Command} command
 * @returns {Promise<boolean>} whether it was carried out
 */
export async function replaceGame(command) {
  try {
    await send(command(false));
    return true;
  } catch (error) {
    const refusal = asRefusal(error);
    if (refusal.kind === 'gameInProgress') return (await confirm('replace')) && act(command(true));
    await showRefusal(refusal);
    return false;
  }
}

/**
 * @param {Choices} choices
 * @param {Change} change
 */
function computerFields({ level, colour }, change) {
  const options = levels().map((value) => ({ value, label: t(`level.${value}`) }));
  const colours = COLOURS.map((value) => ({ value, label: t(value === 'lot' ? 'newGame.lot' : `side.${value}`) }));
  return [
    segments({ name: 'level', label: t('newGame.level'), options, value: level, onChange: (level) => change({ level }) }),
    html('p', { class: 'caption' }, t(`level.${level}.line`)),
    segments({ name: 'colour', label: t('newGame.colour'), options: colours, value: colour, onChange: (colour) => change({ colour }) }),
  ];
}

/**
 * @param {Choices} choices
 * @param {Change} change
 */
function clockFields({ clock }, change) {
  const incrementSeconds = clock?.incrementSeconds ?? USUAL_INCREMENT;
  return [
    dropDown({
      name: 'minutes',
      label: t('clock.title'),
      options: [0, ...CLOCK_MINUTES].map((value) => ({ value, label: value ? t('clock.minutes', { count: value }) : t('clock.none') })),
      value: clock?.minutes ?? 0,
      onChange: (minutes) => change({ clock: minutes ? { minutes, incrementSeconds } : null }),
    }),
    clock &&
      dropDown({
        name: 'increment',
        label: t('clock.increment'),
        options: CLOCK_INCREMENTS.map((value) => ({ value, label: t('clock.seconds', { count: value }) })),
        value: incrementSeconds,
        onChange: (incrementSeconds) => change({ clock: { ...clock, incrementSeconds } }),
      }),
  ];
}

/**
 * @param {Choices} choices its names are changed in place, so that typing redraws nothing
 * @param {Change} change
 */
function friendFields(choices, change) {
  const seatName = (/** @type {number} */ index) => t('newGame.player', { number: index + 1 });
  const shownName = (/** @type {number} */ index) => choices.names[index].trim() || seatName(index);
  const starters = [0, 1].map((index) => html('bdi', {}, shownName(index)));
  const nameField = (/** @type {number} */ index) => {
    const oninput = () => {
      choices.names[index] = input.value;
      starters[index].textContent = shownName(index);
    };
    const input = html('input', {
      type: 'text',
      name: `name${index + 1}`,
      value: choices.names[index],
      placeholder: t('newGame.name'),
      maxlength: longestName(),
      autocomplete: 'off',
      spellcheck: 'false',
      oninput,
    });
    return html('label', { class: 'text-field' }, html('span', {}, seatName(index)), input);
  };
  return [
    html('div', { class: 'pair' }, nameField(0), nameField(1)),
    segments({
      name: 'firstColour',
      label: t('newGame.starter'),
      options: COLOURS.map((value, index) => ({ value, label: starters[index] ?? t('newGame.lot') })),
      value: choices.firstColour,
      onChange: (firstColour) => change({ firstColour }),
    }),
    ...clockFields(choices, change),
  ];
}

/**
 * @param {object} [options]
 * @param {Partial<Choices>} [options.suggested] in place of the last choices
 * @param {{ title: string, command: (choices: Choices, replace: boolean) => Command }} [options.from]
 *   starts from a given position instead, so that only the players are chosen
 */
export function openNewGame({ suggested, from } = {}) {
  const choices = structuredClone({ ...currentView().settings.lastChoices, ...suggested });
  const opened = new Set();
  /** @type {(replace: boolean) => Command} */
  const command = (replace) => from?.command(choices, replace) ?? { play: { do: 'newGame', choices, replace } };

  return openSheet('newGame', ({ close, redraw }) => {
    /** @type {Change} */
    const change = (changed) => {
      Object.assign(choices, changed);
      redraw();
    };
    const onclick = async () => (await replaceGame(command)) && close();
    return {
      title: from?.title ?? t('newGame.title'),
      body: [
        segments({
          name: 'opponent',
          label: t('newGame.opponent'),
          hideLabel: true,
          options: OPPONENTS.map((value) => ({ value, label: t(`newGame.${value}`) })),
          value: choices.opponent,
          onChange: (opponent) => change({ opponent }),
        }),
        ...(choices.opponent === 'computer' ? computerFields : friendFields)(choices, change),
        !from && rulesPicker(choices.rules, opened, (rules) => change({ rules })),
      ],
      footer: [html('button', { class: 'button primary', 'data-action': 'start', onclick }, t('newGame.start'))],
    };
  }, { tall: !from });
}
