package date

import "github.com/jsc-go/jsc/jsrt"

// A parser reads the Date Time String Format. Where the text departs from that before its time of day, the parser goes on
// by the loose rules of V8, which sort each number and word into the date, the time or the offset.
type parser struct {
	scanner
	date       numbers // in the order written
	namedMonth int
	isISO      bool
	clock      numbers // hour, minute, second and millisecond
	meridiem   token
	offset     offset
	sawNumber  bool
}

type numbers struct {
	values [4]int
	count  int
}

const dateNumbers = 3

// add appends a number, unless there are as many as limit.
func (n *numbers) add(value, limit int) bool {
	if n.count == limit {
		return false
	}
	n.values[n.count] = value
	n.count++
	return true
}

type offset struct {
	sign           int // zero for local time
	hours, minutes int
	wantsMinutes   bool
}

// parse returns the milliseconds of a date, or NaN, and whether they are in local time.
func parse(text string) (t float64, isLocal bool) {
	p := parser{scanner: scanner{rest: text}}
	p.next()
	var ok bool
	switch stray, isISO := p.isoDate(); {
	case !isISO:
		ok = p.loose(stray)
	case p.ahead.kind == tokenEnd:
		ok, p.isISO, p.offset.sign = true, true, 1
	default:
		p.next()
		ok, p.isISO = p.isoTime() && p.isoOffset() && p.ahead.kind == tokenEnd, true
	}
	var c civil
	if !ok || !p.resolveDate(&c) || !p.resolveClock(&c) {
		return jsrt.NaN(), false
	}
	ahead := float64(p.offset.hours)*msPerHour + float64(p.offset.minutes)*msPerMinute
	return c.parts().time() - float64(p.offset.sign)*ahead, p.offset.sign == 0
}

// isoDate reads a date that the end or a T follows. Otherwise it returns the first token that does not belong.
func (p *parser) isoDate() (stray token, ok bool) {
	var n int
	if p.ahead.isSign() {
		sign := p.next()
		if !p.fixed(&n, 6, 0, 999_999) || n == 0 && sign.is('-') {
			return sign, false
		}
		n *= sign.sign()
	} else if !p.fixed(&n, 4, 0, 9999) {
		return p.next(), false
	}
	p.date.add(n, dateNumbers)
	for _, high := range [...]int{12, 31} {
		if !p.skip('-') {
			break
		}
		if !p.fixed(&n, 2, 1, high) {
			return p.next(), false
		}
		p.date.add(n, dateNumbers)
	}
	if p.ahead.kind != tokenT && p.ahead.kind != tokenEnd {
		return p.next(), false
	}
	return token{}, true
}

func (p *parser) isoTime() bool {
	clock := &p.clock.values
	switch {
	case !p.fixed(&clock[0], 2, 0, 24) || !p.skip(':') || !p.fixed(&clock[1], 2, 0, 59):
		return false
	case !p.skip(':'):
		return true
	case !p.fixed(&clock[2], 2, 0, 59):
		return false
	case !p.skip('.'):
		return true
	}
	fraction := p.next()
	clock[3] = fraction.milliseconds()
	return fraction.kind == tokenNumber && (clock[0] < 24 || fraction.value == 0)
}

func (p *parser) isoOffset() bool {
	if !p.ahead.isZ() && !p.ahead.isSign() {
		return true
	}
	first, o := p.next(), &p.offset
	o.sign = first.sign()
	switch {
	case first.isZ():
		return true
	case p.fixed(&o.minutes, 4, 0, 2359):
		o.hours, o.minutes = o.minutes/100, o.minutes%100
		return o.minutes < 60
	}
	return p.fixed(&o.hours, 2, 0, 23) && p.skip(':') && p.fixed(&o.minutes, 2, 0, 59)
}

