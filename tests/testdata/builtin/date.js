// Dates, in ways that give the same output in every time zone.
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(`${e.name}: ${e.message}`); } };

for (const t of [0, -1, 951782400000, -62198755200000, 253402300800000, 8.64e15, -8.64e15]) {
  const d = new Date(t);
  console.log(d.toISOString(), d.toUTCString(), d.getUTCDay(), d.toLocaleString('en-US', { timeZone: 'UTC' }));
}
console.log(Date.UTC(99), Date.UTC(2020, -13, 0, 25.9), Date.UTC(), Date.UTC(275760, 8, 13, 0, 0, 0, 1), JSON.stringify(new Date(NaN)));

const d = new Date(NaN);
console.log(d.setUTCHours(1), d.setUTCFullYear(2024, 1), d.setUTCDate(30), d.setUTCMinutes(1, 2, 3), d.setUTCSeconds());
const local = new Date(2021, 0, 31, 12);
local.setMonth(1);
console.log(local.toDateString(), local.toLocaleString(), local.getYear(), Date.parse(local) === +local, typeof (local + 1));

const inputs = [
  '2015-07-09T08:05:03.5+0530', '2015-07-09T24:00:00.001Z', '-000000-01-01T00:00Z', '2015-07-09 8:05:03.25 UTC', '2015-07-09T08Z',
  'Thursday, September 3 99 12:05 am PDT', '3-Sep-1999 (a (nested) note) 1:2:3 GMT-1:30', '1999.9.3 13:00 pm Z', '3 Sep 1999 GMT x',
];
console.log(inputs.map(Date.parse).join());

attempt(() => new Date(NaN).toISOString());
attempt(() => Date.prototype.getTime.call({}));
attempt(() => local[Symbol.toPrimitive]('x'));
