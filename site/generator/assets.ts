import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { noticesFor } from '../../scripts/notices.js';
import type { Entry } from '../../src/catalog/entry.js';
import type { ManualPage } from './manual.js';

/** Bundles the scripts, which hold the product's own code from src/, and the styles with their fonts. */
export async function bundleAssets(entries: readonly Entry[], manual: ManualPage[], output: string): Promise<void> {
  const outdir = join(output, 'assets');
  const { metafile } = await build({
    entryPoints: {
      home: 'site/browser/home.ts',
      worker: 'site/browser/worker.ts',
      search: 'site/browser/search.ts',
      site: 'site/styles/site.css',
    },
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    // Without it, remark decodes entities through the DOM, which a worker lacks.
    conditions: ['worker'],
    inject: ['site/browser/buffer.ts'],
    define: { MANUAL: JSON.stringify(manual.map(({ path, title, text }) => ({ path, title, text }))) },
    loader: { '.woff2': 'file' },
    plugins: [withoutNode(entries)],
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(outdir, 'NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
  cpSync('site/styles/icon.svg', join(outdir, 'icon.svg'));
}

/** The entries come as data. Node's modules are left empty: src/ needs them only to read files and to unzip. */
function withoutNode(entries: readonly Entry[]): Plugin {
  const json = JSON.stringify(entries.map((entry) => ({ ...entry, examples: { match: [], noMatch: [] } })));
  return {
    name: 'without-node',
    setup(bundler) {
      bundler.onLoad({ filter: /src[\\/]catalog[\\/]builtin\.ts$/ }, () => ({
        contents: `const entries = JSON.parse(${JSON.stringify(json)}); export const builtinEntries = () => entries;`,
      }));
      bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'empty' }));
      bundler.onLoad({ filter: /^/, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
    },
  };
}
