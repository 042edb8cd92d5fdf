import type { Application, Step } from './entry.js';

/** How a cluster's changes reach the cloud. `reconcile` is for an upgrade to Kubernetes 1.31 or later. */
export interface Workflow {
  terraform: boolean;
  reconcile: boolean;
  /** True where the change may move the cluster to another Kubernetes minor version. */
  upgrades: boolean;
}

/** `kops rolling-update cluster --name {cluster} --yes`, in backticks */
const CONFIRMED_COMMAND = /`kops [^`]* --yes\b/;

const UPDATE: Step = {
  text: 'Update the cluster: preview with `kops update cluster --name {cluster}`, then add `--yes`.',
};
const UPDATE_WITH_TERRAFORM: Step = {
  text: 'Update the cluster: run `kops update cluster --name {cluster} --target terraform --out <folder>`, read `terraform plan` there, then run `terraform apply`.',
};
const ROLLING_UPDATE: Step = {
  warning: 'This replaces machines.',
  text: 'Running machines keep their old settings: preview with `kops rolling-update cluster --name {cluster}`, then add `--yes`.',
};
const RECONCILE: Step = {
  warning: 'This replaces machines, control plane first.',
  text: 'Upgrade the cluster: preview with `kops reconcile cluster --name {cluster}`, then add `--yes`.',
};
const RECONCILE_WITH_TERRAFORM: Step = {
  warning: 'This replaces machines.',
  text: 'Run `kops update cluster --name {cluster} --target terraform --out <folder>` and read `terraform plan` there. Apply it with `-target` to the control-plane groups alone and roll those, then apply and roll the rest. `kops rolling-update cluster` previews until you add `--yes`.',
};

/** A report seldom proves that no minor version is skipped, and a control plane cannot be taken back. */
const ONE_MINOR =
  'Go on only if `spec.kubernetesVersion` is at most one minor version ahead of the newest control-plane node.';

export function stepsToApply(application: Application, workflow: Workflow): Step[] {
  return chooseSteps(application, workflow).map((step, at) =>
    workflow.upgrades && at === 0 ? { ...step, warning: `${ONE_MINOR} ${step.warning ?? ''}`.trim() } : step,
  );
}

function chooseSteps(application: Application, { terraform, reconcile }: Workflow): Step[] {
  const update = terraform ? UPDATE_WITH_TERRAFORM : UPDATE;
  if (application === 'update') return [update];
  if (reconcile) return [terraform ? RECONCILE_WITH_TERRAFORM : RECONCILE];
  return [update, ROLLING_UPDATE];
}

/** The steps with how to apply them, said once, after the last that needs it. */
export function withApplying(steps: readonly Step[], howToApply: (application: Application) => Step[]): Step[] {
  const last = steps.findLastIndex(({ applies }) => applies !== undefined);
  const rolls = steps.some(({ applies }) => applies === 'rolling-update' || applies === 'upgrade');
  const added = last < 0 ? [] : howToApply(rolls ? 'rolling-update' : 'update');
  return steps.map(withPreview).toSpliced(last + 1, 0, ...added);
}

/** Every kOps command that takes `--yes` is a preview without it. */
function withPreview(step: Step): Step {
  if (step.warning === undefined || !CONFIRMED_COMMAND.test(step.text)) return step;
  return { ...step, warning: `${step.warning} Preview it first, without \`--yes\`.` };
}
