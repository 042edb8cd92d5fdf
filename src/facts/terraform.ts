/** `--target=terraform`, `terraform apply`, `kubernetes.tf`, `Terraform output is in out/`, `we use Terraform` */
const TERRAFORM_IN_USE =
  /--target[ =]["']?terraform|\bterraform (?:apply|plan|output is in|target|will perform|has been successfully)\b|\bkubernetes\.tf\b|(?<!(?:not|n't|never) )\b(?:us(?:e|es|ing)|with|via|through) terraform\b/i;

/** Literals that mark the lines of a long log on which `showsTerraform` can hold. */
export const TERRAFORM_TRIGGERS = [
  '=terraform',
  'target terraform',
  'terraform apply',
  'terraform plan',
  'Terraform output is in',
  'Terraform will perform',
  'kubernetes.tf',
];

export function showsTerraform(text: string): boolean {
  return TERRAFORM_IN_USE.test(text);
}
