package date

import (
	"math"

	"github.com/jsc-go/jsc/jsrt"
)

const (
	msPerSecond = 1000
	msPerMinute = 60 * msPerSecond
	msPerHour   = 60 * msPerMinute
	msPerDay    = 24 * msPerHour

	// maxTime is the distance from the epoch up to which there are time values.
	maxTime = 100_000_000 * msPerDay
	// maxYear is the magnitude beyond which V8 takes a year for invalid, whatever the day.
	maxYear = 1_000_000
)

// A field is a part of a date, in the order of the constructor's arguments.
type field int

const (
	year  field = iota
	month       // from 0
	day         // from 1
	hour
	minute
	second
	millisecond
	fieldCount
)

// A civil is a time value taken apart.
type civil [fieldCount]int

// parts are fields as a program gives them, which may be out of range.
type parts [fieldCount]float64

// The arithmetic counts years from March, so that a leap day comes last, and from so long ago that nothing is negative.
const (
	daysPer400Years = 146_097
	daysPer4Years   = 1461
	baseYear        = -2 * maxYear
	daysToEpoch     = -baseYear/400*daysPer400Years + 719_468
)

// epochDay returns the number of the first day of a month.
func epochDay(y, m int64) int64 {
	y -= baseYear
	if m -= 2; m < 0 {
		y, m = y-1, m+12
	}
	return 365*y + y/4 - y/100 + y/400 + (153*m+2)/5 - daysToEpoch
}

// splitDays returns the number of whole days since the base year in t, and the milliseconds left over.
func splitDays(t int64) (days, ms uint64) {
	sinceBase := uint64(t + daysToEpoch*msPerDay)
	return sinceBase / msPerDay, sinceBase % msPerDay
}

func civilOf(t int64) civil {
	days, ms := splitDays(t)
	century, dayOfCentury := (4*days+3)/daysPer400Years, (4*days+3)%daysPer400Years/4
	yearOfCentury, dayOfYear := (4*dayOfCentury+3)/daysPer4Years, (4*dayOfCentury+3)%daysPer4Years/4
	m := (5*dayOfYear + 2) / 153
	return civil{
		year:        int(100*century+yearOfCentury+m/10) + baseYear,
		month:       int((m + 2) % 12),
		day:         int(dayOfYear - (153*m+2)/5 + 1),
		hour:        int(ms / msPerHour),
		minute:      int(ms / msPerMinute % 60),
		second:      int(ms / msPerSecond % 60),
		millisecond: int(ms % msPerSecond),
	}
}

// weekday is WeekDay.
func weekday(t int64) int {
	const baseWeekday = 3 // March 1 is a Wednesday in every year that 400 divides
	days, _ := splitDays(t)
	return int((days + baseWeekday) % 7)
}

func (c civil) parts() (p parts) {
	for f, n := range c {
		p[f] = float64(n)
	}
	return p
}

// time is MakeDate of MakeDay and MakeTime. The conversions keep Go from fusing operations, which would round differently.
func (p parts) time() float64 {
	for f := range p {
		p[f] = math.Trunc(p[f])
	}
	years := math.Floor(p[month] / 12)
	if !(math.Abs(p[year]) <= maxYear && math.Abs(years) < maxYear) {
		return jsrt.NaN()
	}
	days := float64(epochDay(int64(p[year]+years), int64(p[month]-12*years))) + p[day] - 1
	ms := float64(p[hour]*msPerHour) + float64(p[minute]*msPerMinute) + float64(p[second]*msPerSecond) + p[millisecond]
	return float64(days*msPerDay) + ms
}

// fullYear is MakeFullYear.
func fullYear(y float64) float64 {
	if y > -1 && y < 100 {
		return 1900 + math.Trunc(y)
	}
	return y
}

// clip is TimeClip.
func clip(t float64) float64 {
	if math.Abs(t) <= maxTime {
		return float64(int64(t))
	}
	return jsrt.NaN()
}
