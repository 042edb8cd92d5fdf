/** Numbers in [0, 1) from a 32-bit xorshift generator: the same sequence for the same seed. */
export function seededRandom(seed: number): () => number {
  // Multiplying spreads a small seed over all the bits; the state must never be zero.
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
