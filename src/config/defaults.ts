import type { Config } from './schema.js';

/** Kept apart from the schema so that a run with no configuration file loads neither zod nor yaml. */
export const DEFAULT_CONFIG: Config = {
  version: 1,
  labels: { enabled: true, create: true, rename: {} },
  issues: { enabled: true, relatedIssues: true, linkedLogs: true, headings: {} },
  runs: { enabled: true, pullRequestComment: true, trackingIssues: false },
  source: { enabled: true, repository: 'kubernetes/kops' },
  catalog: { disable: [] },
};
