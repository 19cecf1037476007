// Draws every form of the icon from icons/icon.svg, with the Tauri CLI.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const ICONS = join(ROOT, 'icons');
const DENSITIES = ['mdpi', 'hdpi', 'xhdpi', 'xxhdpi', 'xxxhdpi'];

/**
 * The icon without its rounded corners, on a canvas of `side` units about the same centre.
 * @param {number} side
 * @param {'wood' | 'game'} [hidden] the layer to leave out
 */
function fullBleed(side, hidden) {
  const corner = (1024 - side) / 2;
  const svg = readFileSync(join(ICONS, 'icon.svg'), 'utf8')
    .replace('0 0 1024 1024', `${corner} ${corner} ${side} ${side}`)
    .replace(' clip-path="url(#tile)"', '');
  return hidden ? svg.replace(`id="${hidden}"`, 'display="none"') : svg;
}

/**
 * @param {string | Record<string, string>} source an SVG, or the layers of a Tauri icon manifest
 * @param {Record<string, string>} wanted where each file or folder that the CLI draws should go
 * @param {string[]} options
 */
function draw(source, wanted, ...options) {
  const folder = mkdtempSync(join(tmpdir(), 'merels-icons-'));
  try {
    const layers = Object.entries(typeof source === 'string' ? { default: source } : source);
    for (const [layer, svg] of layers) writeFileSync(join(folder, `${layer}.svg`), svg);
    const manifest = join(folder, 'manifest.json');
    writeFileSync(manifest, JSON.stringify(Object.fromEntries(layers.map(([layer]) => [layer, `${layer}.svg`]))));
    const cli = join(ROOT, 'node_modules/@tauri-apps/cli/tauri.js');
    execFileSync(process.execPath, [cli, 'icon', manifest, '--output', join(folder, 'out'), ...options], {
      stdio: 'pipe',
    });
    for (const [from, to] of Object.entries(wanted)) cpSync(join(folder, 'out', from), to, { recursive: true });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Android's launcher icons. Any mask keeps the middle 66/108, which the game just fills.
 * @param {string} resources the project's `res` folder
 */
export function drawAndroidIcons(resources) {
  const layers = {
    default: fullBleed(1024),
    android_bg: fullBleed(1600, 'game'),
    android_fg: fullBleed(1600, 'wood'),
    android_monochrome: readFileSync(join(ICONS, 'monochrome.svg'), 'utf8'),
  };
  draw(layers, { android: resources });
  // Android 7 shows the whole image, in which those layers would leave the game tiny.
  const whole = DENSITIES.flatMap((density) =>
    ['ic_launcher.png', 'ic_launcher_round.png'].map((name) => `mipmap-${density}/${name}`),
  );
  draw(fullBleed(1120), Object.fromEntries(whole.map((file) => [`android/${file}`, join(resources, file)])));
}

/** @param {string} iconSet the project's `AppIcon.appiconset` folder */
export function drawIosIcons(iconSet) {
  draw(fullBleed(1024), { ios: iconSet });
}

/** The sets that are kept in the repository, because plain `cargo build` and the site need them. */
export function drawKeptIcons() {
  const icon = readFileSync(join(ICONS, 'icon.svg'), 'utf8');
  const desktop = (/** @type {string} */ name) => [name, join(ICONS, 'desktop', name)];
  const web = (/** @type {string} */ name) => join(ICONS, 'web', name);
  draw(icon, Object.fromEntries(['icon.ico', 'icon.icns'].map(desktop)));
  draw(icon, Object.fromEntries(['32x32.png', '128x128.png', '256x256.png'].map(desktop)), '--png=32,128,256');
  draw(icon, { '192x192.png': web('icon-192.png'), '512x512.png': web('icon-512.png') }, '--png=192,512');
  draw(fullBleed(1220), { '512x512.png': web('maskable-512.png') }, '--png=512');
  draw(fullBleed(1024), { '180x180.png': web('apple-touch-icon.png') }, '--png=180');
  writeFileSync(web('icon.svg'), icon);
}
