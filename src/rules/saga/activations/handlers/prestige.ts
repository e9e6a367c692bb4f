import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { identityOf } from "../../combat/limits.ts";
import { violation, violationIf } from "../../combat/violations.ts";
import { labelOf } from "../../model/choice.ts";
import { scaleOf } from "../../model/derive/effects.ts";
import { itemsOfType } from "../../model/items.ts";
import { timedOf } from "../../model/timed.ts";
import { bestowing, defineHandler } from "../handler.ts";
import { bestowal } from "../results.ts";

defineHandler("familiarFoe", ({ targets }) => ({
  violations: targets.flatMap((foe) => violationIf(foe.system.flatFooted, "hasYetToAct", foe)),
}));

defineHandler("temptation", ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "tempted" }),
}));

/** The ally has a copy of the talent for as long as the timed effect lasts. */
defineHandler("shareTalent", ({ user, feature, form, world }) => {
  const borrowed = timedOf(user.system, "borrowed").map(({ detail }) => detail);
  const own = itemsOfType(user.items, "talent").filter(({ id }) => !borrowed.includes(id));
  const [first] = own;
  if (!first) return { missing: text("SAGA.Missing.talentToShare") };
  const picked = form.pick(
    "sharedTalent",
    own.map((each) => ({ value: each.id, label: labelOf(each) })),
    first.id,
  );
  const talent = own.find(({ id }) => id === picked) ?? first;
  return {
    most: Math.max(1, scaleOf("halfClassLevel", feature.item, user.stats)),
    spares: (ally) =>
      ally.items.some((each) => each.id === talent.id || identityOf(each) === identityOf(talent))
        ? violation("hasTalent", ally)
        : null,
    lands(landing) {
      const { ref, name, system } = landing.target;
      const loan = { ...bestowal(landing, world), kind: "borrowed" as const, detail: talent.id };
      return {
        lines: [note(text("SAGA.Line.borrows", { name, talent: labelOf(talent) }), "success")],
        patch: { actor: ref, gains: talent, system: { timed: [...system.timed, loan] } },
      };
    },
  };
});
