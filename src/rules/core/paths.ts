import type { Ref } from "./intent.ts";

// Dice and answers are kept by path, so a path must stay the same through a correction. A section is
// named after its creature and a step after its type, never after their places on the card:
// `/strikes@3bTq/damage`. The second of a name in one section is `damage~2`.

/** The last part of a ref, which is enough to tell the creatures on one card apart. */
export function shortRef(ref: Ref): string {
  return ref.slice(ref.lastIndexOf(".") + 1);
}

export function numbered(name: string, count: number): string {
  return count > 1 ? `${name}~${count}` : name;
}

export function sectionOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** Names the steps and the branches of one section, in the order that they come. */
export class Paths {
  readonly #section: string;
  readonly #seen = new Map<string, number>();

  constructor(section: string) {
    this.#section = section;
  }

  step(type: string): string {
    const count = (this.#seen.get(type) ?? 0) + 1;
    this.#seen.set(type, count);
    return `${this.#section}/${numbered(type, count)}`;
  }

  /** `type` is that of the step that branches. */
  branch(type: string, about: Ref | null): string {
    return this.step(`${type}@${shortRef(about ?? "")}`);
  }
}
