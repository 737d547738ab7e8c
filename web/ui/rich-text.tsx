import { type ComponentChild, cloneElement, type VNode } from "preact";

/**
 * A translated sentence with elements in it. `<link>words</link>` puts the words inside
 * `parts.link`, and `{name}` stands for `parts.name`. Give a user's text here, and not to `t`, so
 * that it is never read as a tag.
 */
export function rich(text: string, parts: Record<string, ComponentChild>): ComponentChild[] {
  return text.split(/(<\w+>.*?<\/\w+>|\{\w+\})/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, tag, inside = ""] = /^<(\w+)>(.*)</.exec(piece) ?? [];
    return tag
      ? cloneElement(parts[tag] as VNode, {}, rich(inside, parts))
      : parts[piece.slice(1, -1)];
  });
}
