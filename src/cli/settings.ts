import type { Catalog } from '../catalog/catalog.js';
import { loadCatalog } from '../catalog/load.js';
import { DEFAULT_CONFIG } from '../config/defaults.js';
import type { Config } from '../config/schema.js';
import type { Options } from './options.js';

/** What `--config` and `--catalog` name. */
export async function settingsFrom({
  configPath,
  catalogPaths,
}: Options): Promise<{ config: Config; catalog: Catalog }> {
  const config = configPath === undefined ? DEFAULT_CONFIG : await readConfig(configPath);
  return { config, catalog: await loadCatalog(catalogPaths, config.catalog.disable) };
}

export async function readConfig(path: string): Promise<Config> {
  const [{ parseConfig }, { readTextFile }] = await Promise.all([
    import('../config/parse.js'),
    import('../text/read-file.js'),
  ]);
  return parseConfig(await readTextFile(path), path);
}
