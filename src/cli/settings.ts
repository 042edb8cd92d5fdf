import { type Catalog, compileCatalog } from '../catalog/catalog.js';
import { type Config, DEFAULT_CONFIG } from '../config/schema.js';
import type { Tracer } from '../source/tracer.js';
import { readTextFile } from '../text/read-file.js';
import type { Options } from './options.js';

/* The parsers and GitHub's client are half of the bundle, so each is loaded only where its flag is given. */

export async function settingsFromFlags(options: Options): Promise<{ config: Config; catalog: Catalog }> {
  const config = (await readConfig(options)) ?? DEFAULT_CONFIG;
  const custom = options.catalog && (await import('../catalog/files.js')).loadEntries(options.catalog);
  return { config, catalog: compileCatalog(custom, config.catalog.disable, config.site) };
}

export async function readConfig({ config: path }: Options): Promise<Config | null> {
  return path === undefined ? null : (await import('../config/parse.js')).parseConfig(await readTextFile(path), path);
}

export async function readTracer({ source }: Options, config: Config): Promise<Tracer | null> {
  return source === undefined ? null : (await import('./connect.js')).tracerFor(source, config);
}
