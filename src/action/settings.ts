import { DEFAULT_CONFIG } from '../config/schema.js';
import type { Services } from '../triage/services.js';
import { loadSettings, settingsOf, type Settings } from '../triage/settings.js';
import type { ActionResult } from './result.js';

export const defaultSettings = (): Settings => settingsOf(DEFAULT_CONFIG, []);

/** Null where they cannot be read. A log can be diagnosed without them, but they may be what forbids a comment. */
export async function readSettings(services: Services, result: ActionResult): Promise<Settings | null> {
  const consequence = 'The configuration could not be read, so the defaults were used and nothing was posted.';
  const settings = await result.attempt(consequence, () => loadSettings(services));
  result.warnings.push(...(settings?.problems ?? []));
  return settings;
}
