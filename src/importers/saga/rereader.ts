import { type Imported, isJson, readActors } from "./index.ts";
import { Lookup } from "./lookup.ts";
import { findBlocks } from "./statblock/blocks.ts";
import { readStatBlock } from "./statblock/index.ts";

/** How many of a paste's blocks have been read. */
export interface Progress {
  done: number;
  total: number;
}

/** Reads a text that is being edited. A block that has not changed is not read again. */
export class Rereader {
  /** By the block's text. */
  #known = new Map<string, Imported>();

  constructor(
    readonly lookup: Lookup,
    readonly clean: (html: string) => string,
  ) {}

  /** Yields after each block that it has to read. The caller may pause there, or give up and lose nothing. */
  *read(input: string): Generator<Progress, Imported[]> {
    if (isJson(input)) return readActors(input, this.lookup, this.clean);
    const blocks = findBlocks(input).map((block) => ({ block, key: JSON.stringify(block) }));
    const keys = new Set(blocks.map(({ key }) => key));
    this.#known = new Map([...this.#known].filter(([key]) => keys.has(key)));

    const actors: Imported[] = [];
    for (const { block, key } of blocks) {
      const known = this.#known.get(key);
      const actor = known ?? readStatBlock(block, this.lookup);
      this.#known.set(key, actor);
      actors.push(actor);
      if (!known) yield { done: actors.length, total: blocks.length };
    }
    return actors;
  }
}
