/** Every tab's half of a write: take on the new data, then tell the system and the page. */
import { asList, asText, type Data } from "../../common/objects.ts";
import { WORLD_KINDS, type WorldKind, type Written } from "../../common/protocol.ts";
import { classOf } from "../config.ts";
import { welcome } from "../connection.ts";
import { guarded, Hooks } from "../hooks.ts";
import { announceChange, byKind, findDocument, fromWorldUuid, world } from "../world.ts";
import { Actor } from "./actor.ts";
import type { TableDocument } from "./document.ts";
import { TokenDocument } from "./token.ts";

export function loadWorld(): void {
  for (const kind of WORLD_KINDS) {
    for (const source of asList(welcome.world.documents[kind])) store(kind, source);
  }
}

function store(kind: WorldKind, source: Data): void {
  guarded(() => {
    const known = byKind[kind].get(asText(source._id));
    if (known) known.replaceSource(source);
    else byKind[kind].set(asText(source._id), new (classOf(kind))(source));
  });
}

export function applyWrite({ operation, userId, rootKind, roots, token }: Written): void {
  const { action, kind, parentUuid, entries, options } = operation;
  if (operation.pack) return;
  const parent = parentUuid ? fromWorldUuid(parentUuid) : null;
  const lookUp = (): (TableDocument | undefined)[] =>
    entries.map(({ _id }) => findDocument(parent, kind, _id));

  const before = lookUp();
  for (const root of roots) store(rootKind, root);
  if (token)
    guarded(() => fromWorldUuid(parentUuid?.split(".", 4).join(".") ?? "")?.replaceSource(token));
  if (action === "delete" && !parentUuid) for (const e of entries) byKind[rootKind].delete(e._id);
  const documents = action === "delete" ? before : lookUp();

  const touched = new Set<TableDocument | null | undefined>([parent, ...documents]);
  if (parent?.documentName === "Item") touched.add(parent.parent);
  for (const document of touched) {
    if (!(document instanceof Actor) || document.isToken) continue;
    for (const token of document.getDependentTokens()) touched.add(token.refreshActor());
  }

  entries.forEach((entry, index) => {
    const document = documents[index];
    if (!document) return;
    if (action === "create") {
      guarded(() => document._onCreate(entry, options, userId));
      Hooks.callAll(`create${kind}`, document, options, userId);
    } else if (action === "update") {
      const movement = document instanceof TokenDocument && document.startMoving(options);
      guarded(() => document._onUpdate(entry, options, userId));
      Hooks.callAll(`update${kind}`, document, entry, options, userId);
      if (movement)
        Hooks.callAll("moveToken", document, movement, options, world.users.get(userId));
    } else {
      for (const app of Object.values(document.apps)) void app.close();
      touched.delete(document);
      guarded(() => document._onDelete(options, userId));
      Hooks.callAll(`delete${kind}`, document, options, userId);
    }
  });
  if (options.render !== false) for (const document of touched) document?.render();
  announceChange(rootKind);
}
