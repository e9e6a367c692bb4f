import { USAGE } from "../workings/usage.ts";

export const POWER_FIELDS = { ...USAGE };
