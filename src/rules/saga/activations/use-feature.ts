import { parseFormula } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { defineAction } from "../actions/define.ts";
import { forcePointBarred } from "../combat/rolls/force-points.ts";
import { violationIf } from "../combat/violations.ts";
import { restraints } from "../features/talents/restraints.ts";
import { formFor } from "../model/modifiers.ts";
import { USE_COSTS } from "../model/usage.ts";
import { attemptViolations } from "../skills/limits.ts";
import { costsOf, readAudience } from "./audience.ts";
import { readCheck } from "./check.ts";
import { featuresOf, findFeature } from "./features.ts";
import { overridesOf } from "./handler.ts";
import { costsForcePoint, rollFeature } from "./resolve.ts";

/** Whatever an item lets its owner do. `using` is that of one of `featuresOf`. */
export const useFeature = defineAction(
  {
    icon: "fa-star",
    buttons: (actor) =>
      featuresOf(actor).map(({ using, label, item }) => ({ using, label, img: item.img })),
    cost: null,
    targeted: true,
  },
  (context) => {
    const { actor, intent, form, world } = context;
    const feature = findFeature(actor, intent.using);
    if (!feature) return { steps: [], missing: text("SAGA.Problem.noFeature") };
    const { activation, item, label } = feature;
    const { who } = activation;

    const { violations, ...audience } = readAudience(context, activation);
    const picked = who === "target" || who === "ally";
    const panels = audience.aims.map(({ choices }) => formFor(choices));
    const included = audience.aims.filter(
      (_, at) => picked || panels[at]?.switch("included", true),
    );
    const targets = who === "self" ? [actor] : included.map(({ ref }) => world.actor(ref));

    const overrides = overridesOf({ user: actor, feature, targets, form, world });
    const ambiguous = form.choices.length > 0;
    const attempt = readCheck(form, actor, activation);
    // A formula that cannot be read is refused before anything is spent.
    for (const { damage } of activation.results) if (damage) parseFormula(damage);

    const attacks = who !== "self" && activation.results.some(({ damage }) => damage !== "");
    const most = overrides.most ?? 1;
    const barred = costsForcePoint(feature, overrides) ? forcePointBarred(actor) : null;
    const refs = targets.map(({ ref }) => ref);
    const use = { actor: actor.ref, using: feature.using, choices: form.settled(), targets: refs };
    return {
      ...audience,
      title: label,
      img: item.img,
      tags: [text(`${USE_COSTS.labels}.${activation.cost}`)],
      targets: panels,
      missing: audience.missing ?? overrides.missing,
      ambiguous,
      costs: costsOf(activation),
      attacks,
      violations: [
        ...violationIf(feature.left === 0, "noUsesLeft", feature),
        ...(barred ? [barred] : []),
        ...violations,
        ...violationIf(picked && targets.length > most, "tooManyTargets", feature, { most }),
        ...violationIf(!picked && !audience.area && targets.length === 0, "reachesNobody", feature),
        ...(attempt ? attemptViolations(attempt, actor, world) : []),
        ...(attacks ? targets.flatMap((target) => restraints(actor, target, world)) : []),
        ...(overrides.violations ?? []),
      ],
      steps: [rollFeature({ use, attempt })],
    };
  },
);
