import { ActionForm, labelled } from "../core/action-form.ts";
import { options } from "../core/schema.ts";
import { text } from "../core/text.ts";
import type { Cover, Screens } from "../fifth/edition.ts";
import { bestScreen, coverNote } from "../fifth/map/sight.ts";
import type { FifthActor } from "../fifth/types.ts";
import { TERMS } from "./terms.ts";

const GRADES = options("SW5E.Cover", ["none", "quarter", "half", "threeQuarters", "total"]);
const BONUS = { none: 0, quarter: 2, half: 3, threeQuarters: 5, total: 0 };

export function readCover(form: ActionForm, screens: Screens): Cover {
  const rank = ({ system }: FifthActor): number => TERMS.sizes.values.indexOf(system.size);
  const found = bestScreen(screens, {
    walls: [BONUS.quarter, BONUS.half, BONUS.threeQuarters, BONUS.threeQuarters],
    low: BONUS.half,
    creature(other) {
      const larger = rank(other) - rank(screens.target);
      return larger > 0 ? BONUS.threeQuarters : ([BONUS.half, BONUS.quarter][-larger] ?? 0);
    },
  });
  const read = screens.total
    ? "total"
    : (GRADES.values.find((grade) => BONUS[grade] === found.bonus) ?? "none");
  const why = screens.total ? text("FIFTH.Screen.wall") : found.why;
  const grade = form.pick("cover", labelled(GRADES), read, { note: why });
  return {
    bonus: BONUS[grade],
    total: grade === "total",
    note:
      grade === "none"
        ? null
        : coverNote(text(`SW5E.Cover.${grade}`), grade === read ? why : undefined),
    by: grade === read ? found.by : null,
  };
}
