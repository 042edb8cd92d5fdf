/** Builds dist/. */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { builtinEntries } from '../src/catalog/builtin.js';
import { readEntries } from '../src/catalog/files.js';
import { writeDeclarations } from './declarations.js';
import { noticesFor } from './notices.js';

const outdir = resolve('dist');
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  index: 'src/index.ts',
  app: 'app/main.ts',
  'app-worker': 'app/worker/main.ts',
};

/** The bundles read the built-in entries from one file, already checked, in place of the YAML in catalog/. */
const catalogAsJson: Plugin = {
  name: 'catalog-as-json',
  setup(bundler) {
    bundler.onLoad({ filter: /src[\\/]catalog[\\/]builtin\.ts$/ }, () => ({
      contents: `import { readFileSync } from 'node:fs';
        import { fileURLToPath } from 'node:url';
        let entries;
        export const BUILTIN_FOLDER = fileURLToPath(new URL('../catalog', import.meta.url));
        export const builtinEntries = () => (entries ??= JSON.parse(readFileSync(new URL('catalog.json', import.meta.url))));`,
    }));
  },
};

const { problems } = readEntries(['catalog']);
if (problems.length > 0) throw new Error(`The catalog is invalid:\n${problems.join('\n')}`);
const entries = builtinEntries();
// A compiled expression would not survive the trip through JSON.
const withRegex = entries.find(({ messages }) => messages.some(({ regex }) => regex));
if (withRegex) throw new Error(`${withRegex.origin}: a built-in entry's messages must be format strings`);

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ENTRY_POINTS,
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: Object.keys(manifest.dependencies),
  plugins: [catalogAsJson],
  metafile: true,
  logLevel: 'warning',
  // Bundled CommonJS packages still require Node's own modules.
  banner: { js: "import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);" },
});
writeFileSync(join(outdir, 'NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(outdir, 'catalog.json'), `${JSON.stringify(entries, null, 1)}\n`);
copyFileSync('app/app.yml', join(outdir, 'app.yml'));
writeDeclarations('src/index.ts', outdir);
