import { rulingsFor } from "../../../data/settings.ts";
import { notify } from "../../../host/localize.ts";
import { writeStatBlock } from "../../../importers/saga/statblock/write.ts";
import { text } from "../../../rules/core/text.ts";
import { sagaModel } from "../../../rules/saga/model.ts";
import { characterOf } from "../builder/store.ts";

export async function copyStatBlock(actor: Actor.Implementation): Promise<void> {
  await game.clipboard.copyPlainText(
    writeStatBlock(actor.name, characterOf(actor), rulingsFor(sagaModel)),
  );
  notify("info", text("SAGA.Import.copied", { name: actor.name }));
}
