import { note } from "../../../core/lines.ts";
import { company } from "../../../core/sides.ts";
import { text } from "../../../core/text.ts";
import { canSee } from "../../map/sight.ts";
import { isActive } from "../../sides.ts";
import { bestowing, type Handler, isAtHalf } from "../handler.ts";

export const battleAnalysis: Handler = ({ user, world }) => ({
  lands() {
    const hurt = company(user, world).filter(
      (other) => isActive(other) && isAtHalf(other) && canSee(user, other, world),
    );
    const lines = hurt.map(({ name }) => note(text("SAGA.Line.isAtHalf", { name })));
    return { lines: hurt.length > 0 ? lines : [note(text("SAGA.Line.nobodyAtHalf"))] };
  },
});

export const drawFire: Handler = ({ world }) => ({
  mustBeat: true,
  lands: (landing) => bestowing(landing, world, { kind: "drawnOff" }),
});

export const harmsWay: Handler = ({ user, world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "guarded", detail: user.ref }),
});
