package number

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

var (
	keyIntl         = jsrt.StaticKey("Intl")
	keyNumberFormat = jsrt.StaticKey("NumberFormat")
	keyFormat       = jsrt.StaticKey("format")
)

// toLocaleString formats a number or a BigInt. The default format of en-US is built in, so that the many
// programs that want no more need not link Intl.
func toLocaleString(r *jsrt.Realm, x, locales, options jsrt.Value) jsrt.Value {
	isEnglish := locales.IsUndefined() || locales.IsString() && (jsrt.Describe(locales) == "en" || jsrt.Describe(locales) == "en-US")
	switch {
	case !isEnglish || !options.IsUndefined():
		intl := r.Global().Get(r, keyIntl)
		if !intl.IsObject() {
			panic(r.TypeError("toLocaleString needs Intl for options and locales besides en-US, but the program was built without it"))
		}
		return r.Invoke(r.Construct(r.GetV(intl, keyNumberFormat), locales, options), keyFormat, x)
	case x.IsBigInt():
		return jsrt.Str(groupThousands(x.AsBigInt().String()))
	}
	return jsrt.Str(formatEnglish(x.Float()))
}

func formatEnglish(x float64) string {
	const maxFractionDigits = 3
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 0):
		return strings.Replace(jsrt.NumberString(x).String(), "Infinity", "∞", 1)
	}
	// ICU rounds the shortest decimal that identifies x, with halves away from zero.
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if _, fraction, _ := strings.Cut(text, "."); len(fraction) > maxFractionDigits {
		decimal, _ := new(big.Rat).SetString(text)
		text = strings.TrimSuffix(strings.TrimRight(decimal.FloatString(maxFractionDigits), "0"), ".")
	}
	whole, _, _ := strings.Cut(text, ".")
	return groupThousands(whole) + text[len(whole):]
}

func groupThousands(integer string) string {
	var grouped strings.Builder
	for i := range len(integer) {
		if i > 0 && integer[i-1] != '-' && (len(integer)-i)%3 == 0 {
			grouped.WriteByte(',')
		}
		grouped.WriteByte(integer[i])
	}
	return grouped.String()
}
