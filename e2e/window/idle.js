// Measures the processor time that the app and its web view use while the board is left alone:
//
//   MERELS_APP=/usr/bin/merels node e2e/window/idle.js

import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { App } from './harness/app.js';
import { Desktop } from './harness/desktop.js';
import { until } from './harness/index.js';

const SETTLING_SECONDS = 30;
const MEASURED_SECONDS = 60;

/** Milliseconds on a processor so far, for a process and all that it has started. */
function timeUsed(pid) {
  let used = 0;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const numbers = (file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8').match(/\d+/g) ?? [];
    for (const child of numbers('children')) used += timeUsed(child);
  }
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const [userTicks, systemTicks] = fields.slice(11, 13).map(Number);
  return used + 10 * (userTicks + systemTicks);
}

const desktop = new Desktop();
await desktop.start();
const app = await App.launch(desktop);
await app.tap('d6');
await until(async () => (await app.pieces('black')).length === 1, "the computer's answer");
await pause(1000 * SETTLING_SECONDS);
const before = timeUsed(app.pid);
await pause(1000 * MEASURED_SECONDS);
console.log(`${timeUsed(app.pid) - before} ms of processor time in ${MEASURED_SECONDS} idle seconds`);
await desktop.stop();
