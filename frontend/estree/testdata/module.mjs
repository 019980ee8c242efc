import a, * as b from 'a';
import { c, 'd' as e } from 'a' with { type: 'json' };
export * as f from 'a';
export { c as 'g' };
export const h = import('a', import.meta);
export default function () {}
for await (const i of a);
