import { selectedTokens } from "../../host/canvas.ts";
import { localize, notify } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { existingActorAt, isHidden } from "../../play/actors.ts";
import { answerAll } from "../../play/answer-all.ts";
import { freeMovement } from "../../play/movement.ts";
import { owns } from "../../play/permissions.ts";
import { toggleTarget } from "../../play/targets.ts";
import { endEncounterFor, keepTime } from "../../play/turns.ts";
import { waitingOffers } from "../../play/waiting.ts";
import { text } from "../../rules/core/text.ts";
import { pressAction } from "../buttons.ts";
import { pressButton } from "../cards/buttons.ts";
import { answerable, followWaitingTicks, isHiddenPart, waitingView } from "../cards/waiting.ts";
import { dataOf } from "../clicks.ts";
import { drawPartial } from "../templates.ts";
import { agendaView } from "./agenda.ts";
import { encounterView } from "./encounter.ts";

/** Above the rows: the phase, the offers that wait, and the GM's tools. */
export function panelElement(combat: Combat.Implementation | null): HTMLElement {
  const { phase } = combat?.getFlag(SYSTEM_ID, "clock") ?? {};
  const agenda = combat?.started ? agendaView(combat) : null;
  const visible = waitingOffers().filter(
    (offer) =>
      owns(game.user, offer.to) ||
      (offer.card.isContentVisible && !isHidden(offer.to) && !isHiddenPart(offer)),
  );
  // What this user must answer comes first.
  visible.sort((a, b) => Number(owns(game.user, b.to)) - Number(owns(game.user, a.to)));
  const panel = drawPartial("tracker-panel", {
    agenda,
    encounter: combat && encounterView(combat),
    phase: combat?.started && phase && !agenda ? localize(`BB.Phase.${phase}`) : "",
    offers: visible.map(waitingView),
    answerAll: answerable().length > 1,
    isGM: game.user.isGM,
    hasCombat: !!combat,
    freeMove: combat?.started && { on: freeMovement.on },
  });
  followWaitingTicks(panel);
  return panel;
}

/** Does what one of our buttons in the tracker says. */
export async function pressTrackerButton(
  combat: Combat.Implementation | null,
  event: MouseEvent,
  button: HTMLElement,
): Promise<unknown> {
  const card = game.messages.get(dataOf(button, "message") ?? "");
  if (card) return pressButton(card, button);
  if (button.dataset.act)
    return pressAction(existingActorAt(dataOf(button, "actor") ?? ""), event, button);

  const seats = (dataOf(button, "seats") ?? "")
    .split(" ")
    .flatMap((id) => combat?.combatants.get(id) ?? []);
  switch (button.dataset.tool) {
    case "always":
    case "never":
      return answerAll(answerable(), button.dataset.tool);
    case "aware":
      return combat?.updateEmbeddedDocuments(
        "Combatant",
        seats.map(({ id }) => ({
          _id: id,
          flags: { [SYSTEM_ID]: { seat: { aware: button.ariaPressed !== "true" } } },
        })),
      );
    case "group":
      return combat && keepTime(combat, "group", { targets: selectedTokens() });
    case "ungroup":
      return (
        combat &&
        keepTime(combat, "group", {
          using: "apart",
          targets: seats.flatMap(({ actor }) => actor ?? []),
        })
      );
    case "target":
      toggleTarget(existingActorAt(dataOf(button, "actor") ?? ""));
      return ui.combat.render();
    case "freeMove":
      freeMovement.on = !freeMovement.on;
      return ui.combat.render();
    case "volley":
      return (await import("../dialogs/group-attack.ts")).groupAttack(combat);
    default:
      return endEncounter(combat);
  }
}

/** Deleting a combat ends the encounter for those in it. With none, it ends for everyone about. */
async function endEncounter(combat: Combat.Implementation | null): Promise<void> {
  if (combat?.started) return void (await combat.endCombat());
  const onScene = game.scenes.current?.tokens.map(({ actor }) => actor) ?? [];
  await endEncounterFor([...game.actors, ...onScene]);
  notify("info", text("BB.Tracker.encounterEnded"));
}
