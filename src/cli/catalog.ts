import { resolve, sep } from 'node:path';
import { BUILTIN_FOLDER } from '../catalog/builtin.js';
import { compileCatalog } from '../catalog/catalog.js';
import { checkEntries, checkSafety } from '../catalog/check.js';
import { readEntries } from '../catalog/files.js';
import { redact } from '../redact/redact.js';
import { safeForTerminal } from '../render/terminal.js';
import { counted } from '../render/words.js';
import { InputError } from '../report/input-error.js';
import { type Options, usageError } from './options.js';
import { print, printJson, printProblem, terminal } from './output.js';
import { settingsFromFlags } from './settings.js';

export async function catalogCommand(options: Options): Promise<void> {
  const [action, ...paths] = options.operands;
  const catalogPaths = [...(options.catalog ?? []), ...paths];
  if (action === 'list') await list({ ...options, catalog: catalogPaths });
  else if (action === 'check') check(catalogPaths);
  else throw usageError('catalog needs "list" or "check"');
}

async function list(options: Options): Promise<void> {
  const { catalog } = await settingsFromFlags(options);
  const rows = catalog.entries.map(({ slug, area, role, title }) => ({ slug, area, role, title }));
  const { colours } = terminal();
  const slugWidth = Math.max(...rows.map(({ slug }) => slug.length));
  const lines = rows.map(({ slug, area, role, title }) =>
    [
      colours.bold(slug.padEnd(slugWidth)),
      colours.dim((area ?? '').padEnd(15)),
      role.padEnd(8),
      safeForTerminal(title),
    ].join(' '),
  );
  if (options.format === 'json') printJson(rows);
  else print(redact(lines.join('\n')));
}

function check(paths: string[]): void {
  const own = paths.length > 0 ? readEntries(paths) : null;
  const shipped = compileCatalog().entries;
  const entries = own?.entries ?? shipped;
  const catalog = compileCatalog(own?.entries);
  // Taking lines from a built-in entry may be just what a user's entry is for, so that is only pointed out.
  const builtin = own ? shipped.filter((entry) => catalog.get(entry.slug) === entry) : [];
  // So is advice that lacks a warning: users answer for their own.
  const users = new Set(own?.entries.filter(({ origin }) => !resolve(origin).startsWith(BUILTIN_FOLDER + sep)));
  const notes = [...checkEntries(builtin, catalog), ...checkSafety([...users])];
  for (const note of notes) print(safeForTerminal(`note: ${note}`));

  const problems = [
    ...(own?.problems ?? []),
    ...checkSafety(entries.filter((entry) => !users.has(entry))),
    ...checkEntries(entries, catalog),
  ];
  const last = problems.pop();
  problems.forEach(printProblem);
  if (last !== undefined) throw new InputError(last);
  print(redact(`${counted(entries.length, 'entry', 'entries')} checked, no problems`));
}
