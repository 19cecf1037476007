// The second half of scripts/build-web: makes dist/web from ui/, web/ and the compiled WebAssembly.
// usage: node scripts/web/build.js FOLDER_OF_WASM [--dev]

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, sep } from 'node:path';
import esbuild from 'esbuild';
import { page } from './page.js';

const [stage, flag] = process.argv.slice(2);
const DEV = flag === '--dev';
const OUT = 'dist/web';
const ENGINE_DATA = 'crates/engine/data';
const TARGET = ['safari15.4', 'chrome99', 'firefox101'];

/** The site so far, by address. @type {Map<string, Buffer>} */
const site = new Map();

/** @type {(bytes: Buffer | string) => Buffer} */
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
/** @type {(bytes: Buffer | string) => string} */
const fingerprint = (bytes) => sha256(bytes).toString('hex').slice(0, 12);

/**
 * @param {string} folder
 * @returns {string[]} the files at any depth, relative to it
 */
function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return files.map((name) => name.replaceAll(sep, '/')).sort();
}

/**
 * @param {string} name
 * @param {Buffer} bytes
 * @returns {Buffer}
 */
function minify(name, bytes) {
  const loader = extname(name).slice(1);
  if (loader === 'json' || loader === 'webmanifest') return Buffer.from(JSON.stringify(JSON.parse(`${bytes}`)));
  if (loader !== 'js' && loader !== 'css') return bytes;
  const format = loader === 'js' ? 'esm' : undefined;
  const options = { loader, format, sourcefile: name, minify: true, charset: 'utf8', target: TARGET };
  return Buffer.from(esbuild.transformSync(bytes, options).code);
}

/**
 * @param {string} name
 * @param {string} source
 */
function copy(name, source) {
  site.set(name, DEV ? readFileSync(source) : minify(name, readFileSync(source)));
}

/**
 * Joins one script of web/ with what it imports from there. The UI's modules stay apart and shared.
 * @param {string} name
 * @param {'esm' | 'iife'} format workers are classic scripts, which every browser runs
 * @param {Record<string, unknown>} facts the exports of `merels:build`
 * @returns {Promise<void>}
 */
async function bundle(name, format, facts) {
  const contents = Object.entries(facts).map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`);
  /** @param {esbuild.PluginBuild} build */
  const setup = (build) => {
    build.onResolve({ filter: /^\.\.\/ui\// }, ({ path }) => ({ path: path.replace('../ui', '.'), external: true }));
    build.onResolve({ filter: /^merels:wasm$/ }, () => ({ path: join(stage, 'simd/merels_web.js') }));
    build.onResolve({ filter: /^merels:build$/ }, ({ path }) => ({ path, namespace: 'facts' }));
    build.onLoad({ filter: /./, namespace: 'facts' }, () => ({ contents: contents.join('\n') }));
  };
  const { outputFiles } = await esbuild.build({
    entryPoints: [`web/${name}`],
    bundle: true,
    format,
    minify: !DEV,
    target: TARGET,
    write: false,
    plugins: [{ name: 'merels', setup }],
  });
  site.set(name, Buffer.from(outputFiles[0].contents));
}

/** @returns {{ simd: string, plain: string }} */
function addWasm() {
  /** @param {string} variant */
  const add = (variant) => {
    const [glue, shared] = [variant, 'simd'].map((folder) => readFileSync(join(stage, folder, 'merels_web.js')));
    if (!glue.equals(shared)) throw new Error('The two WebAssembly builds need different JavaScript.');
    const bytes = readFileSync(join(stage, variant, 'merels_web_bg.wasm'));
    const name = `merels-${variant}.${fingerprint(bytes)}.wasm`;
    site.set(name, bytes);
    return name;
  };
  return { simd: add('simd'), plain: add(DEV ? 'simd' : 'plain') };
}

/** @returns {{ name: string, url: string, size: number }[]} */
function addEngineData() {
  const names = filesIn(ENGINE_DATA).filter((name) => name.endsWith('.bin'));
  return names.map((name) => {
    const bytes = readFileSync(join(ENGINE_DATA, name));
    const url = `data/${fingerprint(bytes)}-${name}`;
    site.set(url, bytes);
    return { name, url, size: bytes.length };
  });
}

/**
 * @param {Record<string, unknown>} facts
 * @returns {Promise<void>}
 */
async function addServiceWorker(facts) {
  // Master's data has a cache of its own, and the system keeps a home screen's icons.
  const kept = [...site].filter(([name]) => !/^(data\/|icons\/.*\.png$)/.test(name));
  const FILES = Object.fromEntries(kept.map(([name, bytes]) => [name, `sha256-${sha256(bytes).toString('base64')}`]));
  const LATER = Object.keys(FILES).filter((name) => /^locales\/(?!en[/.])[^/]+\//.test(name));
  await bundle('service-worker.js', 'iife', { ...facts, FILES, LATER });
}

for (const name of filesIn('ui').filter((name) => !name.endsWith('.d.ts'))) copy(name, join('ui', name));
for (const name of filesIn('icons/web')) copy(`icons/${name}`, join('icons/web', name));
copy('manifest.webmanifest', 'web/manifest.webmanifest');
const facts = { DEV, WASM: addWasm(), DATA: addEngineData() };
await bundle('host.js', 'esm', facts);
await bundle('session-worker.js', 'iife', facts);
await bundle('think-worker.js', 'iife', facts);

const VERSION = fingerprint(Buffer.concat([...site.values()]));
site.set('index.html', Buffer.from(await page(`${site.get('index.html')}`, VERSION)));
if (!DEV) await addServiceWorker({ ...facts, VERSION });

rmSync(OUT, { recursive: true, force: true });
for (const [name, bytes] of site) {
  mkdirSync(dirname(join(OUT, name)), { recursive: true });
  writeFileSync(join(OUT, name), bytes);
}
