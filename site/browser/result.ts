import type { RootContent } from 'mdast';
import { leadOf } from '../../src/report/finding.js';
import type { FailedTest, Report } from '../../src/report/report.js';
import { CLOUD_NAMES } from '../../src/report/vocabulary.js';
import { element, link, renderBlocks } from './dom.js';
import type { Answer, ContextLine } from './messages.js';

export function renderResult({ report, comment, context }: Answer, name: string): HTMLElement[] {
  const tests = report.failedTests ?? [];
  const lead = leadOf(report);
  const verdict = element(
    'article.card.verdict.prose',
    renderTags(report),
    ...(comment.length > 0 ? renderBlocks(withoutTestTable(comment)) : renderSilence(report)),
    lead?.slug && element('p', link(`errors/${lead.slug}/`, 'Read the page on this error →')),
  );
  const evidence = [
    ...(tests.length > 0 ? [renderTests(tests)] : []),
    ...(context.length > 0 ? [renderContext(context, name)] : []),
  ];
  return evidence.length > 0 ? [verdict, element('div.evidence', ...evidence)] : [verdict];
}

/** Scrolls the log alone, where `scrollIntoView` would move the page too. */
export function centreLead(result: HTMLElement): void {
  const lines = result.querySelector('.lines');
  const lead = result.querySelector<HTMLElement>('.lead');
  if (lines && lead) lines.scrollTop = lead.offsetTop - Math.max(0, (lines.clientHeight - lead.offsetHeight) / 2);
}

/** The comment has a table of some failed tests, perhaps after `2 other tests fail:`. This page lists all apart. */
function withoutTestTable(comment: RootContent[]): RootContent[] {
  const isTestTable = (block?: RootContent) => block?.type === 'table' && firstText(block) === 'Test';
  return comment.filter(
    (block, index) => !isTestTable(block) && !(isTestTable(comment[index + 1]) && firstText(block).endsWith(':')),
  );
}

function firstText(node?: RootContent): string {
  if (node && 'children' in node) return firstText(node.children[0]);
  return node?.type === 'text' ? node.value : '';
}

function renderTags(report: Report): HTMLElement {
  const lead = leadOf(report);
  const { kopsVersion, kubernetesVersion, cloud } = report.facts;
  const facts = [
    report.subject === 'log' ? 'Read as a log' : 'Read as an issue',
    kopsVersion && `kOps ${kopsVersion}`,
    kubernetesVersion && `Kubernetes ${kubernetesVersion}`,
    cloud && CLOUD_NAMES[cloud],
    report.classification === 'infrastructure' && 'infrastructure',
  ];
  return element(
    'div.tags',
    lead && !lead.lastOutput && element(`span.tag.${lead.role}`, lead.role),
    ...facts.map((fact) => fact && element('span.tag', fact)),
  );
}

/** The bot keeps quiet where it has nothing to add, but someone who asks is owed an answer. */
function renderSilence(report: Report): HTMLElement[] {
  const lead = leadOf(report);
  const headline = lead ? 'There are no notes yet for this error' : `The ${report.subject} shows no failure`;
  return [
    element('p', element('strong', headline)),
    lead
      ? element('pre.printed', lead.evidence.text)
      : element('p', 'If you know the message, ', link('errors/', 'search the known errors'), ' for it.'),
  ];
}

function renderContext(context: ContextLine[], name: string): HTMLElement {
  const rows = context.map(({ number, text, isLead }) =>
    element(isLead ? 'div.lead' : 'div', element('span', String(number)), element(isLead ? 'mark' : 'span', text)),
  );
  const lines = Object.assign(element('div.lines', ...rows), { tabIndex: 0, role: 'region' });
  lines.ariaLabel = 'The lines around the error';
  const place = `line ${String(context.find(({ isLead }) => isLead)?.number ?? '')}`;
  return element('section.log', element('h2', element('span', name), element('span', place)), lines);
}

function renderTests(tests: FailedTest[]): HTMLElement {
  const items = tests.map(({ name, message, file, line }) =>
    element(
      'li',
      element('strong', name),
      file && element('span.quiet', line === null ? ` ${file}` : ` ${file}:${line}`),
      message && element('samp', message),
    ),
  );
  const heading = tests.length === 1 ? '1 failed test' : `${tests.length} failed tests`;
  return element('section.card.tests', element('h2', heading), element('ul', ...items));
}
