export const runs = await (globalThis.runs = (globalThis.runs ?? 0) + 1);
