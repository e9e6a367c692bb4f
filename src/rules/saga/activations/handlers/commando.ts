import { note } from "../../../core/lines.ts";
import { company } from "../../../core/sides.ts";
import { text } from "../../../core/text.ts";
import { canSee } from "../../combat/map/sight.ts";
import { isActive } from "../../combat/sides.ts";
import { bestowing, defineHandler, isAtHalf } from "../handler.ts";

defineHandler("battleAnalysis", ({ user, world }) => ({
  lands() {
    const hurt = company(user, world).filter(
      (other) => isActive(other) && isAtHalf(other) && canSee(user, other, world),
    );
    const lines = hurt.map(({ name }) => note(text("SAGA.Line.isAtHalf", { name })));
    return { lines: hurt.length > 0 ? lines : [note(text("SAGA.Line.nobodyAtHalf"))] };
  },
}));

defineHandler("drawFire", ({ world }) => ({
  mustBeat: true,
  lands: (landing) => bestowing(landing, world, { kind: "drawnOff" }),
}));

defineHandler("harmsWay", ({ user, world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "guarded", detail: user.ref }),
}));
