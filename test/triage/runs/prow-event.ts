import { statusEvent, type ProwJobSeed, type Pull, type Repository, type StandIn } from '../../../stand-in/index.js';

/** A Prow build in Cloud Storage, and the event of the status that reports it. Without a pull request, a postsubmit. */
export function prowEvent(
  scene: { github: StandIn; repository: Repository },
  pull: Pull | null,
  seed: ProwJobSeed & { description?: string } = {},
) {
  const {
    job = 'pull-e2e',
    result = 'failure',
    description = result === 'aborted' ? 'Aborted by trigger plugin.' : 'Job ended.',
  } = seed;
  const sha = pull?.pull.headSha ?? 'c'.repeat(40);
  const { url } = scene.github.storage.addProwJob({
    ...seed,
    job,
    ...(pull && { pull: { number: pull.number, headSha: sha } }),
  });
  const state = result === 'aborted' ? 'failure' : (result ?? 'pending');
  return statusEvent(scene.repository, { sha, context: job, state, target_url: url, description });
}
