// The printable page as it will look.

import { setProps } from '../../core/dom.js';
import { t } from '../../core/text.js';
import { drawWords, newPen } from './lettering.js';

/** @import { PrintFigure, PrintLayout } from '../../core/types' */
/** @import { Words } from './lettering.js' */

/** Not much finer than it is shown, as browsers shrink a canvas roughly. */
const CSS_PIXELS_A_MILLIMETRE = 1.4;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {PrintFigure} figure
 */
function draw(pen, figure) {
  pen.beginPath();
  if (figure.kind === 'line') {
    pen.lineWidth = figure.width;
    pen.setLineDash(figure.dash ? [figure.dash] : []);
    pen.moveTo(...figure.from);
    pen.lineTo(...figure.to);
    pen.stroke();
  } else {
    pen.fillStyle = figure.black ? 'black' : 'white';
    pen.arc(...figure.centre, figure.radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * @param {PrintLayout} layout
 * @param {Words} words
 */
export function preview(layout, words) {
  const size = [layout.width, layout.height];
  const pen = newPen(size.map((length) => Math.round(length * CSS_PIXELS_A_MILLIMETRE * devicePixelRatio)), size);
  for (const figure of layout.figures) draw(pen, figure);
  pen.translate(...layout.words.corner);
  drawWords(pen, layout.words, words);
  return setProps(pen.canvas, { class: 'paper', role: 'img', 'aria-label': t('print.preview', { name: words.title }) });
}
