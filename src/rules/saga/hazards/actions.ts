import * as v from "valibot";
import { labelled } from "../../core/action-form.ts";
import { parseFormula, writeFormula } from "../../core/dice.ts";
import { encounterOf } from "../../core/encounter.ts";
import type { Choices } from "../../core/intent.ts";
import { text, type Text, UserError, verbatim } from "../../core/text.ts";
import { defineAction, lacking } from "../actions/define.ts";
import { alliesOf } from "../combat/sides.ts";
import { type Hazard, sufferedSchema } from "../model/hazard.ts";
import type { ItemOf } from "../model/items.ts";
import { formFor, MODIFIER_LIMITS } from "../model/modifiers.ts";
import { DEFENSES } from "../model/terms.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import { handsOn } from "../skills/figures.ts";
import { exposeAll, hazardEnds, repeats } from "./exposure.ts";

/** A hazard as the choices of `expose`, since an intent can name no item but its actor's. */
export function hazardChoices({ name, system }: ItemOf<"hazard">): Choices {
  return v.parse(sufferedSchema, { ...system, name });
}

/** Exposes the targets or, with none, the actor. The dialog can change the hazard's numbers. */
export const expose: SagaAction = {
  plan({ actor, choices, targets }) {
    const read = v.safeParse(sufferedSchema, choices);
    if (!read.success || !read.output.name) throw new UserError("SAGA.Problem.noHazard");
    const given = read.output;
    const form = formFor(choices);
    const attack = form.number("attack", given.attack, MODIFIER_LIMITS);
    const defense = form.pick("defense", labelled(DEFENSES), given.defense);
    const dice = form.text("damage", given.damage);
    const times =
      given.perMetres > 0
        ? Math.min(
            given.mostTimes,
            Math.floor(form.number("metres", given.perMetres, [0, 9999]) / given.perMetres),
          )
        : 1;
    const hazard = { ...given, attack, defense, damage: timesOver(dice, times) };
    const actors = targets.length > 0 ? targets.map(({ ref }) => ref) : [actor];
    return {
      title: verbatim(given.name),
      form,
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
export const escapeHazard = defineAction(
  {
    icon: "fa-fire-extinguisher",
    buttons: (actor) =>
      escapable(actor).map((hazard) => ({ using: hazard.name, label: escapeLabel(hazard) })),
    cost: null,
  },
  ({ actor, intent }) => {
    const hazard = actor.system.hazards.find(({ name }) => name === intent.using);
    if (!hazard || hazard.escape === "none") return lacking("hazard");
    return {
      title: escapeLabel(hazard),
      costs: hazard.escape === "leave" ? [] : ["full"],
      // Someone else can drag a victim out.
      involuntary: hazard.escape === "leave",
      steps: [hazardEnds({ actor: actor.ref, name: hazard.name })],
    };
  },
);

/** The same for a friend who cannot, or would rather not. */
export const rescue = defineAction(
  {
    icon: "fa-life-ring",
    shown: (actor, world) =>
      actor.system.nature !== "object" &&
      alliesOf(actor, world).some((ally) => escapable(ally).length > 0),
    cost: "full",
    targeted: true,
  },
  (context) => {
    const { target, form } = context;
    const hazards = target ? escapable(target) : [];
    if (!target) return lacking("ally");
    if (!hazards[0]) return lacking("victim");
    const name = form.pick(
      "hazard",
      hazards.map((each) => ({ value: each.name, label: escapeLabel(each) })),
      hazards[0].name,
    );
    return {
      ...handsOn(context, [target], "full"),
      ambiguous: hazards.length > 1,
      steps: [hazardEnds({ actor: target.ref, name })],
    };
  },
);

export const endureHazards = defineAction(
  {
    icon: "fa-hourglass-half",
    // In a fight they come round by themselves.
    shown: ({ ref, system }, world) =>
      system.hazards.length > 0 && !encounterOf(world.encounter, ref),
    cost: null,
  },
  ({ actor }) =>
    actor.system.hazards.length > 0
      ? { involuntary: true, steps: repeats(actor) }
      : lacking("hazard"),
);

export const removeHazard = defineAction({ cost: null }, ({ actor, intent }) => ({
  involuntary: true,
  steps: [hazardEnds({ actor: actor.ref, name: intent.using })],
}));

function escapeLabel({ name, escape }: Hazard): Text {
  return text(`SAGA.Escaping.${escape}`, { hazard: name });
}

function escapable({ system }: SagaActor): Hazard[] {
  return system.hazards.filter(({ escape }) => escape !== "none");
}
