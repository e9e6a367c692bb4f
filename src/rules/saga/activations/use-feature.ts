import { parseFormula } from "../../core/dice.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import { deed } from "../actions/deed.ts";
import { objectIf } from "../combat/objections.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { forcePointBarred, readForcePoint } from "../combat/rolls/force-points.ts";
import { restraints } from "../features/talents/restraints.ts";
import type { Activation } from "../model/activation.ts";
import { trackModifiers } from "../model/derive/basis.ts";
import { modifier, MODIFIER_LIMITS, panelFor } from "../model/modifiers.ts";
import type { SagaFighter } from "../model/types.ts";
import { USE_COSTS } from "../model/usage.ts";
import { attemptObjections } from "../skills/limits.ts";
import { costsOf, readAudience } from "./audience.ts";
import { findFeature } from "./features.ts";
import { twistOf } from "./handler.ts";
import { costsForcePoint, rollFeature } from "./resolve.ts";

/** Whatever an item lets its owner do. `using` is that of one of `featuresOf`. */
export const useFeature = deed({ cost: null, targeted: true }, (doing) => {
  const { actor, intent, panel, world } = doing;
  const feature = findFeature(actor, intent.using);
  if (!feature) return { steps: [], missing: text("SAGA.Problem.noFeature") };
  const { activation, item, label } = feature;
  const { who } = activation;

  const { objections, ...audience } = readAudience(doing, activation);
  const picked = who === "target" || who === "ally";
  const panels = audience.aims.map(({ choices }) => panelFor(choices));
  const included = audience.aims.filter((_, at) => picked || panels[at]?.switch("included", true));
  const targets = who === "self" ? [actor] : included.map(({ ref }) => world.fighter(ref));

  const twist = twistOf({ user: actor, feature, targets, panel, world });
  const ambiguous = panel.choices.length > 0;
  const attempt = readCheck(panel, actor, activation);
  // A formula that cannot be read is refused before anything is spent.
  for (const { damage } of activation.results) if (damage) parseFormula(damage);

  const attacks = who !== "self" && activation.results.some(({ damage }) => damage !== "");
  const most = twist.most ?? 1;
  const barred = costsForcePoint(feature, twist) ? forcePointBarred(actor) : null;
  const refs = targets.map(({ ref }) => ref);
  const use = { actor: actor.ref, using: feature.using, choices: panel.settled(), targets: refs };
  return {
    ...audience,
    title: label,
    img: item.img,
    tags: [text(`${USE_COSTS.labels}.${activation.cost}`)],
    targets: panels,
    missing: audience.missing ?? twist.missing,
    ambiguous,
    costs: costsOf(activation),
    attacks,
    objections: [
      ...objectIf(feature.left === 0, "noUsesLeft", feature),
      ...(barred ? [barred] : []),
      ...objections,
      ...objectIf(picked && targets.length > most, "tooManyTargets", feature, { most }),
      ...objectIf(!picked && !audience.area && targets.length === 0, "reachesNobody", feature),
      ...(attempt ? attemptObjections(attempt, actor, world) : []),
      ...(attacks ? targets.flatMap((target) => restraints(actor, target, world)) : []),
      ...(twist.objections ?? []),
    ],
    steps: [rollFeature({ use, attempt })],
  };
});

function readCheck(panel: Panel, user: SagaFighter, { check }: Activation): Attempt | null {
  if (check === "none") return null;
  if (check !== "level") return readAttempt(panel, user, { check });
  const { terms } = panel.sum({ id: "check", label: text("SAGA.Roll.check"), dice: "1d20" }, [
    modifier("characterLevel", user.stats.level.total),
    ...trackModifiers(user.system.step, user.stats),
    modifier("situation", panel.number("checkModifier", 0, MODIFIER_LIMITS)),
  ]);
  const forcePoint = readForcePoint(panel, user);
  return { check, use: "any", terms, forcePoint, reroll: "", takes: null };
}
