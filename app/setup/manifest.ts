import { InputError } from '../../src/report/input-error.js';
import { WEBHOOK_PATH } from '../server/paths.js';

/** GitHub wants an address even for a webhook that is switched off. */
const NO_WEBHOOK = { url: `https://example.com${WEBHOOK_PATH}`, active: false };

/** app.yml with the webhook's address. Left alone, Probot would register the set-up's own address on loopback. */
export function manifestFor(template: string, publicUrl: string | undefined): string {
  const webhook = publicUrl === undefined ? NO_WEBHOOK : { url: webhookUrlOf(publicUrl), active: true };
  return `${template}\nhook_attributes: ${JSON.stringify(webhook)}\n`;
}

/** An address with no path gets the server's. One with a path is a proxy's, and stays as it is. */
function webhookUrlOf(publicUrl: string): string {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : null;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new InputError('the URL must be an address such as https://triage.example.com');
  }
  if (url.pathname === '/') url.pathname = WEBHOOK_PATH;
  // Probot's page holds the manifest in a single-quoted attribute.
  return url.href.replaceAll("'", '%27');
}
