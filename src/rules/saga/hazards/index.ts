import * as v from "valibot";
import { clockFor } from "../../core/clock.ts";
import { parseFormula, writeFormula } from "../../core/dice.ts";
import type { Choices } from "../../core/intent.ts";
import { labelled } from "../../core/panel.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { Problem, text, type Text, verbatim } from "../../core/text.ts";
import { button } from "../actions/button.ts";
import { deed, lacking } from "../actions/deed.ts";
import { alliesOf } from "../combat/sides.ts";
import type { Creature } from "../model/creature.ts";
import { type Hazard, sufferedSchema } from "../model/hazard.ts";
import type { ItemOf } from "../model/items.ts";
import { MODIFIER_LIMITS, panelFor } from "../model/modifiers.ts";
import { DEFENSES } from "../model/terms.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../model/types.ts";
import { handsOn } from "../skills/figures.ts";
import { exposeAll, hazardEnds, repeats } from "./exposure.ts";

/** A hazard as the choices of `expose`, since an intent can name no item but its actor's. */
export function hazardChoices({ name, system }: ItemOf<"hazard">): Choices {
  return v.parse(sufferedSchema, { ...system, name });
}

/** Exposes the targets or, with none, the actor. The dialog can change the hazard's numbers. */
const expose: SagaAction = {
  plan({ actor, choices, targets }) {
    const read = v.safeParse(sufferedSchema, choices);
    if (!read.success || !read.output.name) throw new Problem("SAGA.Problem.noHazard");
    const given = read.output;
    const panel = panelFor(choices);
    const attack = panel.number("attack", given.attack, MODIFIER_LIMITS);
    const defense = panel.pick("defense", labelled(DEFENSES), given.defense);
    const dice = panel.text("damage", given.damage);
    const times =
      given.perMetres > 0
        ? Math.min(
            given.mostTimes,
            Math.floor(panel.number("metres", given.perMetres, [0, 9999]) / given.perMetres),
          )
        : 1;
    const hazard = { ...given, attack, defense, damage: timesOver(dice, times) };
    const actors = targets.length > 0 ? targets.map(({ ref }) => ref) : [actor];
    return {
      title: verbatim(given.name),
      panel,
      ambiguous: given.perMetres > 0,
      consent: actors.map((of) => ({ of, otherwise: text("BB.Problem.gmOnly") })),
      opening: { next: [exposeAll({ actors, hazard, again: false })] },
    };
  },
};

function timesOver(written: string, times: number): string {
  if (!written) return "";
  const { dice, flat } = parseFormula(written);
  const whole = writeFormula({
    dice: dice.map((each) => ({ ...each, count: each.count * times })),
    flat: flat * times,
  });
  // Too many dice are refused now, and not when they are rolled.
  return times > 0 ? writeFormula(parseFormula(whole)) : "";
}

/** Puts out a fire, or whatever else ends one's own hazard without a check. */
const escapeHazard = deed({ cost: null }, ({ actor, intent }) => {
  const hazard = actor.system.hazards.find(({ name }) => name === intent.using);
  if (!hazard || hazard.escape === "none") return lacking("hazard");
  return {
    title: escapeLabel(hazard),
    costs: hazard.escape === "leave" ? [] : ["full"],
    // Someone else can drag a victim out.
    involuntary: hazard.escape === "leave",
    steps: [hazardEnds({ actor: actor.ref, name: hazard.name })],
  };
});

/** The same for a friend who cannot, or would rather not. */
const rescue = deed({ cost: "full", targeted: true }, (doing) => {
  const { target, panel } = doing;
  const hazards = target?.system.hazards.filter(({ escape }) => escape !== "none") ?? [];
  if (!target) return lacking("ally");
  if (!hazards[0]) return lacking("victim");
  const name = panel.pick(
    "hazard",
    hazards.map((each) => ({ value: each.name, label: escapeLabel(each) })),
    hazards[0].name,
  );
  return {
    ...handsOn(doing, [target], "full"),
    ambiguous: hazards.length > 1,
    steps: [hazardEnds({ actor: target.ref, name })],
  };
});

const endureHazards = deed({ cost: null }, ({ actor }) =>
  actor.system.hazards.length > 0
    ? { involuntary: true, steps: repeats(actor) }
    : lacking("hazard"),
);

const removeHazard = deed({ cost: null }, ({ actor, intent }) => ({
  involuntary: true,
  steps: [hazardEnds({ actor: actor.ref, name: intent.using })],
}));

export const HAZARD_ACTIONS = { expose, escapeHazard, rescue, endureHazards, removeHazard };

function escapeLabel({ name, escape }: Hazard): Text {
  return text(`SAGA.Escaping.${escape}`, { hazard: name });
}

export function hazardButtons(fighter: SagaFighter, world: SagaWorld): ActionButton[] {
  const { ref, system } = fighter;
  const place = { heading: "SAGA.Heading.hazards" };
  const escapable = ({ hazards }: Creature): Hazard[] =>
    hazards.filter(({ escape }) => escape !== "none");
  const friendInNeed =
    system.nature !== "object" &&
    alliesOf(fighter, world).some((ally) => escapable(ally.system).length > 0);
  return [
    ...escapable(system).map((hazard) => ({
      action: "escapeHazard",
      using: hazard.name,
      label: escapeLabel(hazard),
      icon: "fa-fire-extinguisher",
      place,
    })),
    // In a fight they come round by themselves.
    ...(system.hazards.length > 0 && !clockFor(world.clock, ref)
      ? [button("endureHazards", "fa-hourglass-half", place)]
      : []),
    ...(friendInNeed ? [button("rescue", "fa-life-ring", place)] : []),
  ];
}
