import type { ActionForm } from "../../core/action-form.ts";
import { text } from "../../core/text.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { readForcePoint } from "../combat/rolls/force-points.ts";
import type { Activation } from "../model/activation.ts";
import { trackModifiers } from "../model/derive/basis.ts";
import { modifier, MODIFIER_LIMITS } from "../model/modifiers.ts";
import type { SagaActor } from "../model/types.ts";

export function readCheck(
  form: ActionForm,
  user: SagaActor,
  { check }: Activation,
): Attempt | null {
  if (check === "none") return null;
  if (check !== "level") return readAttempt(form, user, { check });
  const { terms } = form.sum({ id: "check", label: text("SAGA.Roll.check"), dice: "1d20" }, [
    modifier("characterLevel", user.stats.level.total),
    ...trackModifiers(user.system.step, user.stats),
    modifier("situation", form.number("checkModifier", 0, MODIFIER_LIMITS)),
  ]);
  const forcePoint = readForcePoint(form, user);
  return { check, use: "any", terms, forcePoint, reroll: "", takes: null };
}
