// Web views ignore the system's text size, except in the system's named fonts.
(() => {
  const USUAL_BODY_SIZE = 17;

  function followTextSize() {
    const sample = document.createElement('span');
    sample.style.setProperty('font', '-apple-system-body');
    document.body.append(sample);
    const scale = parseFloat(getComputedStyle(sample).fontSize) / USUAL_BODY_SIZE;
    sample.remove();
    document.documentElement.style.setProperty('font-size', `${100 * scale}%`);
  }

  addEventListener('DOMContentLoaded', followTextSize);
  addEventListener('focus', followTextSize);
  document.addEventListener('visibilitychange', followTextSize);
})();
