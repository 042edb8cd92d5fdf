/** `bundle [FOLDER [NAME...]]` builds the bundles, or only the named ones, into dist/ or FOLDER. */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { catalogOf } from '../src/catalog/catalog.js';
import { readEntries } from '../src/catalog/files.js';
import { pack, PACKED_FILES } from '../src/catalog/packed.js';
import { buildWithOneChunkFor } from './chunks.js';
import { writeDeclarations } from './declarations.js';
import { noticesFor } from './notices.js';

const [folder = 'dist', ...only] = process.argv.slice(2);
const outdir = resolve(folder);
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  index: 'src/index.ts',
  app: 'app/main.ts',
  'app-worker': 'app/worker/main.ts',
};

const packedCatalog: Plugin = {
  name: 'packed-catalog',
  setup(bundler) {
    bundler.onResolve({ filter: /\/builtin\.js$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === resolve('src/catalog/builtin.js')
        ? { path: resolve('src/catalog/builtin-packed.ts') }
        : undefined,
    );
  },
};

/** An `import` of one of these evaluates all its lazy exports, such as the streams of `fs`. A `require` does not. */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:(fs|util|buffer)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'required' } : { path, external: true },
    );
    bundler.onLoad({ filter: /^/, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

const options: BuildOptions = {
  entryPoints: Object.fromEntries(
    Object.entries(ENTRY_POINTS).filter(([name]) => only.length === 0 || only.includes(name)),
  ),
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: Object.keys(manifest.dependencies),
  plugins: [packedCatalog, lazyBuiltins],
  logLevel: 'warning',
  // Bundled CommonJS packages still require Node's own modules.
  banner: { js: "import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);" },
};

const { problems } = readEntries(['catalog']);
if (problems.length > 0) throw new Error(`The catalog is invalid:\n${problems.join('\n')}`);

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await buildWithOneChunkFor(['src/cli/log.ts', 'src/cli/options.ts'], options);
writeFileSync(join(outdir, 'NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
const { index, lines } = pack(catalogOf().entries);
writeFileSync(join(outdir, PACKED_FILES.index), index);
writeFileSync(join(outdir, PACKED_FILES.lines), lines);
copyFileSync('app/app.yml', join(outdir, 'app.yml'));
writeDeclarations('src/index.ts', outdir);
