import { loadEntries } from '../catalog/files.js';
import { backtest } from './backtest.js';
import { health } from './health.js';
import type { Options } from './options.js';
import { print } from './output.js';
import { printReport } from './present.js';
import { previewIssue, type PreviewOptions, previewRun } from './preview.js';
import { readConfig } from './settings.js';

export async function previewCommand(subject: 'log' | 'issue', url: string, options: Options): Promise<void> {
  const preview = subject === 'log' ? previewRun : previewIssue;
  printReport(await preview(url, await readPreviewOptions(options)), options.format);
}

export async function backtestCommand(repository: string, options: Options): Promise<void> {
  const { limit, format } = options;
  print(await backtest(repository, { ...(await readPreviewOptions(options)), limit, format }));
}

export async function healthCommand(repository: string, options: Options): Promise<void> {
  const { limit, format } = options;
  print(await health(repository, { ...(await readPreviewOptions(options)), limit, format }));
}

async function readPreviewOptions({ configPath, catalogPaths, source }: Options): Promise<PreviewOptions> {
  const config = configPath === undefined ? undefined : await readConfig(configPath);
  return { config, entries: loadEntries(catalogPaths), source };
}
