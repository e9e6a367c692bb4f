import { labelled } from "../core/action-form.ts";
import { acting } from "../core/encounter.ts";
import { options } from "../core/schema.ts";
import { verbatim } from "../core/text.ts";
import { planWeaponAttack } from "../fifth/actions/attack.ts";
import { type ActionPlan, defineAction, lacking } from "../fifth/actions/define.ts";
import { concentrate, effectOf } from "../fifth/actions/use.ts";
import { pay } from "../fifth/budget.ts";
import { readCasting } from "../fifth/casting.ts";
import { changeConditions, give, lift } from "../fifth/condition-changes.ts";
import { inHand } from "../fifth/derive/attacks.ts";
import { has, held, heldBy, untilNextTurn, untilTurnEnds } from "../fifth/held.ts";
import { isKind } from "../fifth/items.ts";
import { shortages, usingUp } from "../fifth/steps/points.ts";
import { addLine, formFor, violationIf } from "../fifth/words.ts";

/** A power is cast now and held by concentration. Anything else simply waits for its trigger. */
export const ready = defineAction(
  { icon: "fa-stopwatch", cost: "action", asks: true },
  ({ actor, world, form }) => {
    const name = form.text("trigger");
    const powers = actor.stats.uses.filter(({ active, item }) => active && isKind(item, "Power"));
    const responses = [
      ...inHand(actor).map(({ weapon, label }) => ({ value: weapon.id, label })),
      ...powers.map(({ item, label }) => ({ value: item.id, label })),
      ...labelled(options("SW5E.Response", ["move", "other"])),
    ];
    const detail = form.pick("response", responses, responses[0]?.value ?? "other");
    const timing = untilNextTurn(actor.ref);
    const told = addLine(actor, "readies", {
      response: responses.find(({ value }) => value === detail)?.label ?? "",
    });
    const tags = name ? [verbatim(name)] : [];
    if (!powers.some(({ item }) => item.id === detail)) {
      return { tags, steps: [give(actor.ref, held("readied", { ...timing, name, detail })), told] };
    }

    const { use, level, points } = readCasting(form, actor, detail, world);
    return {
      tags,
      submit: "BB.Dialog.go",
      violations: [
        ...violationIf(use.item.system.activation !== "action", "notOneAction", actor),
        ...shortages(actor, use, points),
      ],
      steps: [
        ...usingUp(actor, use, points),
        ...concentrate(actor, held("concentrating", { ...timing, name: use.item.name })),
        give(
          actor.ref,
          held("readied", { ...timing, name, detail, level, sustainedBy: actor.ref }),
        ),
        told,
      ],
    };
  },
);

/** The trigger has come, and whoever was ready for it reacts. */
export const trigger = defineAction(
  {
    icon: "fa-stopwatch",
    shown: (actor) => has(actor, "readied"),
    cost: "reaction",
    targeted: true,
  },
  (context) => {
    const { actor, intent, world } = context;
    const { ref, stats } = actor;
    const [readied] = heldBy(actor, "readied");
    if (!readied) return lacking("readied");
    const { detail, level, sustainedBy } = readied;
    const taken = (made: ActionPlan, first = lift(ref, "readied")): ActionPlan => ({
      ...made,
      costs: ["reaction"],
      steps: [first, ...made.steps],
    });

    if (sustainedBy) {
      const choices = { ...intent.choices, level };
      // The level was paid for when it was readied, so it cannot be chosen again.
      const form = formFor(choices);
      const made = effectOf({ ...context, form, intent: { ...intent, choices } }, detail);
      context.form.previews.push(...form.previews);
      return taken(
        made,
        changeConditions({
          actor: ref,
          add: [],
          lift: [{ id: "concentrating" }],
          quiet: true,
        }),
      );
    }
    if (stats.attacks.some(({ weapon }) => weapon.id === detail))
      return taken(planWeaponAttack(context, detail, "reaction"));
    if (detail === "move")
      return taken({
        steps: [
          pay(ref, "granted", "", stats.speeds.walk),
          addLine(actor, "gainsMovement", { feet: stats.speeds.walk }),
        ],
      });
    const until = untilTurnEnds(acting(world.encounter)[0]?.actor ?? ref);
    return taken({ steps: [give(ref, held("prepaid", until)), addLine(actor, "actsNow")] });
  },
);
