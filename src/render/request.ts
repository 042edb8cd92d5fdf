import type { RootContent } from 'mdast';
import { fillIn } from '../catalog/placeholders.js';
import type { Redacted, SafeText } from '../redact/redact.js';
import type { Note } from '../report/note.js';
import type { Verdict } from '../report/report.js';
import { type Detail, groupByTopic } from '../report/vocabulary.js';
import { type Inline, list, paragraph, prose, series, strong } from './markdown.js';

interface Request {
  question: string;
  /** Completes "Please add". */
  item: string;
  /** Whether the answer could hold a secret. */
  sensitive: boolean;
}

const REQUESTS: Record<Detail, Request> = {
  'kops-version': { question: 'Which kOps version is this?', item: 'the output of `kops version`', sensitive: false },
  'kubernetes-version': {
    question: 'Which Kubernetes version does the cluster run?',
    item: "the cluster's Kubernetes version (`Server Version` in `kubectl version`)",
    sensitive: false,
  },
  cloud: { question: 'Which cloud is this on?', item: 'the name of your cloud provider', sensitive: false },
  commands: { question: 'Which commands did you run?', item: 'the commands that you ran', sensitive: false },
  manifest: {
    question: 'How is the cluster configured?',
    item: 'your manifest: `kops get --name {cluster} -o yaml`',
    sensitive: true,
  },
  logs: { question: 'What does the output say?', item: 'the output that shows the problem, as text', sensitive: true },
};

/** Notes that have no sentence of their own: each changes how a detail is asked for. */
const REWORDINGS = {
  screenshot: {
    logs: {
      ...REQUESTS.logs,
      question: 'Could you paste the error as text?',
      item: 'the text that your screenshot shows',
    },
  },
  'manifest-file': {
    manifest: {
      ...REQUESTS.manifest,
      item: 'your whole manifest, from the files that you pass to `-f`',
    },
  },
} satisfies Partial<Record<Note['type'], Partial<typeof REQUESTS>>>;

export type Rewording = Extract<Note, { type: keyof typeof REWORDINGS }>;

export function isRewording(note: Note): note is Rewording {
  return note.type in REWORDINGS;
}

/** What to ask the reporter for. Where it `leads` the comment, it opens with a question in bold. */
export function requestBlocks(
  verdict: Redacted<Verdict>,
  clusterName: SafeText | null,
  { leads }: { leads: boolean },
): RootContent[] {
  const lines = chooseRequests(verdict);
  const requests = lines.flat();
  const [first] = requests;
  if (!first) return [];
  const items = lines.map((line) => series(line.map(({ item }) => prose(fillIn(item, { cluster: clusterName })))));
  const care = requests.some(({ sensitive }) => sensitive) ? ', with secrets removed' : '';
  const question = requests.length === 1 ? first.question : 'A few details are needed to look into this.';
  const opening: Inline = leads ? [strong(question), ' '] : [];
  if (items.length === 1) return [paragraph(opening, 'Please add ', items, `${care}.`)];
  return [paragraph(opening, `Please add${care}:`), list(items)];
}

/** A line for each topic. An entry's own question names the log that matters, so it stands in for the general one. */
function chooseRequests({ missing, followUps, notes }: Verdict): Request[][] {
  const wording = notes.filter(isRewording).reduce((all, { type }) => ({ ...all, ...REWORDINGS[type] }), REQUESTS);
  const needsGeneralLog = followUps.length === 0 || notes.some(({ type }) => type === 'screenshot');
  const general = missing.filter((detail) => detail !== 'logs' || needsGeneralLog);
  return [
    ...groupByTopic(general).map((topic) => topic.map((detail) => wording[detail])),
    ...followUps.map((item) => [{ ...REQUESTS.logs, item }]),
  ];
}
