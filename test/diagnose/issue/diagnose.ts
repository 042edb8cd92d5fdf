import { diagnoseIssue } from '../../../src/diagnose/issue.js';
import { Catalog } from '../../../src/catalog/catalog.js';
import { parseEntries } from '../../../src/catalog/parse.js';
import { DEFAULT_CONFIG } from '../../../src/config/schema.js';
import { leadOf } from '../../../src/report/finding.js';
import { thread } from '../../issue/threads.js';

/** A catalog of its own, so that these tests show the rules and not the shipped entries. */
const ENTRIES = [
  {
    slug: 'not-joined',
    errorMessage: 'machine %q has not yet joined cluster',
    captures: ['machine'],
    role: 'symptom',
    symptomOf: ['api-refused'],
    recoveredBy: ['Cluster validated.'],
    needs: ['manifest', 'cloud'],
    ask: [{ text: 'the journal of {machine}', unlessPresent: ['nodeup['] }],
  },
  {
    slug: 'api-refused',
    errorMessage: ':443: connect: connection refused',
    role: 'symptom',
    symptomOf: ['placeholder', 'no-volume'],
  },
  { slug: 'no-volume', errorMessage: 'etcd has no volume to mount', area: 'nodeup' },
  { slug: 'no-package', errorMessage: 'the package is not in the archive', area: 'nodeup' },
  {
    slug: 'old-distro',
    errorMessage: 'the distro is unknown to nodeup',
    area: 'nodeup',
    bug: { introducedIn: '1.25.0', fixedIn: ['1.27.0'], pullRequests: [1] },
  },
  { slug: 'placeholder', errorMessage: 'the placeholder address that', role: 'symptom', mentions: ['placeholder ip'] },
  { slug: 'no-kubeconfig', errorMessage: 'localhost:8080 was refused' },
  { slug: 'no-image', errorMessage: 'could not find Image for %q', captures: ['image'] },
  { slug: 'no-zone', errorMessage: 'No matching hosted zones', needs: ['commands', 'kubernetes-version', 'cloud'] },
  { slug: 'not-propagated', errorMessage: 'instance profile not yet created', transient: true },
  { slug: 'store-unreachable', errorMessage: 's3://%vsend request failed%vi/o timeout' },
  { slug: 'no-octavia', errorMessage: 'Failed to retrieve loadbalancers', clouds: ['openstack'] },
  { slug: 'old-flag', errorMessage: 'flag accessed but not defined', versions: '<1.9' },
  { slug: 'metadata-noise', errorMessage: 'unexpected type for object metadata', role: 'harmless' },
];

const { entries, problems } = parseEntries(
  JSON.stringify(ENTRIES.map((entry) => ({ documentation: 'What it means.', ...entry }))),
  'entries.json',
);
if (problems.length > 0) throw new Error(problems.join('\n'));

export const catalog = new Catalog(entries);

export const NOT_JOINED = 'Machine\ti-0a1\tmachine "i-0a1" has not yet joined cluster';
export const REFUSED = 'Get "https://127.0.0.1/version": dial tcp 127.0.0.1:443: connect: connection refused';
export const NO_IMAGE = 'Error: could not find Image for "example/debian"';
export const NO_ZONE = 'Error: No matching hosted zones found for ".dev.example.com"';

export const diagnose = (body, options = {}, linkedLogs = []) =>
  diagnoseIssue(thread(body, options), catalog, DEFAULT_CONFIG, linkedLogs);

export const lead = (body, options = {}) => leadOf(diagnose(body, options));
