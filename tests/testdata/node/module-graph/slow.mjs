import * as self from './slow.mjs';
export { self };
export let count = 0;
export function increment() { count++; }
export default 'not re-exported';

console.log('slow starts');
await 0;
console.log('slow ends');
