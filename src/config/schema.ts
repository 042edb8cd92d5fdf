import * as z from 'zod';

const headings = z.array(z.string().min(1)).optional();

/** The settings in `.github/kops-triage.yml`. Their defaults are in defaults.ts. */
export const configSchema = z.strictObject({
  version: z.literal(1),
  labels: z.strictObject({
    enabled: z.boolean(),
    create: z.boolean(),
    rename: z.record(z.string(), z.string().min(1).max(50)),
  }),
  issues: z.strictObject({
    enabled: z.boolean(),
    relatedIssues: z.boolean(),
    linkedLogs: z.boolean(),
    headings: z.strictObject({
      'kops-version': headings,
      'kubernetes-version': headings,
      cloud: headings,
      commands: headings,
      happened: headings,
      expected: headings,
      manifest: headings,
      logs: headings,
      other: headings,
      feature: headings,
      design: headings,
    }),
  }),
  runs: z.strictObject({ enabled: z.boolean(), pullRequestComment: z.boolean(), trackingIssues: z.boolean() }),
  source: z.strictObject({ enabled: z.boolean(), repository: z.string() }),
  catalog: z.strictObject({ disable: z.array(z.string()) }),
});

export type Config = z.infer<typeof configSchema>;
