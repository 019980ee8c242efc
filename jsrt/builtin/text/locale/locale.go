// Package locale gives strings their locale-sensitive order and case. Its tables add about 1.7 MB to an executable, so a
// program links it only if its source names localeCompare, toLocaleLowerCase or toLocaleUpperCase. Without it, they
// handle the default locale alone, and localeCompare only ASCII.
package locale

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/text"
)

// Install gives a realm the locale data.
func Install(r *jsrt.Realm) { text.SetLocales(r, &locales{r: r}) }

type locales struct {
	r *jsrt.Realm
	// A sort passes the same arguments again and again, so the latest of each is kept.
	name      string
	tag       language.Tag
	collators [tertiary + 1]*collate.Collator // for tag, by strength
}

// choose makes the first of the requested locales the current one.
func (l *locales) choose(requested jsrt.Value) {
	r, name := l.r, "en-US"
	if requested.IsString() {
		name = requested.AsString().String()
	} else if !requested.IsUndefined() && r.LengthOfArrayLike(r.ToObject(requested)) > 0 {
		name = r.ToString(r.GetIndex(requested, 0)).String()
	}
	if name == l.name && name != "" {
		return
	}
	// A tag that is well formed but unknown stands for the root locale.
	tag, err := language.Parse(name)
	if err != nil && !errors.As(err, new(language.ValueError)) || strings.Contains(name, "_") {
		panic(r.RangeError("Invalid language tag: %s", name))
	}
	*l = locales{r: r, name: name, tag: tag}
}

// ChangeCase implements text.Locales.
func (l *locales) ChangeCase(s *jsrt.String, requested jsrt.Value, upper bool) *jsrt.String {
	l.choose(requested)
	if base, _ := l.tag.Base(); !slices.Contains([]string{"az", "el", "lt", "tr"}, base.String()) {
		return nil
	}
	if upper {
		return jsrt.NewString(cases.Upper(l.tag).String(s.WTF8()))
	}
	return jsrt.NewString(cases.Lower(l.tag).String(s.WTF8()))
}
