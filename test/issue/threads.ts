import { readAccount } from '../../src/issue/account.js';
import { isBotLogin } from '../../src/issue/thread.js';

export const QUESTIONS = {
  kops: '**1. What `kops` version are you running? The command `kops version`, will display\n this information.**',
  kubernetes:
    '**2. What Kubernetes version are you running? `kubectl version` will print the\n version if a cluster is running or provide the Kubernetes version specified as\n a `kops` flag.**',
  cloud: '**3. What cloud provider are you using?**',
  commands: '**4. What commands did you run?  What is the simplest way to reproduce this issue?**',
  happened: '**5. What happened after the commands executed?**',
  expected: '**6. What did you expect to happen?**',
  manifest:
    '**7. Please provide your cluster manifest. Execute\n  `kops get --name my.example.com -o yaml` to display your cluster manifest.\n  You may want to remove your cluster name and other sensitive information.**',
  logs: '**8. Please run the commands with most verbose logging by adding the `-v 10` flag.\n  Paste the logs into this report, or in a gist and provide the gist link here.**',
  other: '**9. Anything else do we need to know?**',
};

/** The bug template with these answers, and as GitHub prefills it elsewhere. */
export function bugReport(answers = {}) {
  const filled = { manifest: '```yaml\n\n```', ...answers };
  const sections = Object.entries(QUESTIONS).map(([name, question]) => `${question}\n${filled[name] ?? ''}\n`);
  return ['/kind bug\n', ...sections].join('\n');
}

export const fenced = (...lines) => ['```', ...lines, '```'].join('\n');

/** A thread opened by `reporter`. Each comment is `[login, body]`. */
export function thread(body, { title = 'A report', comments = [], ...rest } = {}) {
  return {
    title,
    author: 'reporter',
    authorAssociation: 'NONE',
    body,
    labels: [],
    comments: comments.map(([author, text]) => ({
      author,
      authorAssociation: null,
      isBot: isBotLogin(author),
      body: text,
    })),
    ...rest,
  };
}

export const account = (body, options = {}, headings = {}) => readAccount(thread(body, options), headings);
