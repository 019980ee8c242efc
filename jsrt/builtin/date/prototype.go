package date

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

var methods = []jsrt.Method{
	{Name: "getTime", Code: dateGetTime},
	{Name: "getTimezoneOffset", Code: dateGetTimezoneOffset},
	{Name: "setTime", Length: 1, Code: dateSetTime},
	{Name: "setYear", Length: 1, Code: dateSetYear},
	{Name: "toISOString", Code: dateToISOString},
	{Name: "toJSON", Length: 1, Code: dateToJSON},
	{Name: "valueOf", Code: dateGetTime},
}

var keyToISOString = jsrt.StaticKey("toISOString")

var fieldNames = [fieldCount]string{"FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"}

// A frame says whether a method works in local time or in UTC. It is what the method's name has for that.
type frame string

const (
	inLocalTime frame = ""
	inUTC       frame = "UTC"
)

// zone returns nil for UTC.
func (f frame) zone(r *jsrt.Realm) *zone {
	if f == inUTC {
		return nil
	}
	return zoneOf(r)
}

func populatePrototype(r *jsrt.Realm, proto *jsrt.Object) {
	define := func(name string, length int, code jsrt.Code) {
		proto.Define(r, jsrt.NewKey(name), r.NewFunction(name, length, code).Value(), jsrt.NonEnumerable)
	}
	for _, in := range [...]frame{inLocalTime, inUTC} {
		for f := range fieldCount {
			// A setter also takes the smaller fields of the date, or of the time of day.
			end := fieldCount
			if f < hour {
				end = hour
			}
			define("get"+string(in)+fieldNames[f], 0, getter(in, func(t int64) int { return civilOf(t)[f] }))
			define("set"+string(in)+fieldNames[f], int(end-f), setter(in, f, end))
		}
		define("get"+string(in)+"Day", 0, getter(in, weekday))
	}
	define("getYear", 0, getter(inLocalTime, func(t int64) int { return civilOf(t)[year] - 1900 }))
	define("toDateString", 0, formatter(inLocalTime, dateLayout))
	define("toLocaleDateString", 0, localeFormatter(localeDateLayout))
	define("toLocaleString", 0, localeFormatter(localeLayout))
	define("toLocaleTimeString", 0, localeFormatter(localeTimeLayout))
	define("toString", 0, formatter(inLocalTime, fullLayout))
	define("toTimeString", 0, formatter(inLocalTime, timeLayout))
	define("toUTCString", 0, formatter(inUTC, utcLayout))
	proto.Define(r, jsrt.NewKey("toGMTString"), proto.Get(r, jsrt.NewKey("toUTCString")), jsrt.NonEnumerable)
	r.DefineMethods(proto, jsrt.Configurable, []jsrt.Method{{Symbol: jsrt.SymbolToPrimitive, Length: 1, Code: dateToPrimitive}})
}

func thisDate(fn *jsrt.Function, this jsrt.Value) *Date {
	if d := Class.Of(this); d != nil {
		return d
	}
	return Class.This(fn.Realm(), this, "Date.prototype."+fn.Method().Name)
}

// thisTime is thisDate for the getters, whose error V8 words differently.
func thisTime(r *jsrt.Realm, this jsrt.Value) float64 {
	d := Class.Of(this)
	if d == nil {
		panic(r.TypeError("this is not a Date object."))
	}
	return d.time
}

func getter(in frame, read func(t int64) int) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		t := thisTime(fn.Realm(), this)
		if math.IsNaN(t) {
			return jsrt.Number(t)
		}
		return jsrt.Int(read(in.zone(fn.Realm()).toLocal(t)))
	}
}

func setter(in frame, first, end field) jsrt.Code {
	return func(fn *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		d := thisDate(fn, this)
		t := d.time
		var given parts
		n := convertArguments(fn.Realm(), given[first:end], argc, a, b, c)
		return d.set(in.zone(fn.Realm()), t, first, given[first:][:n]...)
	}
}

