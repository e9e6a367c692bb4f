import type { CrewLinks } from "../../../core/crew-links.ts";
import type { Saga } from "../types.ts";
import { positionOn } from "./crew.ts";
import { derive } from "./index.ts";

export const VEHICLES_CARRY: CrewLinks<Saga> = {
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
      const stats = derive(system, items, settings, {
        crewPosition: positionOn(self, rider),
        crew: [],
      });
      const seats = self.system.vehicle?.seats.filter(({ actor }) => actor === ref) ?? [];
      return seats.map((seat) => ({ ...seat, name, system, stats }));
    });
    return derive(self.system, self.items, settings, {
      crewPosition: carrier && positionOn(carrier, self),
      crew,
    });
  },
};
