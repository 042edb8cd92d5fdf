import type { Cache } from '../cache.js';
import { builtinEntries } from '../catalog/builtin.js';
import { type Catalog, compileCatalog } from '../catalog/catalog.js';
import type { Entry } from '../catalog/entry.js';
import { joinParsed, parseEntries } from '../catalog/parse.js';
import { parseConfig } from '../config/parse.js';
import { type Config, DEFAULT_CONFIG } from '../config/schema.js';
import { hashData } from '../diagnose/signature.js';
import { KNOWN_LABELS } from '../render/labels.js';
import { InputError } from '../report/input-error.js';
import { decodeText } from '../text/read-file.js';

const CONFIG_PATH = '.github/kops-triage.yml';
const OTHER_SPELLING = '.github/kops-triage.yaml';
const ENTRY_FOLDER = '.github/kops-triage';
const ENTRY_FILE = /\.(?:ya?ml|jsonl?)$/i;

/** Each file costs a call, and one file can hold any number of entries. */
const MAX_ENTRY_FILES = 50;

export interface Settings {
  config: Config;
  /** The repository's own entries. Plain data, from which another thread can build the same catalog. */
  entries: Entry[];
  catalog: Catalog;
  /** Changes when `config` or `entries` do, but not with the files' comments or encoding. */
  hash: string;
  /** One line for each entry that was left out as invalid, and for each setting that has no effect. */
  problems: string[];
}

interface SettingsFiles {
  config: Config;
  entries: { path: string; sha: string }[];
}

export interface SettingsCaches {
  /** By repository. Brief, so that an edit to the configuration soon takes effect. */
  settingsFiles: Cache<SettingsFiles>;
  /** By content, so that repositories with the same configuration and no entries share one compiled catalog. */
  settings: Cache<Settings>;
}

/** A repository's default branch. */
export interface FileGateway {
  /** Null where there is no such file. */
  read(path: string): Promise<Uint8Array | null>;
  /** The files in a folder; none where there is no such folder. */
  list(folder: string): Promise<{ path: string; sha: string }[]>;
}

interface SettingsSource {
  repository: string;
  configPath: string | null;
  contents: FileGateway;
  caches: SettingsCaches;
}

/**
 * The configuration and the extra entries on the default branch. An invalid configuration is an InputError: guessing
 * could switch on what the file meant to switch off. Any other error means that the files could not be read.
 */
export async function loadSettings(source: SettingsSource): Promise<Settings> {
  const { caches, repository, configPath } = source;
  const key = `${repository}:${configPath ?? CONFIG_PATH}`;
  const files = await caches.settingsFiles.get(key, () => findFiles(source));
  // A file can change between its listing and its reading, so entries are never shared with another repository.
  const owner = files.entries.length > 0 ? repository : null;
  return caches.settings.get(hashData([owner, files]), () => readSettings(source, files));
}

export function compileSettings(config: Config, entries: Entry[], problems: string[] = []): Settings {
  const catalog = compileCatalog(entries, config.catalog.disable, config.site);
  return {
    config,
    entries,
    catalog,
    hash: hashData([config, entries]),
    problems: [...problems, ...idleSettings(config, entries)],
  };
}

/** Only warnings, because a later release may drop a label or an entry that a valid file names. */
function idleSettings({ labels, catalog }: Config, entries: Entry[]): string[] {
  const slugs = new Set([...builtinEntries(), ...entries].map(({ slug }) => slug));
  const unknownLabels = Object.keys(labels.rename).filter((label) => !KNOWN_LABELS.includes(label));
  const unknownSlugs = catalog.disable.filter((slug) => !slugs.has(slug));
  return [
    ...unknownLabels.map((label) => `labels.rename: kops-triage gives no label ${JSON.stringify(label)}`),
    ...unknownSlugs.map((slug) => `catalog.disable: there is no entry ${JSON.stringify(slug)}`),
  ];
}

async function findFiles({ contents, configPath, repository }: SettingsSource): Promise<SettingsFiles> {
  let path = configPath ?? CONFIG_PATH;
  let bytes = await contents.read(path);
  if (!bytes && path !== CONFIG_PATH) throw new InputError(`${path}: no such file on ${repository}'s default branch`);
  if (!bytes) {
    path = OTHER_SPELLING;
    bytes = await contents.read(path);
  }
  const entries = (await contents.list(ENTRY_FOLDER)).filter(
    (file) => ENTRY_FILE.test(file.path) && file.path !== path,
  );
  return { config: bytes ? parseConfig(decodeText(bytes, path), path) : DEFAULT_CONFIG, entries };
}

async function readSettings(source: SettingsSource, files: SettingsFiles): Promise<Settings> {
  const parsed = [];
  for (const { path } of files.entries.slice(0, MAX_ENTRY_FILES)) parsed.push(await readEntries(source, path));
  const { entries, problems } = joinParsed(parsed);
  if (files.entries.length > MAX_ENTRY_FILES) {
    problems.push(`${ENTRY_FOLDER}: only the first ${MAX_ENTRY_FILES} of ${files.entries.length} files were read`);
  }
  return compileSettings(files.config, entries, problems);
}

async function readEntries(
  { contents }: SettingsSource,
  path: string,
): Promise<{ entries: Entry[]; problems: string[] }> {
  try {
    const bytes = await contents.read(path);
    return bytes ? parseEntries(decodeText(bytes, path), path) : { entries: [], problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { entries: [], problems: [error.message] };
    throw error;
  }
}
