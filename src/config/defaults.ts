import type { Config } from './schema.js';

/** What the schema makes of an empty file, kept apart so that a run with no file loads neither zod nor yaml. */
export const DEFAULT_CONFIG: Config = {
  version: 1,
  labels: { enabled: true, create: true, rename: {} },
  issues: { enabled: true, relatedIssues: true, linkedLogs: true, headings: {} },
  runs: { enabled: true, pullRequestComment: true, trackingIssues: false },
  source: { enabled: true, repository: 'kubernetes/kops' },
  catalog: { disable: [] },
};
