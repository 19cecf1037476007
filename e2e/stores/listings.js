/** The name of each of the app's languages in Google Play and F-Droid, and in the App Store. */
export const LISTINGS = {
  de: { android: 'de-DE', apple: 'de-DE' },
  en: { android: 'en-US', apple: 'en-US' },
  es: { android: 'es-ES', apple: 'es-ES' },
  fr: { android: 'fr-FR', apple: 'fr-FR' },
  hu: { android: 'hu-HU', apple: 'hu' },
  zh: { android: 'zh-CN', apple: 'zh-Hans' },
};
