// Writes numbers as the player's region does.

/** The app's language, with the system's regional habits if it has any for that language. */
export function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.startsWith(`${lang}-`) && /^\w\w-[A-Z]{2}$/.test(tag)) ?? lang;
}

/** @param {number} number */
export const numberText = (number) => number.toLocaleString(locale());
