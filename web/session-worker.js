// The worker that holds the session. It takes one call at a time, and answers each only when what
// the call changed is on disk.

import init, { Session } from 'merels:wasm';
import { XzReadableStream } from 'xz-decompress';
import { WASM_FILE } from './simd.js';
import { Replaced, Store } from './store.js';

/** @typedef {import('../ui/types').View} View */

/**
 * @typedef {{ kind: 'request' | 'report', text: string } | { kind: 'download', percent: number | undefined }} Call
 * @typedef {{ reply?: import('../ui/types').Reply, refusal?: import('../ui/types').Refusal, view?: View }} Outcome
 * @typedef {{ kind: 'opened', module: WebAssembly.Module }
 *   | { kind: 'answered', outcome: Outcome, job: import('./thinking.js').Job | null }
 *   | { kind: 'replaced' }
 *   | { kind: 'crashed', cause: string }} News
 */

const store = new Store(self.name);
let failing = false;

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch(WASM_FILE);
  if (!response.ok || !response.body) throw new Error(`${WASM_FILE}: status ${response.status}`);
  const unpacked = WASM_FILE.endsWith('.xz') ? new XzReadableStream(response.body) : response.body;
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @returns {Promise<Session>} */
async function open() {
  const [module] = await Promise.all([compile(), store.open()]);
  await init({ module_or_path: module });
  const session = new Session(store, crypto.getRandomValues(new BigUint64Array(1))[0]);
  tell({ kind: 'opened', module });
  return session;
}

/**
 * @param {Session} session
 * @param {Call} call
 * @returns {Outcome}
 */
function apply(session, call) {
  switch (call.kind) {
    case 'request':
      return JSON.parse(session.request(call.text));
    case 'report':
      return session.report(call.text) ? { view: JSON.parse(session.view()) } : {};
    case 'download':
      session.setDownload(call.percent);
      return { view: JSON.parse(session.view()) };
  }
}

/**
 * Saves, and tells the session when saving starts or stops failing.
 * @param {Session} session
 * @returns {Promise<boolean>} whether that changed the view
 */
async function save(session) {
  const [wasFailing, hasNews] = [failing, store.takeNews()];
  try {
    await store.save();
    failing = false;
    if (wasFailing) session.saveRecovered();
    return wasFailing;
  } catch (error) {
    if (error instanceof Replaced) throw error;
    failing = true;
    // A notice that the player has dismissed returns only when more is at stake.
    if (hasNews) session.saveFailed(String(error));
    return hasNews;
  }
}

/**
 * @param {Session} session
 * @param {Call} call
 * @returns {Promise<void>}
 */
async function answer(session, call) {
  const outcome = apply(session, call);
  if (await save(session)) (outcome.reply ?? outcome).view = JSON.parse(session.view());
  tell({ kind: 'answered', outcome, job: JSON.parse(session.job() ?? 'null') });
}

/** @param {unknown} error */
function stop(error) {
  tell(error instanceof Replaced ? { kind: 'replaced' } : { kind: 'crashed', cause: String(error) });
  self.close();
}

let queue = open();
queue.catch(stop);

/** @param {MessageEvent<Call>} event */
self.onmessage = ({ data: call }) => {
  queue = queue.then((session) => answer(session, call).then(() => session));
  queue.catch(stop);
};
