// What the page needs in an iOS web view.
(() => {
  const USUAL_BODY_SIZE = 17;

  /** Two fingers on a shared phone would zoom the board. The site keeps its zoom. */
  function forbidZoom() {
    const viewport = document.querySelector('meta[name="viewport"]');
    viewport?.setAttribute('content', `${viewport.getAttribute('content')}, maximum-scale=1, user-scalable=no`);
  }

  /** Web views ignore the system's text size, except in the system's named fonts. */
  function followTextSize() {
    const sample = document.createElement('span');
    sample.style.setProperty('font', '-apple-system-body');
    document.body.append(sample);
    const scale = parseFloat(getComputedStyle(sample).fontSize) / USUAL_BODY_SIZE;
    sample.remove();
    document.documentElement.style.setProperty('font-size', `${100 * scale}%`);
  }

  addEventListener('DOMContentLoaded', forbidZoom);
  addEventListener('DOMContentLoaded', followTextSize);
  addEventListener('focus', followTextSize);
  document.addEventListener('visibilitychange', followTextSize);
})();
