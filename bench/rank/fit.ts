import { FEATURE_NAMES, type FeatureName, type FeatureValues } from '../../src/diagnose/log/features.js';
import { type Case, holdsCause } from './cases.js';

/** One case as numbers: for each candidate, the features that hold as [index, value], and whether it is right. */
export interface Example {
  project: string;
  share: number;
  rows: { features: [number, number][]; right: boolean }[];
}

const ROUNDS = 120;
const STEP = 0.8;
/** Where the weights start that few cases bear on. The others start at 0. */
const PRIORS: Partial<FeatureValues> = {
  inTeardown: -12,
  diagnostic: 5,
  raisedAgain: 2,
  inOtherStep: -5,
  explainsSymptom: 5,
  beforeExit: 1,
  recovered: -12,
  ceasedEarly: -5,
  routine: -2,
  blamesPeer: -2,
};
/** How hard a weight is pulled to its prior. */
const SHRINKAGE = { toZero: 0.0008, toPrior: 0.004 };

/** Each set counts alike, and within it a project with many cases counts little more than one with few. */
export function toExamples(cases: Case[]): Example[] {
  const sizeOf = (belongs: (other: Case) => boolean): number => cases.filter(belongs).length;
  const shares = new Map(
    cases.map((each) => [each, sizeOf(({ set, project }) => set === each.set && project === each.project) ** -0.5]),
  );
  const examples = cases.map((each) => {
    const inSet = cases.reduce((sum, other) => sum + (other.set === each.set ? (shares.get(other) ?? 0) : 0), 0);
    const rows = each.measured.map((measured) => ({
      features: FEATURE_NAMES.map((name, index): [number, number] => [index, measured.features[name]]).filter(
        ([, value]) => value !== 0,
      ),
      right: holdsCause(each, measured),
    }));
    return { project: each.project, share: (shares.get(each) ?? 0) / Math.sqrt(inSet), rows };
  });
  return examples.filter(({ rows }) => rows.some(({ right }) => right));
}

/** The weights under which a softmax over each case's scores is likeliest to pick a right candidate, by AdaGrad. */
export function fit(examples: Example[], without?: FeatureName): FeatureValues {
  const total = examples.reduce((sum, { share }) => sum + share, 0);
  const priors = FEATURE_NAMES.map((name) => (name === without ? 0 : (PRIORS[name] ?? 0)));
  let weights = priors;
  let squares = weights.map(() => 1e-8);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map(
      (weight, index) => (priors[index] ? SHRINKAGE.toPrior : SHRINKAGE.toZero) * ((priors[index] ?? 0) - weight),
    );
    for (const example of examples) addGradient(example, weights, gradient, example.share / total);
    squares = squares.map((sum, index) => sum + (gradient[index] ?? 0) ** 2);
    weights = weights.map((weight, index) =>
      FEATURE_NAMES[index] === without ? 0 : weight + (STEP * (gradient[index] ?? 0)) / Math.sqrt(squares[index] ?? 1),
    );
  }
  return Object.fromEntries(
    FEATURE_NAMES.map((name, index) => [name, Math.round((weights[index] ?? 0) * 10) / 10]),
  ) as FeatureValues;
}

function addGradient({ rows }: Example, weights: number[], gradient: number[], share: number): void {
  let [all, right] = [0, 0];
  const odds = rows.map((row) => {
    let score = 0;
    for (const feature of row.features) score += (weights[feature[0]] ?? 0) * feature[1];
    const odd = Math.exp(score);
    all += odd;
    if (row.right) right += odd;
    return odd;
  });
  rows.forEach((row, at) => {
    const pull = share * (odds[at] ?? 0) * ((row.right ? 1 / right : 0) - 1 / all);
    for (const feature of row.features) gradient[feature[0]] = (gradient[feature[0]] ?? 0) + pull * feature[1];
  });
}
