// What the site's page has that the app's does not.

import esbuild from 'esbuild';

/** WebAssembly runs only in workers, which this does not bind, so the page needs no kind of eval. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/**
 * Every module that the page starts with, so that they can be fetched at once and not in turn.
 * @param {string} html
 * @returns {Promise<string[]>}
 */
async function startupModules(html) {
  const scripts = [...html.matchAll(/<script[^>]*type="module"[^>]*src="([^"]+)"/g)];
  /** @param {esbuild.PluginBuild} build */
  const setup = (build) =>
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  const { metafile } = await esbuild.build({
    entryPoints: scripts.map(([, source]) => `ui/${source}`),
    bundle: true,
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
    plugins: [{ name: 'static imports only', setup }],
  });
  const modules = Object.keys(metafile.inputs).filter((path) => /^ui\/.*\.js$/.test(path));
  return ['host.js', ...modules.map((path) => path.slice('ui/'.length)).filter((path) => !path.startsWith('locales/'))];
}

/**
 * @param {string} html the app's page
 * @param {string} version
 * @returns {Promise<string>} the site's
 */
export async function page(html, version) {
  const charset = /<meta charset[^>]*>/i;
  if (!charset.test(html) || !html.includes('</head>')) throw new Error('ui/index.html lacks a charset or a head.');
  const head = [
    `<meta name="version" content="${version}">`,
    '<meta name="mobile-web-app-capable" content="yes">',
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icons/icon.svg">',
    '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
    ...(await startupModules(html)).map((path) => `<link rel="modulepreload" href="${path}">`),
  ];
  return html
    .replace(charset, `$&\n<meta http-equiv="Content-Security-Policy" content="${POLICY}">`)
    .replace('</head>', `${head.join('\n')}\n</head>`);
}
