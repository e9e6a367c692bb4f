import { localize } from "../../host/localize.ts";
import { rulesOfFight } from "../../play/encounter.ts";
import { owns } from "../../play/permissions.ts";
import { snapshot } from "../../play/snapshot.ts";

export interface AgendaView {
  heading: string;
  buttons: { label: string; actor: string; action: string; using: string; dialog?: boolean }[];
}

/** The ruleset's own word on the round, with the buttons that this user may press. */
export function agendaView(combat: Combat.Implementation): AgendaView | null {
  const ruleset = rulesOfFight(combat);
  if (!ruleset?.trackerHeader) return null;
  const world = snapshot(ruleset, { scene: combat.scene?.id ?? null, combat: combat.id });
  const { heading, buttons } = ruleset.trackerHeader(world);
  const allowed = buttons.filter(({ actor, action }) =>
    ruleset.actions[action]?.reserved === "gm" ? game.user.isGM : owns(game.user, actor),
  );
  return {
    heading: localize(heading),
    buttons: allowed.map((button) => ({ ...button, label: localize(button.label) })),
  };
}
