package date

import (
	"math"
	"strconv"

	"github.com/jsc-go/jsc/jsrt"
)

const (
	weekdayNames = "SunMonTueWedThuFriSat"
	monthNames   = "JanFebMarAprMayJunJulAugSepOctNovDec"
	invalidDate  = "Invalid Date"
)

// A layout spells a format of dates, with a letter for each part:
//
//	W Mon   N Jan   Y 2006   I 2006 or +012006   y 2006, counting backwards before the year 1
//	M 01    m 1     D 02     d 2
//	H 15    h 3     P PM     i 04    s 05    f 000
//	z GMT-0700 (Mountain Standard Time)
//
// A backslash makes the next letter stand for itself.
type layout string

const (
	isoLayout        layout = `I-M-DTH:i:s.fZ`
	utcLayout        layout = `W, D N Y H:i:s G\MT`
	dateLayout       layout = `W N D Y`
	timeLayout       layout = `H:i:s z`
	fullLayout              = dateLayout + " " + timeLayout
	localeDateLayout layout = `m/d/y`
	localeTimeLayout layout = `h:i:s P`
	localeLayout            = localeDateLayout + ", " + localeTimeLayout
)

// format writes the time value t in a zone.
func (l layout) format(t float64, z *zone) *jsrt.String {
	if math.IsNaN(t) {
		return jsrt.NewString(invalidDate)
	}
	local := z.toLocal(t)
	c, b := civilOf(local), make([]byte, 0, 64)
	for i := 0; i < len(l); i++ {
		switch l[i] {
		case '\\':
			i++
			b = append(b, l[i])
		case 'W':
			b = append(b, weekdayNames[3*weekday(local):][:3]...)
		case 'z':
			b = appendOffset(b, local-int64(t), "")
			b = append(b, " ("+z.nameAt(int64(t))+")"...)
		default:
			b = c.appendPart(b, l[i])
		}
	}
	return jsrt.NewString(string(b))
}

func (c *civil) appendPart(b []byte, letter byte) []byte {
	switch letter {
	case 'N':
		return append(b, monthNames[3*c[month]:][:3]...)
	case 'Y':
		return appendPadded(b, c[year], 4)
	case 'I':
		if c[year] > 9999 {
			return appendPadded(append(b, '+'), c[year], 6)
		}
		if c[year] < 0 {
			return appendPadded(b, c[year], 6)
		}
		return appendPadded(b, c[year], 4)
	case 'y':
		return appendPadded(b, max(c[year], 1-c[year]), 1)
	case 'M':
		return appendPadded(b, c[month]+1, 2)
	case 'm':
		return appendPadded(b, c[month]+1, 1)
	case 'D':
		return appendPadded(b, c[day], 2)
	case 'd':
		return appendPadded(b, c[day], 1)
	case 'H':
		return appendPadded(b, c[hour], 2)
	case 'h':
		return appendPadded(b, (c[hour]+11)%12+1, 1)
	case 'P':
		return append(b, "AP"[c[hour]/12], 'M')
	case 'i':
		return appendPadded(b, c[minute], 2)
	case 's':
		return appendPadded(b, c[second], 2)
	case 'f':
		return appendPadded(b, c[millisecond], 3)
	}
	return append(b, letter)
}

// appendPadded appends n with at least the given number of digits.
func appendPadded(b []byte, n, digits int) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	for power := 10; digits > 1; power, digits = 10*power, digits-1 {
		if n < power {
			b = append(b, '0')
		}
	}
	return strconv.AppendInt(b, int64(n), 10)
}

func appendOffset(b []byte, offset int64, separator string) []byte {
	sign, minutes := "GMT+", int(offset/msPerMinute)
	if minutes < 0 {
		sign, minutes = "GMT-", -minutes
	}
	b = appendPadded(append(b, sign...), minutes/60, 2)
	return appendPadded(append(b, separator...), minutes%60, 2)
}
