import { type Catalog, compileCatalog } from '../catalog/catalog.js';
import type { Entry } from '../catalog/entry.js';
import { DEFAULT_CONFIG, type Config } from '../config/schema.js';
import type { Tracer } from '../source/tracer.js';
import { readTextFile } from '../text/read-file.js';
import type { Options } from './options.js';

/* What `--config`, `--catalog` and `--source` name. The code for each is loaded only where its flag is given. */

export async function settingsFromFlags(options: Options): Promise<{ config: Config; catalog: Catalog }> {
  const config = (await readConfig(options)) ?? DEFAULT_CONFIG;
  return { config, catalog: compileCatalog(await readCustomEntries(options), config.catalog.disable, config.site) };
}

export async function readConfig({ configPath }: Options): Promise<Config | null> {
  if (configPath === undefined) return null;
  return (await import('../config/parse.js')).parseConfig(await readTextFile(configPath), configPath);
}

export async function readCustomEntries({ catalogPaths }: Options): Promise<Entry[]> {
  return catalogPaths.length === 0 ? [] : (await import('../catalog/files.js')).loadEntries(catalogPaths);
}

export async function readTracer({ source }: Options, config: Config): Promise<Tracer | null> {
  return source === undefined ? null : (await import('./connect.js')).tracerFor(source, config);
}
