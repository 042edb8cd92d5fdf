import { type Catalog, catalogOf } from '../catalog/catalog.js';
import { loadEntries } from '../catalog/files.js';
import { parseConfig } from '../config/parse.js';
import { DEFAULT_CONFIG, type Config } from '../config/schema.js';
import { readTextFile } from '../text/read-file.js';
import type { Options } from './options.js';

/** What `--config` and `--catalog` name. */
export async function settingsFrom({
  configPath,
  catalogPaths,
}: Options): Promise<{ config: Config; catalog: Catalog }> {
  const config = configPath === undefined ? DEFAULT_CONFIG : await readConfig(configPath);
  return { config, catalog: catalogOf(loadEntries(catalogPaths), config.catalog.disable, config.site) };
}

export async function readConfig(path: string): Promise<Config> {
  return parseConfig(await readTextFile(path), path);
}
