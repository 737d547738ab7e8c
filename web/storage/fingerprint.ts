/** A short name for a text. */
export function fingerprint(text: string): string {
  let [low, high] = [0x9e3779b9, 0x85ebca6b];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul((high << 5) | (high >>> 27), 0x27d4eb2f) ^ low;
  }
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}
