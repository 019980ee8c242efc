package date

import (
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/jsc-go/jsc/jsrt"
)

//go:generate node gen/generate.mjs

// A zone is a time zone. The nil zone is UTC.
type zone struct {
	id       string // as in "Europe/Paris", or empty if unknown
	location *time.Location
	// The offset that was last looked up holds from start up to end. All are in milliseconds.
	start, end, offset int64
	names              *[2]string // for standard and daylight time; nil until needed
}

func zoneOf(r *jsrt.Realm) *zone { return jsrt.State(r, jsrt.DateConstructor, newZone) }

func newZone(*jsrt.Realm) *zone {
	z := loadZone(os.LookupEnv("TZ"))
	return &z
}

// SetTimeZone makes a realm follow a new value of the environment variable TZ, as Node does when a program assigns to it.
func SetTimeZone(r *jsrt.Realm, tz string, isSet bool) { *zoneOf(r) = loadZone(tz, isSet) }

func loadZone(tz string, isSet bool) zone {
	if !isSet {
		link, _ := os.Readlink("/etc/localtime") // without it, names fall back on offsets
		_, id, _ := strings.Cut(link, "zoneinfo/")
		return zone{id: id, location: time.Local}
	}
	id := strings.TrimPrefix(tz, ":")
	if strings.HasPrefix(id, "/") {
		_, id, _ = strings.Cut(id, "zoneinfo/")
	}
	location, err := time.LoadLocation(id)
	if err != nil {
		return zone{location: time.FixedZone("", posixOffset(id))}
	}
	return zone{id: id, location: location}
}

// namedZone returns the zone that a program asks for by name.
func namedZone(r *jsrt.Realm, id string) *zone {
	location, err := time.LoadLocation(id)
	if err != nil || id == "" || id == "Local" {
		panic(r.RangeError("Invalid time zone specified: %s", id))
	}
	return &zone{id: id, location: location}
}

// posixOffset returns the seconds east of a zone that is written as in "JST-9". Like Node, it takes any other for UTC.
func posixOffset(tz string) int {
	var hoursWest int
	var rest string
	if n, _ := fmt.Sscanf(strings.TrimLeft(tz, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "%d%s", &hoursWest, &rest); n != 1 || hoursWest/24 != 0 {
		return 0
	}
	return -hoursWest * 3600
}

// offsetAt returns how far local time is ahead at the time value t.
func (z *zone) offsetAt(t int64) int64 {
	if z == nil {
		return 0
	}
	if t < z.start || t >= z.end {
		z.lookUp(t)
	}
	return z.offset
}

func (z *zone) lookUp(t int64) {
	instant := time.UnixMilli(t).In(z.location)
	_, seconds := instant.Zone()
	z.start, z.end, z.offset = math.MinInt64, math.MaxInt64, int64(seconds)*msPerSecond
	start, end := instant.ZoneBounds()
	if !start.IsZero() {
		z.start = start.UnixMilli()
	}
	if !end.IsZero() {
		z.end = end.UnixMilli()
	}
}

// toLocal is LocalTime, for a time value that is not NaN.
func (z *zone) toLocal(t float64) int64 { return int64(t) + z.offsetAt(int64(t)) }

// toUTC is UTC followed by TimeClip. A time that is skipped or repeated is read with the offset from before the change.
func (z *zone) toUTC(local float64) float64 {
	if !(math.Abs(local) <= maxTime+msPerDay) {
		return jsrt.NaN()
	}
	t := int64(local)
	offset := z.offsetAt(t - msPerDay)
	if later := z.offsetAt(t - offset); later != offset && z.offsetAt(t-later) == later {
		offset = later
	}
	return clip(float64(t - offset))
}

// nameAt returns the English name of the zone at the time value t.
func (z *zone) nameAt(t int64) string {
	if z.names == nil {
		z.names = namesOf(z.id)
	}
	// The database's own flag will not do, since it calls winter in Ireland daylight time.
	offset, y := z.offsetAt(t), int64(civilOf(t)[year])
	name := z.names[0]
	if offset > min(z.offsetAt(epochDay(y, 0)*msPerDay), z.offsetAt(epochDay(y, 6)*msPerDay)) {
		name = z.names[1]
	}
	if name == "" {
		return string(appendOffset(nil, offset, ":"))
	}
	return name
}

func namesOf(id string) *[2]string {
	for line := range strings.Lines(zoneNames) {
		if id != "" && strings.Contains(line, ";"+id+";") {
			return (*[2]string)(strings.Split(line, ";"))
		}
	}
	return new([2]string)
}
