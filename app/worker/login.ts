import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { statusOf } from '../../src/triage/errors.js';

/** The name in app.yml. Under a wrong login the App still comments only once, but no longer edits its comment. */
const USUAL_SLUG = 'kops-triage';
/** GitHub's 404 for an id that no App has. */
const NO_SUCH_APP = /^Integration not found/;

/** The login that the App writes under. An InputError means that GitHub refuses its credentials. */
export async function fetchLogin(app: Octokit): Promise<string> {
  try {
    const { data } = await app.request('GET /app');
    const { slug } = z.object({ slug: z.string().default(USUAL_SLUG) }).parse(data);
    return `${slug}[bot]`;
  } catch (error) {
    if (statusOf(error) === 401 || NO_SUCH_APP.test(messageOf(error))) {
      throw new InputError(`GitHub refuses APP_ID with this private key: ${messageOf(error)}`);
    }
    // A gateway in front of the API may not pass this route on.
    if (statusOf(error) === 404) return `${USUAL_SLUG}[bot]`;
    throw error;
  }
}
