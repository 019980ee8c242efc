package date

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestCalendarAgreesWithPackageTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ms := rapid.Int64Range(-maxTime/msPerDay, maxTime/msPerDay).Draw(t, "day")*msPerDay + rapid.Int64Range(0, msPerDay).Draw(t, "ms")
		u := time.UnixMilli(ms).UTC()
		want := civil{u.Year(), int(u.Month()) - 1, u.Day(), u.Hour(), u.Minute(), u.Second(), u.Nanosecond() / 1e6}
		if got := civilOf(ms); got != want || weekday(ms) != int(u.Weekday()) || got.parts().time() != float64(ms) {
			t.Fatalf("got %v on weekday %d, and back %v; want %v", got, weekday(ms), got.parts().time(), u)
		}
	})
}

func TestLocalTimesAroundChangesOfOffset(t *testing.T) {
	if _, err := time.LoadLocation("America/New_York"); err != nil {
		t.Skip("no time zone database")
	}
	for _, test := range []struct{ tz, local, want string }{
		{"America/New_York", "2021-03-14T02:30", "Sun Mar 14 2021 03:30:00 GMT-0400 (Eastern Daylight Time)"},
		{"America/New_York", "2021-11-07T01:30", "Sun Nov 07 2021 01:30:00 GMT-0400 (Eastern Daylight Time)"},
		{"America/New_York", "2021-11-07T02:00", "Sun Nov 07 2021 02:00:00 GMT-0500 (Eastern Standard Time)"},
		{":Europe/Dublin", "2021-03-28T01:30", "Sun Mar 28 2021 02:30:00 GMT+0100 (Irish Standard Time)"},
		{"Europe/Dublin", "2021-12-01T00:00", "Wed Dec 01 2021 00:00:00 GMT+0000 (Greenwich Mean Time)"},
		{"JST-9", "2021-12-01T00:00", "Wed Dec 01 2021 00:00:00 GMT+0900 (GMT+09:00)"},
		{"Nowhere", "2021-12-01T00:00", "Wed Dec 01 2021 00:00:00 GMT+0000 (GMT+00:00)"},
	} {
		z := loadZone(test.tz, true)
		local, _ := parse(test.local)
		if got := fullLayout.format(z.toUTC(local), &z).String(); got != test.want {
			t.Errorf("%s in %s is %s, want %s", test.local, test.tz, got, test.want)
		}
	}
}

// FuzzParse checks that whatever is read as a date can be written and read again.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"2015-07-09T08:05:03.123456+05:30", "-000001-01-01", "Thu Jul 09 2015 08:05:03 GMT+0200 (Some (where))",
		"7/9/49 8:05 PM EST", "((",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ms, _ := parse(text)
		if ms = clip(ms); math.IsNaN(ms) {
			return
		}
		written := isoLayout.format(ms, nil).String()
		if again, isLocal := parse(written); again != ms || isLocal {
			t.Fatalf("%q is %v, but %q is %v", text, ms, written, again)
		}
	})
}
