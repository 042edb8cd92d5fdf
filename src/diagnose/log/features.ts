import type { Candidate } from './candidates.js';
import { blamesPeer, complaint, shapedAs, substance } from './features/content.js';
import * as fate from './features/fate.js';
import * as place from './features/place.js';
import * as role from './features/role.js';
import type { Scene } from './scene.js';

/** How far something holds for a candidate, from 0 to 1. */
type Feature = (candidate: Candidate, scene: Scene) => number | boolean;

const FEATURES = {
  ...place,
  ...fate,
  ...role,
  failedTest: shapedAs('test'),
  diagnostic: shapedAs('diagnostic'),
  exception: shapedAs('exception'),
  stated: shapedAs('stated', 'timeout'),
  logged: shapedAs('logged'),
  substance,
  complaint,
  blamesPeer,
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
export type FeatureValues = Record<FeatureName, number>;

export const FEATURE_NAMES = (Object.keys(FEATURES) as FeatureName[]).sort();

export function measure(candidate: Candidate, scene: Scene): FeatureValues {
  const features: Record<FeatureName, Feature> = FEATURES;
  const values = FEATURE_NAMES.map((name) => [name, Number(features[name](candidate, scene))]);
  return Object.fromEntries(values) as FeatureValues;
}
