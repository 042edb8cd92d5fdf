import type { FeatureValues } from './features.js';

/** What each feature adds to a candidate's score. `npm run bench:rank -- --write FOLDER...` fits them. */
export const WEIGHTS: FeatureValues = {
  beforeExit: 0.5,
  blamesPeer: -2,
  ceasedEarly: -5,
  complaint: 1.8,
  diagnostic: 4.4,
  exception: 2,
  explainsSymptom: 5.5,
  failedTest: 4.5,
  inOtherStep: -4.4,
  inTeardown: -12,
  knownCause: 4,
  knownSymptom: 2.8,
  lastError: 3.8,
  logged: 0.7,
  nearEnd: 1.6,
  onBrokenMachine: 0.7,
  raisedAgain: 2.1,
  recovered: -12,
  routine: -2,
  scriptWentOn: -0.9,
  stated: 1.3,
  stillRepeating: 2.3,
  substance: 2,
  vagueSymptom: -3.2,
};
