export function joined(separator: string, ...parts: string[]): string {
  return parts.filter(Boolean).join(separator);
}

export function part(label: string, value: string | number): string {
  return value ? `${label} ${value}` : "";
}

export function bonus(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function squares(count: number): string {
  return `${count} ${count === 1 ? "square" : "squares"}`;
}
