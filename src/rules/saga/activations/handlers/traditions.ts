import { note } from "../../../core/lines.ts";
import { futile } from "../../../core/plans.ts";
import { text } from "../../../core/text.ts";
import { affect, bestow } from "../../combat/timed-effects.ts";
import { violationIf } from "../../combat/violations.ts";
import { amountOf } from "../../model/derive/effects.ts";
import { itemsOfType } from "../../model/items.ts";
import { effect } from "../../model/timed.ts";
import { defineHandler } from "../handler.ts";
import { bestowal } from "../results.ts";

const MOST_LINKED = 5;

/** The speed before armor and load, which slow a flier in their turn. */
defineHandler("flight", ({ user: { system, stats } }) => {
  const speed = system.overrides.speed ?? system.speeds.land + amountOf(stats, "speed");
  const value = Math.max(0, speed - system.speeds.fly);
  return {
    alters: (result) => ({
      ...result,
      effects: result.effects.map((each) =>
        each.kind === "modifier" && each.target === "flySpeed" ? { ...each, value } : each,
      ),
    }),
  };
});

defineHandler("attuneArmor", ({ user: { ref, items, stats } }) => {
  const worn = stats.armor;
  if (!worn) return { missing: text("SAGA.Missing.armorToAttune") };
  const suits = itemsOfType(items, "armor").map(({ id }) => ({
    id,
    system: { attuned: id === worn.id },
  }));
  return {
    violations: futile(violationIf(worn.system.attuned, "attunedAlready", worn)),
    lands: () => ({
      lines: [note(text("SAGA.Line.attuned", { name: worn.name }), "success")],
      patch: { actor: ref, items: suits },
    }),
  };
});

defineHandler("linkedDefense", ({ user, form, world }) => {
  const most = Math.min(MOST_LINKED, user.stats.baseAttack.total);
  const traded = form.number("attackTraded", 1, [1, Math.max(1, most)]);
  return {
    violations: violationIf(most < 1, "noAttackToTrade", user),
    lands(landing) {
      const given = bestowal(landing, world);
      // Each trade is paid for, even a second one in the same round.
      const price = { ...given, kind: "custom" as const, effects: [effect("attack", -traded)] };
      const line = text("SAGA.Line.attackTraded", { name: user.name, traded });
      const bestowed = { ...given, effects: [effect("reflex", traded, "force")] };
      return {
        next: [bestow({ actor: landing.target.ref, bestowed }), affect(user.ref, [price], line)],
      };
    },
  };
});
