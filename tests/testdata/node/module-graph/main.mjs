import * as cycle from './cycle.mjs';
import { count, increment, self } from './slow.mjs';
import './quick.mjs';

export function hoisted() { return 'hoisted'; }
export let late = 1;

increment();
console.log('main', count, cycle.count, self.count, cycle.self === self, Object.keys(cycle).join());
console.log(Reflect.set(cycle, 'count', 5), Reflect.deleteProperty(cycle, 'count'), Object.isSealed(cycle), cycle[Symbol.toStringTag]);
const [first, second] = await Promise.allSettled([import('./fails.mjs'), import('./fails.mjs')]);
console.log(first.reason.message, first.reason === second.reason);
