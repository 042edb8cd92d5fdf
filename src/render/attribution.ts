import type { Redacted } from '../redact/redact.js';
import type { Attribution } from '../report/attribution.js';
import type { Classification } from '../report/vocabulary.js';
import { code, link, type Inline } from './markdown.js';
import { counted } from './words.js';

export const CLASSIFICATION_NAMES: Record<Classification, string> = {
  new: 'new',
  unknown: 'unknown',
  'broken-on-base': 'broken on base',
  flaky: 'flaky',
  infrastructure: 'infrastructure',
};

/** For the end of a headline or a table's cell: "new: `main` passed its [last 10 runs](...)". */
export function attributionWords(attribution: Redacted<Attribution>): Inline {
  return [`${CLASSIFICATION_NAMES[attribution.classification]}: `, groundsWords(attribution)];
}

function groundsWords(attribution: Redacted<Attribution>): Inline {
  switch (attribution.grounds) {
    case 'base-passes': {
      const { branch, runs, url } = attribution;
      if (runs < 2) return [code(branch), ' ', link(runs === 0 ? 'passed this job' : 'passed', url)];
      return [code(branch), ' passed its ', link(`last ${counted(runs, 'run')}`, url)];
    }
    case 'base-fails-otherwise': {
      const { branch, url, addition } = attribution;
      const what = addition === undefined ? 'this' : code(addition);
      return [code(branch), ' ', link('fails this job', url), ' too, but not with ', what];
    }
    case 'base-lacks-job':
      return [code(attribution.branch), ' has not run this job lately'];
    case 'other-pull-passes':
      return ['this job ', link('passed on another pull request', attribution.url)];
    case 'keeps-failing': {
      const { attempts, jobs } = attribution;
      const tries = [
        ...(attempts > 1 ? [`has now failed ${attempts} times in a row`] : []),
        ...(jobs === undefined ? [] : [`fails in ${jobs} jobs of this run`]),
      ];
      return `it has flaked before, but ${tries.join(', and ')}`;
    }
    case 'changes-flaky-test':
      return [
        'it has ',
        link('flaked before', attribution.url),
        ', but this pull request changes ',
        code(attribution.path),
      ];
    case 'no-history':
      return 'the base branch has no runs to compare with';
    case 'unreadable-history':
      return 'earlier runs could not be read';
    case 'nothing-to-compare':
      return 'the base branch fails too, and this log shows too little to compare';
    case 'base-fails-alike': {
      const { branch, url, mendedUrl } = attribution;
      if (mendedUrl === undefined) return [code(branch), ' ', link('fails the same way', url)];
      return [
        code(branch),
        ' ',
        link('failed the same way', url),
        ' and ',
        link('passes now', mendedUrl),
        ', so update this branch',
      ];
    }
    case 'passed-on-rerun': {
      const { branch, url, passedUrl } = attribution;
      const where = branch === null ? 'a pull request' : code(branch);
      return [link('failed', url), ' and then ', link('passed on a re-run', passedUrl), ' of ', where];
    }
    case 'known-flake': {
      const { issue, url, owner } = attribution;
      return ['known in ', link(`issue ${issue}`, url), owner === undefined ? [] : [', owned by ', code(owner)]];
    }
    case 'entry':
      return 'not caused by this change';
  }
}
