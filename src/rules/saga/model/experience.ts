export const HIGHEST_LEVEL = 20;

export function experienceFor(level: number): number {
  return 500 * level * (level - 1);
}

export function hasEarnedLevel(experience: number, level: number): boolean {
  return level > 0 && level < HIGHEST_LEVEL && experience >= experienceFor(level + 1);
}
