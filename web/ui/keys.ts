/** The key's letter, in lower case. On a layout with no Latin letters it goes by position. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}
