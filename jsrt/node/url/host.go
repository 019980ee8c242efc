package url

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/internal/jsstr"
)

// errInternational is for a domain that needs the tables of IDNA, which are too large for every executable to carry.
var errInternational = errors.New("international domain name")

const forbiddenInHost = "\x00\t\n\r #/:<>?@[\\]^|"

func parseHost(text string, special bool) (string, error) {
	if inner, ok := strings.CutPrefix(text, "["); ok {
		return parseIPv6(inner)
	}
	if !special {
		if strings.ContainsAny(text, forbiddenInHost) {
			return "", errInvalid
		}
		return percentEncode(text, ""), nil
	}
	domain := string(percentDecode(text))
	switch {
	case strings.ContainsAny(domain, forbiddenInHost+"%\x7f") || strings.ContainsFunc(domain, func(c rune) bool { return c < ' ' }):
		return "", errInvalid
	case !jsstr.IsASCII(domain):
		return "", errInternational
	}
	domain = strings.ToLower(domain)
	labels := strings.Split(strings.TrimSuffix(domain, "."), ".")
	last := labels[len(labels)-1]
	if _, ok := parseNumber(last); ok || last != "" && strings.Trim(last, "0123456789") == "" {
		return parseIPv4(labels)
	}
	return domain, nil
}

func parseNumber(text string) (n uint64, ok bool) {
	base := 10
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		text, base = "0"+digits, 16
	} else if strings.HasPrefix(text, "0") {
		base = 8
	}
	n, err := strconv.ParseUint(text, base, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseIPv4 accepts the old forms, in which the last number fills all remaining bytes.
func parseIPv4(labels []string) (string, error) {
	if len(labels) > 4 {
		return "", errInvalid
	}
	var ip uint64
	for i, label := range labels {
		n, ok := parseNumber(label)
		shift, limit := 8*(3-i), uint64(math.MaxUint8)
		if i == len(labels)-1 {
			shift, limit = 0, math.MaxUint32>>(8*i)
		}
		if !ok || n > limit {
			return "", errInvalid
		}
		ip |= n << shift
	}
	return fmt.Sprintf("%d.%d.%d.%d", byte(ip>>24), byte(ip>>16), byte(ip>>8), byte(ip)), nil
}

func parseIPv6(text string) (string, error) {
	text, closed := strings.CutSuffix(text, "]")
	ip, err := netip.ParseAddr(text)
	if !closed || err != nil || !ip.Is6() || ip.Zone() != "" {
		return "", errInvalid
	}
	if b := ip.As16(); ip.Is4In6() { // Go would print the end in decimal
		return fmt.Sprintf("[::ffff:%x:%x]", int(b[12])<<8|int(b[13]), int(b[14])<<8|int(b[15])), nil
	}
	return "[" + ip.String() + "]", nil
}
