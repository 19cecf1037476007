// Files, the clipboard and vibration, as a browser offers them.

/** Time for the browser to start on a download before its bytes are let go. */
const DOWNLOAD_MS = 60_000;

/** @type {Record<import('../ui/core/shell.js').Haptic, number[]>} */
const VIBRATIONS = { tap: [8], mill: [12, 60, 12], capture: [22], end: [16, 80, 16, 80, 28] };

/**
 * @param {number} mostBytes
 * @returns {Promise<Uint8Array | null>}
 */
export async function openFile(mostBytes) {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // iOS forgets an input that is not in the document.
  document.body.append(input);
  await new Promise((done) => {
    input.addEventListener('change', done);
    input.addEventListener('cancel', done);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file ? new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()) : null;
}

/**
 * @param {string} name
 * @param {string} mime
 * @param {Uint8Array} bytes
 * @returns {Promise<boolean>} true: a page is not told when a download is cancelled
 */
export async function saveFile(name, mime, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: mime }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return true;
}

/** @type {() => Promise<string>} */
export const readClipboard = async () => navigator.clipboard.readText();

/** @type {(text: string) => Promise<void>} */
export const writeClipboard = async (text) => navigator.clipboard.writeText(text);

/**
 * @param {import('../ui/core/shell.js').Haptic} kind
 * @returns {Promise<void>}
 */
export async function haptic(kind) {
  // Before the first touch browsers refuse, and complain in the console.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATIONS[kind]);
}
