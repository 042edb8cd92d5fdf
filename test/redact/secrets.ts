import { createHash, generateKeyPairSync } from 'node:crypto';

const LETTERS_AND_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvw0123456789';

/** Secrets are made at run time, so that no scanner mistakes this repository for a leak. */
export function generated(length: number, alphabet = LETTERS_AND_DIGITS) {
  const bytes = createHash('shake256', { outputLength: length }).update(`${length}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
}

export const AWS_KEY_ID = `AKIA${generated(16, 'ABCDEFGHIJKLMNOP234567')}`;
export const HUGGING_FACE_TOKEN = `hf_${generated(34, 'abcdefghijkLMNOPQRSTUV')}`;

export function privateKey() {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'secp521r1' });
  return privateKey.export({ type: 'sec1', format: 'pem' }).toString();
}
