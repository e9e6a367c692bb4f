import type { Carrying } from "../../../core/carrying.ts";
import type { Saga } from "../types.ts";
import { berthOn } from "./crew.ts";
import { derive } from "./index.ts";

export const VEHICLES_CARRY: Carrying<Saga> = {
  links({ riding, vehicle }) {
    const seats = vehicle?.seats ?? [];
    return {
      carrier: riding,
      riders: [...new Set(seats.map(({ actor }) => actor))],
      driver: seats.find(({ role }) => role === "pilot")?.actor ?? "",
      crew: seats.filter(({ role }) => role !== "passenger").map(({ actor }) => actor),
    };
  },

  derive(self, { carrier, riders }, settings) {
    const crew = riders.flatMap((rider) => {
      const { ref, name, system, items } = rider;
      const stats = derive(system, items, settings, { berth: berthOn(self, rider), crew: [] });
      const seats = self.system.vehicle?.seats.filter(({ actor }) => actor === ref) ?? [];
      return seats.map((seat) => ({ ...seat, name, system, stats }));
    });
    return derive(self.system, self.items, settings, {
      berth: carrier && berthOn(carrier, self),
      crew,
    });
  },
};
