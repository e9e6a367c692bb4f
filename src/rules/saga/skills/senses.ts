import { type ActionForm, labelled } from "../../core/action-form.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { options, type ValueOf } from "../../core/schema.ts";
import { type Text, text } from "../../core/text.ts";
import type { ActionContext } from "../actions/define.ts";
import { CONCEALMENTS, inPlainView } from "../combat/map/sight.ts";
import { marksOf } from "../combat/marks.ts";
import { violationIf } from "../combat/violations.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { modifier, MODIFIER_LIMITS } from "../model/modifiers.ts";
import type { SagaActor } from "../model/types.ts";
import { readFigure } from "./figures.ts";

const NOTICE_PENALTY = { none: 0, concealed: -5, total: -10 };
const SCENT_RANGE = 10;
const PER_TEN_SQUARES = -5;
const IMPROVED_COVER = 5;

const HIDING = options("SAGA.Hiding", ["open", "screened", "improved"]);
export type Hiding = ValueOf<typeof HIDING>;

/** What lets someone perceive through cover and concealment at this distance, if anything. */
function piercingSense({ stats }: SagaActor, squares: number): Text | undefined {
  if (hasTrait(stats, "sensesSurroundings")) return text("SAGA.Trait.sensesSurroundings");
  return squares <= SCENT_RANGE && hasTrait(stats, "scent") ? text("SAGA.Trait.scent") : undefined;
}

/** What stands between a watcher and what there is to notice. `found` is what the map says. */
export function readObstacles(
  form: ActionForm,
  watcher: SagaActor,
  found: { squares: number; concealment: ValueOf<typeof CONCEALMENTS>; hiding?: Hiding },
): Modifier[] {
  const concealment = form.pick("concealment", labelled(CONCEALMENTS), found.concealment);
  const squares = form.number("noticeDistance", found.squares, [0, 9999]);
  const tens = Math.floor(squares / 10);
  const sense = piercingSense(watcher, squares);
  // The bonus is in the Stealth check, which is one roll against all who watch.
  const uncovered =
    sense && found.hiding === "improved"
      ? [{ id: "sense", label: sense, value: IMPROVED_COVER }]
      : [];
  return [
    { ...modifier("concealment", NOTICE_PENALTY[concealment]), inactive: sense },
    ...(tens > 0
      ? [readFigure(form, "farOff", Math.max(MODIFIER_LIMITS[0], tens * PER_TEN_SQUARES))]
      : []),
    ...uncovered,
  ];
}

/** Hiding takes cover or concealment from each of the watchers, or else a diversion. */
export function readHiding(
  { actor, form, world }: ActionContext,
  watchers: SagaActor[],
): { hiding: Hiding; modifiers: Modifier[]; violations: Text[] } {
  const diverted = marksOf(actor.system, "diversion").map(({ other }) => other);
  const watcher = watchers.find(
    (each) => !diverted.includes(each.ref) && inPlainView(each, actor, world),
  );
  const note = watcher && text("SAGA.Reason.seenBy", { name: watcher.name });
  const hiding = form.pick("hiding", labelled(HIDING), watcher ? "open" : "screened", { note });
  return {
    hiding,
    modifiers: [modifier("improvedCover", hiding === "improved" ? IMPROVED_COVER : 0)],
    violations: violationIf(hiding === "open", "inTheOpen", actor),
  };
}
