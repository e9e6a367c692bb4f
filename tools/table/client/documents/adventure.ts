import { asList, type Data, deepClone } from "../../common/objects.ts";
import { classOf } from "../config.ts";
import { findDocument } from "../world.ts";

/** A compendium's bundle of documents. It can only be looked at and imported. */
export class Adventure {
  readonly sort: unknown;
  readonly flags: unknown;
  readonly scenes: Set<{ id: unknown }>;

  constructor(private readonly source: Data) {
    ({ sort: this.sort, flags: this.flags } = source);
    this.scenes = new Set(asList(source.scenes).map(({ _id }) => ({ id: _id })));
  }

  toObject(): Data {
    return deepClone(this.source);
  }

  /** As in Foundry, it replaces whatever has the same id, and migrates nothing. */
  async import({ dialog }: Data = {}): Promise<void> {
    if (dialog !== false)
      throw new Error("The practice table has no dialog for importing an adventure.");
    const { actors, scenes } = this.toObject();
    for (const [kind, list] of [
      ["Actor", asList(actors)],
      ["Scene", asList(scenes)],
    ] as const) {
      for (const { _id } of list) await findDocument(null, kind, _id)?.delete();
      await classOf(kind).createDocuments(list, { keepId: true });
    }
  }
}
