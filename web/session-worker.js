// The worker that holds the session. It takes one call at a time, and answers each only when what
// the call changed is on disk.

import init, { Session } from 'merels:wasm';
import { XzReadableStream } from 'xz-decompress';
import { WASM_FILE } from './simd.js';
import { Replaced, Store } from './store.js';

/** @typedef {import('../ui/types').View} View */

/**
 * @typedef {{ kind: 'request' | 'report', text: string } | { kind: 'download', percent: number | undefined } | { kind: 'tabOpened' }} Call
 * @typedef {{ reply?: import('../ui/types').Reply, refusal?: import('../ui/types').Refusal, view?: View }} Outcome
 * @typedef {{ kind: 'opened', module: WebAssembly.Module }
 *   | { kind: 'answered', outcome: Outcome, job: import('./thinking.js').Job | null }
 *   | { kind: 'replaced' }
 *   | { kind: 'crashed', cause: string }} News
 */

const store = new Store(self.name);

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
  if (store.failure) session.saveFailed(String(store.failure));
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
    case 'tabOpened':
      return {};
  }
}

/**
 * Saves every changed file, and tells the session how each save has ended.
 * @param {Session} session
 * @returns {Promise<boolean>} whether that changed the view
 */
async function save(session) {
  let hasChanged = false;
  for (const name of store.changes()) {
    const failure = await store.save(name).catch((error) => {
      if (error instanceof Replaced) throw error;
      return String(error);
    });
    hasChanged = session.writeEnded(name, failure ?? undefined) || hasChanged;
  }
  return hasChanged;
}

/**
 * @param {Session} session
 * @param {Call} call
 * @returns {Promise<void>}
 */
async function answer(session, call) {
  // Two tabs that open together each hear of the other, and only the database knows which was last.
  if (call.kind === 'tabOpened' && (await store.isReplaced())) throw new Replaced();
  let outcome = apply(session, call);
  let hasChanged = await save(session);
  const refused = session.confirmRequest();
  if (refused) {
    outcome = JSON.parse(refused);
    hasChanged = (await save(session)) || hasChanged;
  }
  if (hasChanged) (outcome.reply ?? outcome).view = JSON.parse(session.view());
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
