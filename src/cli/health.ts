import { healthBlocks } from '../render/health.js';
import { toMarkdown } from '../render/markdown.js';
import { toTerminal } from '../render/terminal.js';
import { readHealth } from '../triage/history/health.js';
import { type Options, soleOperand } from './options.js';
import { print, printJson, progressBar, terminal } from './output.js';
import { repositoryAddress } from './preview-address.js';
import { inSession } from './preview-session.js';

/** What a maintainer of the repository should mend first, by its latest runs. */
export async function healthCommand(options: Options): Promise<void> {
  const address = repositoryAddress(soleOperand(options, 'OWNER/REPO'));
  const health = await inSession(address, options, ({ services, settings }) =>
    readHealth(services, settings, { limit: options.limit, progress: progressBar }),
  );
  const screen = terminal();
  if (options.format === 'json') printJson(health);
  else if (options.format === 'markdown') print(toMarkdown(healthBlocks(health, { type: 'page' })));
  else print(toTerminal(healthBlocks(health, { type: 'terminal', width: screen.width }), screen));
}
