import { diagnoseIssue } from '../../src/diagnose/issue.js';
import { toReport } from '../../src/render/report.js';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import type { Issue } from '../../stand-in/index.js';

export interface Text {
  title: string;
  body: string;
}

export const KOPS_VERSION = '1.31.0';
const CLOUDS = ['AWS', 'GCE', 'Azure', 'OpenStack'];

const ERRORS: ((id: string) => string)[] = [
  (id) => `Machine\ti-${id}\tmachine "i-${id}" has not yet joined cluster`,
  (id) => `Error: error reading cluster configuration: Cluster.kops.k8s.io "c${id}.example.com" not found`,
  (id) => `W0910 09:40:51.334638 834 main.go:142] cannot determine challenge endpoint for instance id: i-${id}`,
];

const MANIFEST = '```yaml\napiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  channel: stable\n```';

/** A filled-in bug template of about 1.5 KB. `variant` chooses the error and the cloud, and makes the ids differ. */
export function bugReport(variant: number, { complete }: { complete: boolean }): Text {
  const id = variant.toString(16).padStart(17, '0');
  const progress = Array.from(
    { length: 8 },
    (_, step) => `I0910 09:40:0${step}.000000 834 executor.go:111] Tasks: ${step} done / 90 total; 12 can run`,
  );
  const sections = [
    ['1. What `kops` version are you running?', complete ? KOPS_VERSION : ''],
    ['2. What Kubernetes version are you running?', 'v1.30.4'],
    ['3. What cloud provider are you using?', CLOUDS[variant % CLOUDS.length]],
    ['4. What commands did you run?  What is the simplest way to reproduce this issue?', '`kops update cluster --yes`'],
    [
      '5. What happened after the commands executed?',
      ['```', ...progress, ERRORS[variant % ERRORS.length]?.(id), '```'].join('\n'),
    ],
    ['6. What did you expect to happen?', 'A cluster that validates.'],
    ['7. Please provide your cluster manifest.', complete ? MANIFEST : ''],
  ];
  const body = sections.map(([question = '', answer = '']) => `**${question}**\n\n${answer}`).join('\n\n');
  return { title: `The update of cluster ${variant} fails`, body: `/kind bug\n\n${body}` };
}

/** Of every five, two are complete bug reports, two lack details, and one is a feature request that merits no comment. */
export function ordinaryReport(variant: number): Text {
  if (variant % 5 !== 4) return bugReport(variant, { complete: variant % 5 < 2 });
  const body = `/kind feature\n\n**1. Describe IN DETAIL the feature/behavior/change you would like to see.**\n\nA flag that sets option ${variant} on every instance group at once.`;
  return { title: `Add a flag for option ${variant}`, body };
}

/** A list of 16,000 items, which keeps the Markdown parser busy for seconds. */
export const SLOW_TO_PARSE: Text = { title: 'Formatting', body: '- a\n'.repeat(16_000) };

const catalog = compileCatalog([]);

/** What the library makes of the issue as it stands, with no App, queue or GitHub involved. */
export function expectationOf({ title, body }: Issue): { comments: number; labels: string[] } {
  const thread = { title, body: body ?? '', author: 'reporter', authorAssociation: 'NONE', labels: [], comments: [] };
  const { comment, labels } = toReport(diagnoseIssue(thread, catalog, DEFAULT_CONFIG), DEFAULT_CONFIG);
  return { comments: comment === null ? 0 : 1, labels: labels.toSorted() };
}
