import { labelled } from "../../../core/action-form.ts";
import { note } from "../../../core/lines.ts";
import { options } from "../../../core/schema.ts";
import { text } from "../../../core/text.ts";
import { timingOf } from "../../combat/durations.ts";
import { type Limit, markUse, usesLeft } from "../../combat/limits.ts";
import { mark } from "../../combat/marks.ts";
import { immunityTo } from "../../combat/resistance.ts";
import { affect } from "../../combat/timed-effects.ts";
import { violationIf } from "../../combat/violations.ts";
import { conditionName } from "../../model/creature.ts";
import { modifier } from "../../model/modifiers.ts";
import { timed } from "../../model/timed.ts";
import { untilNextAttack } from "../../skills/opposed.ts";
import { type Facing, usualDefense } from "../aim.ts";
import { definePowerHandler } from "../handler.ts";
import { marginsOf, tell, usualSteps } from "../meeting.ts";

const TRICKS = options("SAGA.Trick", ["suggestion", "hide", "feint", "flee"]);
const LEAST_INTELLIGENCE = 3;

definePowerHandler("mindTrick", {
  detail: (form) => form.pick("trick", labelled(TRICKS), "suggestion"),
  immunity({ user, target }, { detail }) {
    const { name, stats } = target;
    if (stats.scores.int.total < LEAST_INTELLIGENCE) return text("SAGA.Force.tooDim", { name });
    if (detail !== "flee") return null;
    if (stats.level.total >= user.stats.level.total)
      return text("SAGA.Force.tooSeasoned", { name });
    return immunityTo(target, { descriptors: ["fear"] });
  },
  lands(meeting) {
    const { cast, from, target, result, world } = meeting;
    const args = { name: target.name, user: from.name };
    const told = text(`SAGA.Force.trick.${cast.detail}`, args);
    if (cast.detail === "feint") {
      const feint = mark("feint", { other: target.ref, ...untilNextAttack(from.ref, world) });
      return { next: [affect(from.ref, [feint], told)] };
    }
    if (cast.detail === "hide") {
      const opening = mark("diversion", {
        other: target.ref,
        ...timingOf("thisTurn", from.ref, target.ref, world),
      });
      return { next: [affect(from.ref, [opening], told)] };
    }
    if (cast.detail === "flee") {
      const fear = timed("fleeing", {
        source: from.name,
        by: from.ref,
        ...timingOf(result.lasts, from.ref, target.ref, world),
      });
      return { next: [affect(target.ref, [fear], told, "fleeing")] };
    }
    const sways = cast.detail === "suggestion" && cast.spent.forcePoint === "power";
    return {
      lines: [note(told)],
      next: sways ? [tell("swayed", { ...args, steps: 1 + marginsOf(meeting) })] : [],
    };
  },
});

function farseen({ target }: Facing): Limit {
  return { what: `farseeing-${target.ref}`, per: "day", uses: 1 };
}

definePowerHandler("farseeing", {
  violations: (facing) =>
    violationIf(usesLeft(facing.user.system, farseen(facing)) === 0, "farseenToday", facing.target),
  defense: (facing) =>
    facing.target.system.dead
      ? [modifier("base", facing.power.system.figure)]
      : usualDefense(facing),
  defenseName: ({ target }) => (target.system.dead ? text("SAGA.Force.fixedDifficulty") : null),
  lands(meeting) {
    const { name, system } = meeting.target;
    return {
      next: [tell("farseen", { name, state: conditionName(system) }), ...usualSteps(meeting)],
    };
  },
  missed: (meeting) => [
    markUse({ actor: meeting.user.ref, limit: farseen(meeting) }),
    tell("unseen", { name: meeting.target.name }),
  ],
});