// set makes d the time t with some fields replaced, from first on. The arguments may have changed d since t was read.
func (d *Date) set(z *zone, t float64, first field, values ...float64) jsrt.Value {
	var local int64
	if !math.IsNaN(t) {
		local = z.toLocal(t)
	} else if first != year {
		return jsrt.Number(t)
	}
	p := civilOf(local).parts()
	copy(p[first:], values)
	d.time = z.toUTC(p.time())
	return jsrt.Number(d.time)
}

func formatter(in frame, l layout) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		return l.format(thisDate(fn, this).time, in.zone(fn.Realm())).Value()
	}
}

// localeFormatter writes dates for en-US, in the realm's zone or the one that the options name.
func localeFormatter(l layout) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, locales, options, _ jsrt.Value) jsrt.Value {
		r, t := fn.Realm(), thisDate(fn, this).time
		if math.IsNaN(t) {
			return jsrt.Str(invalidDate)
		}
		unsupported := func(what string) *jsrt.Exception {
			return r.RangeError("Date.prototype.%s supports only the locale en-US and the option timeZone, not %s", fn.Method().Name, what)
		}
		if tag := r.ToString(locales).String(); !locales.IsUndefined() && tag != "" && tag != "en" && tag != "en-US" {
			panic(unsupported(tag))
		}
		if options.IsUndefined() {
			return l.format(t, zoneOf(r)).Value()
		}
		z, o := zoneOf(r), r.ToObject(options)
		for _, key := range o.OwnKeys(r) {
			switch v := o.Get(r, key); {
			case v.IsUndefined():
			case key.String() == "timeZone":
				z = namedZone(r, r.ToString(v).String())
			default:
				panic(unsupported(key.String()))
			}
		}
		return l.format(t, z).Value()
	}
}

func dateGetTime(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Number(thisTime(fn.Realm(), this))
}

func dateGetTimezoneOffset(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	t := thisTime(fn.Realm(), this)
	if math.IsNaN(t) {
		return jsrt.Number(t)
	}
	return jsrt.Int(int(-zoneOf(fn.Realm()).offsetAt(int64(t)) / msPerMinute))
}

func dateSetTime(fn *jsrt.Function, _ int, this, t, _, _ jsrt.Value) jsrt.Value {
	d := thisDate(fn, this)
	d.time = clip(fn.Realm().ToNumber(t))
	return jsrt.Number(d.time)
}

func dateSetYear(fn *jsrt.Function, _ int, this, y, _, _ jsrt.Value) jsrt.Value {
	d := thisDate(fn, this)
	t := d.time
	return d.set(zoneOf(fn.Realm()), t, year, fullYear(fn.Realm().ToNumber(y)))
}

func dateToISOString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	t := thisDate(fn, this).time
	if math.IsNaN(t) {
		panic(fn.Realm().RangeError("Invalid time value"))
	}
	return isoLayout.format(t, nil).Value()
}

func dateToJSON(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	r.CheckStack()
	o := r.ToObject(this)
	if t := r.ToPrimitive(o.Value(), jsrt.HintNumber); t.IsNumber() && !(math.Abs(t.Float()) < jsrt.Infinity()) {
		return jsrt.Null
	}
	toISOString := o.Get(r, keyToISOString)
	if !toISOString.IsCallable() {
		panic(r.TypeError("toISOString is not a function"))
	}
	return r.Call0(toISOString, o.Value())
}

func dateToPrimitive(fn *jsrt.Function, _ int, this, hint, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !this.IsObject() {
		panic(r.TypeError("Method Date.prototype [ @@toPrimitive ] called on incompatible receiver %s", jsrt.Describe(this)))
	}
	if hint.IsString() {
		switch hint.AsString().String() {
		case "string", "default":
			return r.OrdinaryToPrimitive(this.AsObject(), jsrt.HintString)
		case "number":
			return r.OrdinaryToPrimitive(this.AsObject(), jsrt.HintNumber)
		}
	}
	panic(r.TypeError("Invalid hint: %s", jsrt.Describe(hint)))
}
