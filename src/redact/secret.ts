/** Where a credential stands in a text. */
export interface Secret {
  /** Such as "an AWS access key". Null for what is hidden as a precaution but is no cause for alarm. */
  kind: string | null;
  start: number;
  end: number;
}

/** Such as `AKIAIOSFODNN7EXAMPLE`, `your-token-here`, `ghp_xxxxxxxx` or kubeadm's `abcdef.0123456789abcdef`. */
const PLACEHOLDER_WORD =
  /example|redacted|omitted|removed|masked|hidden|placeholder|change_?me|dummy|\byour|x{5}|\*{3}|\.{3}|0123456789|1234567890/i;

/** The `pass` of `user:pass@host`. */
const NAME_OF_A_SECRET = /^(?:my)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token|true|false|null|none)$/i;

/** Whether the value was put there in place of a credential, so that there is nothing to rotate. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER_WORD.test(value) || NAME_OF_A_SECRET.test(value) || new Set(value.slice(-16)).size <= 2;
}
