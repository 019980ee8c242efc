// Package date implements Date (ECMA-262, 21.4). Time zones come from the system's database, when local time is first used.
package date

import (
	"time"

	"github.com/jsc-go/jsc/jsrt"
)

// Definitions describes Date and its prototype.
var Definitions = []jsrt.Definition{
	{
		ID: jsrt.DateConstructor, Name: "Date", Global: true, Length: 7, Call: callDate, Construct: constructDate,
		Prototype: jsrt.DatePrototype,
		Methods: []jsrt.Method{
			{Name: "now", Code: dateNow},
			{Name: "parse", Length: 1, Code: dateParse},
			{Name: "UTC", Length: 7, Code: dateUTC},
		},
	},
	{ID: jsrt.DatePrototype, Constructor: jsrt.DateConstructor, Methods: methods, Populate: populatePrototype},
}

// A Date is a Date object.
type Date struct {
	jsrt.Object
	time float64
}

// Class is the class of Date objects.
var Class = jsrt.Class[Date]{ClassInfo: jsrt.ClassInfo{Name: "Date"}}

// New returns the date that is a number of milliseconds after the epoch.
func New(r *jsrt.Realm, ms float64) *Date { return newDate(r, r.Intrinsic(jsrt.DatePrototype), ms) }

func newDate(r *jsrt.Realm, proto *jsrt.Object, ms float64) *Date {
	d := Class.New(r, proto)
	d.time = clip(ms)
	return d
}

// Time returns the time value, which is NaN for an invalid date.
func (d *Date) Time() float64 { return d.time }

// String returns d as toISOString does, or "Invalid Date".
func (d *Date) String() string { return isoLayout.format(d.time, nil).String() }

func now() float64 { return float64(time.Now().UnixMilli()) }

func callDate(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	return fullLayout.format(now(), zoneOf(fn.Realm())).Value()
}

func constructDate(fn *jsrt.Function, argc int, newTarget, a, b, c jsrt.Value) jsrt.Value {
	r := fn.Realm()
	var t float64
	switch argc {
	case 0:
		t = now()
	case 1:
		t = timeFromValue(r, a)
	default:
		t = timeFromArguments(r, argc, a, b, c)
		t = zoneOf(r).toUTC(t)
	}
	if newTarget == fn.Value() {
		return New(r, t).Value()
	}
	return newDate(r, r.PrototypeFromConstructor(newTarget, jsrt.DatePrototype), t).Value()
}

func timeFromValue(r *jsrt.Realm, v jsrt.Value) float64 {
	if d := Class.Of(v); d != nil {
		return d.time
	}
	if v = r.ToPrimitive(v, jsrt.HintDefault); v.IsString() {
		return timeFromText(r, v.AsString())
	}
	return r.ToNumber(v)
}

func timeFromText(r *jsrt.Realm, text *jsrt.String) float64 {
	t, isLocal := parse(text.String())
	if isLocal {
		return zoneOf(r).toUTC(t)
	}
	return clip(t)
}

func timeFromArguments(r *jsrt.Realm, argc int, a, b, c jsrt.Value) float64 {
	p := parts{day: 1}
	convertArguments(r, p[:], argc, a, b, c)
	p[year] = fullYear(p[year])
	return p.time()
}

// convertArguments fills numbers with at least the first argument, and returns how many it converted.
func convertArguments(r *jsrt.Realm, numbers []float64, argc int, a, b, c jsrt.Value) int {
	args := r.Arguments(make([]jsrt.Value, 0, fieldCount), max(1, min(argc, len(numbers))), a, b, c)
	for i, v := range args {
		numbers[i] = r.ToNumber(v)
	}
	return len(args)
}

func dateNow(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value { return jsrt.Number(now()) }

func dateParse(fn *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(timeFromText(fn.Realm(), fn.Realm().ToString(text)))
}

func dateUTC(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	return jsrt.Number(clip(timeFromArguments(fn.Realm(), argc, a, b, c)))
}
