import { healthBlocks } from '../render/health.js';
import { toMarkdown } from '../render/markdown.js';
import { safeForTerminal, toTerminal } from '../render/terminal.js';
import { readHealth } from '../triage/history/health.js';
import type { Options } from './options.js';
import { progressBar, terminal, toJson } from './output.js';
import { repositoryAddress } from './preview-address.js';
import { inSession, type PreviewOptions } from './preview-session.js';

/** What a maintainer of the repository should mend first, by its latest runs. */
export async function health(
  repository: string,
  { limit, format, ...options }: PreviewOptions & Pick<Options, 'limit' | 'format'>,
): Promise<string> {
  const result = await inSession(repositoryAddress(repository), options, ({ services, settings }) =>
    readHealth(services, settings, { limit, progress: progressBar }),
  );
  if (format === 'json') return toJson(result);
  if (format === 'markdown') return safeForTerminal(toMarkdown(healthBlocks(result, { type: 'page' })));
  const screen = terminal();
  return toTerminal(healthBlocks(result, { type: 'terminal', width: screen.width }), screen);
}
