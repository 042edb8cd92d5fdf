/** A line that shows how far a job has come. */
export type Landmark =
  /** A command starts to build, change or test a cluster. */
  | 'work'
  /** A command starts to dump or delete a cluster. */
  | 'clean-up'
  /** A deletion has succeeded, which says nothing of the work before it. */
  | 'cleaned'
  /** What was being attempted has succeeded. */
  | 'success'
  /** A loop that waits or retries goes round once more. */
  | 'round';

interface LandmarkRule {
  landmark: Landmark;
  /** Texts of which every such line holds one. */
  triggers: string[];
  shape: RegExp;
}

/** `kops`, `./bin/kops` or `/tmp/kops.Xq3ZtB8aL` where a command starts: not in advice such as "try kops ...". */
const KOPS = String.raw`(?:^\++ |^|\] (?:⚙️ )?|^\$ )\S{0,300}kops[\w.-]{0,40}"? (?:-\S+ )*`;
const KUBETEST2 = String.raw`^(?:\++ )?kubetest2 `;

const RULES: LandmarkRule[] = [
  {
    landmark: 'work',
    triggers: [
      ' --up',
      ' --test',
      ' create cluster',
      ' create -f ',
      ' create --filename',
      ' update cluster',
      ' reconcile cluster',
      ' validate cluster',
      ' rolling-update',
      ' replace -',
    ],
    shape: new RegExp(
      `${KOPS}(?:create|update|reconcile|validate|rolling-update|replace) |${KUBETEST2}.* --(?:up|test)\\b`,
    ),
  },
  {
    landmark: 'work',
    triggers: ['Cloud Provider ID', 'Validating cluster ', 'Validating the cluster', 'Running Suite: '],
    shape: /Cloud Provider ID|Validating (?:the )?cluster|Running Suite: /,
  },
  {
    landmark: 'clean-up',
    triggers: [' delete cluster', ' toolbox dump', ' --down', 'Looking for cloud resources', 'Cleaning up any leaked'],
    shape: new RegExp(
      `${KOPS}(?:delete cluster|toolbox dump(?!.*-o(?:utput)?[ =]?json))|${KUBETEST2}.* --down\\b|\\] (?:Looking for cloud resources|Cleaning up any leaked)`,
    ),
  },
  {
    // A script's exit trap, as `set -x` shows it, or Terraform's deletion.
    landmark: 'clean-up',
    triggers: [
      'terraform destroy',
      'cleanup',
      'clean_up',
      'teardown',
      'tear_down',
      '+ finish',
      '-finish',
      'on_exit',
      'epilogue',
      '+ dump',
      'kind delete',
    ],
    shape:
      /^\++ (?:[\w-]*(?:clean_?up|tear_?down|finish|on_exit|epilogue)|dump)[\w-]*$|^(?:\++ )?(?:terraform destroy|kind delete cluster)/,
  },
  {
    landmark: 'cleaned',
    triggers: ['Deleted cluster: ', 'Destroy complete! '],
    shape: /^(?:Deleted cluster: |Destroy complete! )/,
  },
  {
    landmark: 'success',
    triggers: [
      'Your cluster ',
      'Cluster validated',
      'Rolling update completed',
      '; 0 can run',
      'Cluster is starting',
      'Cluster changes have been',
    ],
    shape:
      /Your cluster \S+ is ready|\] (?:Cluster validated|Rolling update completed)|\] Tasks: (\d+) done \/ \1 total|^Cluster (?:is starting|changes have been applied)/,
  },
  {
    landmark: 'success',
    triggers: ['SUCCESS! -- ', 'BUILD SUCCESS', 'Apply complete! ', 'Test Suites: ', ' passed in ', 'test result: ok'],
    shape:
      /^(?:SUCCESS! -- |(?:\[INFO\] )?BUILD SUCCESS|Apply complete! |Test Suites: \d+ passed|=+ \d+ passed in |test result: ok)/,
  },
  {
    landmark: 'round',
    triggers: ['(will retry): ', ', will retry in ', '] Tasks: ', 'Not all resources deleted'],
    shape:
      /\] (?:\(will retry\): |Cluster did not [a-z ]{1,20}, will retry in |Tasks: \d+ done)|^Not all resources deleted/,
  },
];

export const LANDMARK_TRIGGERS = RULES.flatMap(({ triggers }) => triggers);

const RULE_OF_TRIGGER = RULES.flatMap((rule) => rule.triggers.map(() => rule));

/** `triggerIds` are the positions in LANDMARK_TRIGGERS of those that the text holds. */
export function findLandmark(text: string, triggerIds: readonly number[]): Landmark | null {
  const applies = (rule: LandmarkRule): boolean =>
    triggerIds.some((id) => RULE_OF_TRIGGER[id] === rule) && rule.shape.test(text);
  return RULES.find(applies)?.landmark ?? null;
}
