import * as main from './main.mjs';
export * from './slow.mjs';

try { main.late; } catch (e) { console.log('cycle', main.hoisted(), e.name); }
