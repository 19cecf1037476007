// The real app's window, driven through WebKit's WebDriver with a real pointer and keyboard.

import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Builder, By } from 'selenium-webdriver';
import { isStill, readBoard } from '../../browser/harness/in-page.js';
import { until } from '../../browser/harness/index.js';
import { hasEnded } from './desktop.js';

export const BINARY = resolve(process.env.MERELS_APP ?? 'target/debug/merels');
const SCREENSHOTS = process.env.MERELS_SCREENSHOTS ?? 'dist/screenshots';
/** A script may be waiting for a dialog, on a busy machine. */
const SCRIPT_TIMEOUT_MS = 300_000;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class App {
  /** Launches the app on `desktop`, and waits for its board. */
  static async launch(desktop, env = {}) {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const args = [`--port=${port}`, '--host=127.0.0.1'];
    const server = desktop.spawn('WebKitWebDriver', args, { TAURI_WEBVIEW_AUTOMATION: 'true', ...env });
    await until(() => hasEnded(server) || fetch(`${address}/status`).catch(() => false), 'WebDriver');
    const capabilities = { browserName: 'wry', 'webkitgtk:browserOptions': { binary: BINARY } };
    const builder = new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities);
    const driver = await builder.build().catch((cause) => {
      throw new Error(`${BINARY} did not start: ${server.err}`, { cause });
    });
    const app = Object.assign(new App(), { desktop, server, driver });
    app.window = await until(() => desktop.windows('Merels')[0], 'the window');
    app.pid = Number(desktop.xdotool('getwindowpid', app.window));
    await driver.manage().setTimeouts({ script: SCRIPT_TIMEOUT_MS });
    await until(async () => Object.keys(await app.board()).length > 0, 'the board');
    return app;
  }

  /** As a crash or a phone's memory manager would: with no chance to save. */
  async kill() {
    await this.desktop.kill(this.server);
    await this.ended();
  }

  ended() {
    return until(() => !isRunning(this.pid), 'the app to end');
  }

  /** Closes the window as a player does, and waits for the process to end. */
  async quit() {
    this.desktop.xdotool('windowactivate', '--sync', this.window, 'key', 'alt+F4');
    await this.ended();
    await this.kill();
  }

  /** Calls a Tauri command from the page, and gives `{ value }` or `{ error }`. */
  invoke(command, args) {
    const call = (command, args, done) =>
      window.__TAURI__.core.invoke(command, args ?? {}).then(
        (value) => done({ value: value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value }),
        (error) => done({ error }),
      );
    return this.driver.executeAsyncScript(call, command, args);
  }

  /** Every point of the live board, as `{ d6: { piece, marks } }`. */
  board() {
    return this.driver.executeScript(readBoard);
  }

  async pointsWhere(test) {
    const board = await this.board();
    return Object.keys(board).filter((point) => test(board[point])).sort();
  }

  pieces(colour) {
    return this.pointsWhere(({ piece }) => piece === colour);
  }

  marked(mark) {
    return this.pointsWhere(({ marks }) => marks.includes(mark));
  }

  /** Does something, and waits until the board shows a result. */
  async changeBoard(action, what) {
    const before = await this.board();
    await action();
    await until(async () => !isDeepStrictEqual(await this.board(), before), `the board to answer ${what}`);
  }

  point(name) {
    return this.driver.findElement(By.css(`#board [data-point="${name}"]`));
  }

  async click(element) {
    await this.driver.actions().move({ origin: await element, duration: 0 }).click().perform();
  }

  tap(point) {
    return this.changeBoard(() => this.click(this.point(point)), point);
  }

  async drag(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    const { piece } = (await this.board())[from];
    const lifted = this.driver.actions().move({ origin: start, duration: 0 }).press();
    await lifted.move({ origin: start, x: 12, y: 12, duration: 0 }).move({ origin: end, duration: 0 }).release().perform();
    await until(async () => (await this.board())[to].piece === piece, `the drag from ${from} to ${to}`);
  }

  /** Plays turns such as `d6`, `a1-d1` and `a1-d1xg7` by clicking. */
  async play(...turns) {
    for (const point of turns.flatMap(pointsOf)) await this.tap(point);
  }

  keys(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  chord(modifier, key) {
    return this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  /** Clicks the button or choice whose words begin with `name`, in the top sheet if one is open. */
  async press(name) {
    const find = (name) => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const isNamed = (control) => (control.getAttribute('aria-label') ?? control.innerText).trim().startsWith(name);
      const isUsable = (control) => control.offsetParent && !control.matches(':disabled, [aria-disabled="true"]');
      const control = [...scope.querySelectorAll('button, label')].filter(isUsable).find(isNamed);
      control?.scrollIntoView({ block: 'center' });
      return control;
    };
    const control = await until(() => this.driver.executeScript(find, name), `the control "${name}"`);
    await this.still();
    await this.click(control);
  }

  sheetClosed() {
    return until(() => this.driver.executeScript(() => !document.querySelector('dialog[open]')), 'the sheet to close');
  }

  text() {
    return this.driver.executeScript(() => document.body.innerText);
  }

  sees(pattern) {
    return until(async () => pattern.test(await this.text()), `the words ${pattern}`);
  }

  still() {
    return until(() => this.driver.executeScript(isStill), 'animations to end');
  }

  /** Writes `dist/screenshots/window-NAME.png`. */
  async screenshot(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `window-${name}.png`), await this.driver.takeScreenshot(), 'base64');
  }
}

export const pointsOf = (turn) => turn.split(/[-x]/).filter(Boolean);

function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}
