/** Where a credential stands in a text. */
export interface Secret {
  /** Such as "an AWS access key". Null for what is hidden as a precaution but is no cause for alarm. */
  kind: string | null;
  start: number;
  end: number;
}

export const AWS_KEY = 'an AWS access key';
export const PASSWORD = 'a password';
export const PRIVATE_KEY = 'a private key';
export const TOKEN = 'an access token';

export const MASK = '[redacted]';

/** Such as `AKIAIOSFODNN7EXAMPLE`, `your-token-here`, `ghp_xxxxxxxx` or kubeadm's `abcdef.0123456789abcdef`. */
const PLACEHOLDER_WORD =
  /example|redacted|omitted|removed|masked|hidden|placeholder|change_?me|dummy|\byour|x{5}|\*{3}|\.{3}|0123456789|1234567890/i;

/** The `pass` of `user:pass@host`. */
const NAME_OF_A_SECRET = /^(?:my)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token|true|false|null|none)$/i;

/** In order, with overlapping ones made one, which keeps the first kind. */
export function joined(secrets: readonly Secret[]): Secret[] {
  const result: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const previous = result.at(-1);
    if (previous && secret.start < previous.end) {
      previous.end = Math.max(previous.end, secret.end);
      previous.kind ??= secret.kind;
    } else result.push({ ...secret });
  }
  return result;
}

/** `secrets` are in order and do not overlap. Line breaks stay, so that line numbers remain true. */
export function masked(text: string, secrets: readonly Secret[]): string {
  let result = '';
  let position = 0;
  for (const { start, end } of secrets) {
    result += text.slice(position, start) + text.slice(start, end).replaceAll(/[^\r\n]+/g, MASK);
    position = end;
  }
  return result + text.slice(position);
}

/** Whether the value was put there in place of a credential, so that there is nothing to rotate. */
export function isPlaceholder(value: string): boolean {
  return (
    PLACEHOLDER_WORD.test(value.slice(0, 200)) || NAME_OF_A_SECRET.test(value) || new Set(value.slice(-16)).size <= 2
  );
}
