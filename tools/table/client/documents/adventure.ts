import { moveToLevel } from "../../common/levels.ts";
import { asList, type Data, deepClone } from "../../common/objects.ts";
import { classOf } from "../config.ts";
import { welcome } from "../connection.ts";

/** A compendium's bundle of documents. It can only be looked at and imported. */
export class Adventure {
  readonly sort: unknown;
  readonly flags: unknown;
  readonly scenes: Set<{ id: unknown }>;

  constructor(private readonly source: Data) {
    ({ sort: this.sort, flags: this.flags } = source);
    this.scenes = new Set(asList(source.scenes).map(({ _id }) => ({ id: _id })));
  }

  async import({ dialog }: Data = {}): Promise<void> {
    if (dialog !== false)
      throw new Error("The practice table has no dialog for importing an adventure.");
    const { actors, scenes } = deepClone(this.source);
    if (welcome.generation === 14) asList(scenes).forEach(moveToLevel);
    await classOf("Actor").createDocuments(asList(actors), { keepId: true });
    await classOf("Scene").createDocuments(asList(scenes), { keepId: true });
  }
}
