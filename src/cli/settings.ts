import { type Catalog, compileCatalog } from '../catalog/catalog.js';
import { loadEntries } from '../catalog/files.js';
import { parseConfig } from '../config/parse.js';
import { type Config, DEFAULT_CONFIG } from '../config/schema.js';
import type { Tracer } from '../source/tracer.js';
import { readTextFile } from '../text/read-file.js';
import type { Options } from './options.js';

export async function settingsFromFlags(options: Options): Promise<{ config: Config; catalog: Catalog }> {
  const config = (await readConfig(options)) ?? DEFAULT_CONFIG;
  return { config, catalog: compileCatalog(loadEntries(options.catalog ?? []), config.catalog.disable, config.site) };
}

export async function readConfig({ config: path }: Options): Promise<Config | null> {
  return path === undefined ? null : parseConfig(await readTextFile(path), path);
}

/** GitHub's client is loaded only for a command that goes online. */
export async function readTracer({ source }: Options, config: Config): Promise<Tracer | null> {
  return source === undefined ? null : (await import('./connect.js')).tracerFor(source, config);
}
