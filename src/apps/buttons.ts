import { ActorModel } from "../data/actor-model.ts";
import { localize } from "../host/localize.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { actorStateOf } from "../play/actors.ts";
import { worldOf } from "../play/snapshot.ts";
import type { ActionButton, World } from "../rules/core/ruleset.ts";
import { isRepeat } from "./clicks.ts";

export interface ButtonView {
  action: string;
  using: string;
  label: string;
  icon: string;
  img: string;
}

export function buttonsOf(model: ActorModel, world: World = worldOf(model)): ActionButton[] {
  return model.rules.buttons(actorStateOf(model), world);
}

export function buttonView({ action, using, label, icon, img = "" }: ActionButton): ButtonView {
  return { action, using, label: localize(label), icon, img };
}

/** Shift swaps the user's choice of dialog or none. Ctrl or Cmd keeps the roll secret. */
export async function pressAction(
  actor: Actor.Implementation,
  event: MouseEvent,
  button: HTMLElement,
): Promise<void> {
  if (isRepeat(event)) return;
  const { act = "", using = "" } = button.dataset;
  const wanted = game.settings.get(SYSTEM_ID, "dialogFirst") !== event.shiftKey;
  const dialog = wanted || button.hasAttribute("data-dialog");
  const secret = event.ctrlKey || event.metaKey;
  await actor.act(act, { using, secret, ...(dialog && { dialog }) });
}
