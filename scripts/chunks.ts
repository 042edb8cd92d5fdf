import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';

/**
 * Builds so that some modules and all that they import share one chunk. esbuild makes a chunk for each set of entry points
 * that reach the same files, which would have the CLI load thirty; so every entry point is made to reach all of them.
 * That takes every `import()` to name a TypeScript file of ours; any other target costs a chunk more.
 */
export async function buildWithOneChunkFor(modules: string[], options: BuildOptions): Promise<{ metafile: Metafile }> {
  const { metafile } = await build({ ...options, metafile: true, write: false });
  const entryPoints = new Set(Object.values(metafile.outputs).map(({ entryPoint }) => entryPoint));
  const imports = modules.map((module) => `import ${JSON.stringify(resolve(module))};`).join('\n');
  const importEverywhere: Plugin = {
    name: 'import-everywhere',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!entryPoints.has(relative('.', path).replaceAll('\\', '/'))) return undefined;
        return { loader: 'ts', contents: `${readFileSync(path, 'utf8')}\n${imports}` };
      });
    },
  };
  return build({ ...options, metafile: true, plugins: [...(options.plugins ?? []), importEverywhere] });
}