func (p *parser) loose(t token) bool {
	p.sawNumber = p.date.count > 0
	for ; t.kind != tokenEnd; t = p.next() {
		ok := true
		switch {
		case t.kind == tokenNumber:
			p.sawNumber = true
			ok = p.looseNumber(t.value)
		case t.kind >= tokenMonth && t.kind <= tokenWord:
			ok = p.looseWord(t)
		case t.isSign() && (p.clock.count > 0 || p.offset.sign != 0 && p.offset == offset{sign: p.offset.sign}):
			p.sawNumber = true
			ok = p.looseOffset(t)
		case t.isSign() || t.is(')'):
			ok = !p.sawNumber
		}
		if !ok {
			return false
		}
	}
	return true
}

// clockWants reports whether n can continue a time of day.
func (p *parser) clockWants(n int) bool { return n < [...]int{0, 60, 60, 1000, 0}[p.clock.count] }

func (p *parser) looseNumber(n int) bool {
	const all = len(p.clock.values)
	switch {
	case p.skip(':'):
		if p.skip(':') {
			return p.clock.count == 0 && p.clock.add(n, all) && p.clock.add(0, all)
		}
		p.skip('.')
		return p.clock.add(n, all)
	case p.skip('.') && p.clockWants(n):
		fraction := p.next()
		p.clock.add(n, all)
		p.clock.add(fraction.milliseconds(), all)
		p.clock.count = all
		return fraction.kind == tokenNumber
	case p.offset.wantsMinutes && n < 60:
		p.offset.minutes, p.offset.wantsMinutes = n, false
		return true
	case p.clockWants(n):
		p.clock.add(n, all)
		p.clock.count = all
		return p.ahead.kind == tokenEnd || p.ahead.kind == tokenSpace || p.ahead.isZ() || p.ahead.isSign()
	}
	p.skip('-')
	return p.date.add(n, dateNumbers)
}

func (p *parser) looseWord(t token) bool {
	switch {
	case t.kind == tokenMeridiem && p.clock.count > 0:
		p.meridiem = t
	case t.kind == tokenMonth:
		p.namedMonth = t.value
		p.skip('-')
	case t.kind == tokenZone && p.sawNumber:
		p.offset = offset{sign: -1, hours: -t.value}
	default:
		// Other words, such as the day of the week, may only come before all numbers.
		return !p.sawNumber && p.ahead.kind != tokenNumber
	}
	return true
}

func (p *parser) looseOffset(sign token) bool {
	var number token
	if p.ahead.kind == tokenNumber {
		number = p.next()
	}
	p.offset = offset{sign: sign.sign(), hours: number.value, wantsMinutes: p.ahead.is(':')}
	if !p.offset.wantsMinutes && number.length > 2 {
		p.offset.hours, p.offset.minutes = number.value/100, number.value%100
	}
	return p.offset.wantsMinutes || number.length >= 1 && number.length <= 4
}

func (p *parser) resolveDate(c *civil) bool {
	if p.date.count == 0 {
		return false
	}
	for p.date.add(1, dateNumbers) {
	}
	n := p.date.values
	switch yearFirst := p.isISO || n[0] < 1 || n[0] > 31; {
	case p.namedMonth == 0 && yearFirst:
		c[year], c[month], c[day] = n[0], n[1], n[2]
	case p.namedMonth == 0:
		c[month], c[day], c[year] = n[0], n[1], n[2]
	case yearFirst:
		c[year], c[month], c[day] = n[0], p.namedMonth, n[1]
	default:
		c[day], c[month], c[year] = n[0], p.namedMonth, n[1]
	}
	if !p.isISO && c[year] >= 0 && c[year] < 100 {
		c[year] = 1950 + (c[year]+50)%100
	}
	c[month]--
	return c[month] >= 0 && c[month] < 12 && c[day] >= 1 && c[day] <= 31
}

func (p *parser) resolveClock(c *civil) bool {
	copy(c[hour:], p.clock.values[:])
	if p.meridiem.kind == tokenMeridiem {
		if c[hour] > 12 {
			return false
		}
		c[hour] = c[hour]%12 + p.meridiem.value
	}
	return c[hour] < 24 && c[minute] < 60 && c[second] < 60 && c[millisecond] < 1000 || p.clock.values == [...]int{24, 0, 0, 0}
}
