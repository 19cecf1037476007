// Covers a tab that can no longer play, and offers to start it again.

/**
 * @param {'replaced' | 'crashed'} why
 * @param {string} [cause]
 */
export function showNotice(why, cause) {
  console.error(why, cause);
}
