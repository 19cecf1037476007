// Every screen of the app, as tours that `layout.test.js` checks and `contact-sheets.js` pictures.
// A tour starts on the play screen, goes by `data-action` since it runs in several languages, and
// calls `look(name)` at each screen. `options` are those of `openApp`.

import { fixture, MUST_BLOCK, RECORDED_GAME } from '../harness/games.js';
import { exchangeFiles } from '../harness/in-page.js';

const LONG_NAMES = { opponent: 'friend', firstColour: 'white', names: ['Alexandra Johnson-Whitfield', 'Alexandra Johnson-Smith'] };
const COMPUTER = { opponent: 'computer', level: 'easy', colour: 'white', clock: null };

export const TOURS = {
  play: {
    async run(app, look) {
      await app.newGame(COMPUTER);
      await look('first move');
      await app.act('hint');
      await look('hint');
      await app.newGame({ ...LONG_NAMES, clock: { minutes: 30, incrementSeconds: 0 } }, ...RECORDED_GAME.slice(0, 18));
      await look('all placed');
    },
  },

  warning: {
    options: { files: { 'game.json': MUST_BLOCK, 'settings.json': { format: 1, preferences: { warnings: true } } } },
    async run(app, look) {
      await app.play('a7-b2');
      await look('warning');
      await app.act('takeBack');
      await app.tap('d6');
      await look('chosen piece');
      await app.tap('d6');
    },
  },

  notice: {
    async run(app, look) {
      await app.page.evaluate(exchangeFiles, { 'learning.json': '{' });
      await app.reload();
      await look('damaged file');
    },
  },

  end: {
    async run(app, look) {
      await app.newGame(LONG_NAMES, 'd6', 'd2');
      await app.act('menu', 'resign');
      await look('resign');
      await app.act('white');
      await look('result');
    },
  },

  menu: {
    async run(app, look) {
      await app.act('menu');
      await look('menu');
      await app.act('gameRules');
      await look('rules');
      await app.act('close', 'newGame');
      await look('new game');
    },
  },

  sheets: {
    async run(app, look) {
      for (const sheet of ['settings', 'help', 'makeBoard']) {
        await app.act('menu', sheet);
        await look(sheet);
        await app.act('close');
      }
    },
  },

  library: {
    options: { files: { 'games-1.json': fixture('games-1.json') } },
    async run(app, look) {
      await app.act('menu', 'library');
      await look('my games');
      await app.use(app.page.locator('input[value="standings"]'));
      await look('results');
      await app.act('exportAll');
      await look('export');
      await app.act('close', 'import');
      await look('import');
    },
  },

  editor: {
    async run(app, look) {
      await app.act('menu', 'setUp');
      await look('set-up');
      await app.act('editorDetails');
      await look('set-up options');
    },
  },

  review: {
    async run(app, look) {
      await app.newGame({ ...LONG_NAMES, clock: null }, 'a7', 'a1', 'b6', 'd1', 'c5', 'g1xa7', { play: { do: 'resign', side: 'white' } });
      await app.act('review');
      await look('review');
    },
  },

  learn: {
    async run(app, look) {
      await app.act('menu', 'lessons');
      await look('lessons');
      await app.use(app.page.locator('[data-lesson="doubleMill"]'));
      await look('lesson');
      await app.act('back', 'menu', 'puzzles');
      await look('puzzles');
      await app.act('daily');
      await look('puzzle');
    },
  },
};
