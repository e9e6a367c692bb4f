import { linkedTo } from "../../play/links.ts";

const REDRAW_AFTER = 30;

/** A vehicle's numbers show on its crew's sheets, and theirs on its own. */
export function redrawLinkedSheets(): void {
  const stale = new Set<Actor.Implementation>();
  const redraw = foundry.utils.debounce(() => {
    for (const actor of stale) actor.render();
    stale.clear();
  }, REDRAW_AFTER);
  const note = (actor: Actor.Implementation | null): void => {
    for (const linked of actor ? linkedTo(actor) : []) stale.add(linked);
    if (stale.size > 0) redraw();
  };
  Hooks.on("updateActor", note);
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}Item`, ({ actor }: Item.Implementation) => note(actor));
}
