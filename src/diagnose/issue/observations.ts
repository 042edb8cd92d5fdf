import type { Account } from '../../issue/account.js';
import { joinLines } from '../../issue/line.js';
import type { Facts } from '../../report/report.js';
import type { Observations } from '../conditions.js';
import { findAppliedKops, findFailingKops } from './kops-in-use.js';
import { presentSpecs } from './present-specs.js';
import { findUpgrade } from './upgrade.js';

export function observe({ lines }: Account, facts: Facts): Observations {
  const { specs, isVoid } = presentSpecs(lines.filter(({ section }) => section !== 'expected'));
  const standing = lines.filter((line) => !isVoid(line)).map((line) => ({ ...line, text: line.text.toLowerCase() }));
  return {
    text: joinLines(standing),
    statements: standing.filter(({ section }) => section !== 'expected'),
    specs,
    upgrade: findUpgrade(lines, facts),
    failingKops: findFailingKops(lines),
    appliedKops: findAppliedKops(lines),
  };
}
