package syntax

// An Error is a fault in a pattern. Its text is that of V8's SyntaxError.
type Error struct {
	Pattern string
	Flags   Flags
	Reason  string
}

func (e *Error) Error() string {
	return "Invalid regular expression: /" + e.Pattern + "/" + e.Flags.String() + ": " + e.Reason
}

const (
	errTrailingBackslash  = `\ at end of pattern`
	errEscape             = "Invalid escape"
	errDecimalEscape      = "Invalid decimal escape"
	errUnicodeEscape      = "Invalid Unicode escape"
	errPropertyName       = "Invalid property name"
	errNothingToRepeat    = "Nothing to repeat"
	errLoneBracket        = "Lone quantifier brackets"
	errQuantifierOrder    = "numbers out of order in {} quantifier"
	errIncompleteCount    = "Incomplete quantifier"
	errQuantifier         = "Invalid quantifier"
	errGroup              = "Invalid group"
	errUnterminatedGroup  = "Unterminated group"
	errUnmatchedParen     = "Unmatched ')'"
	errModifierDashes     = "Multiple dashes in flag group"
	errRepeatedModifier   = "Repeated flag in flag group"
	errEmptyModifiers     = "Invalid flag group"
	errGroupName          = "Invalid capture group name"
	errDuplicateName      = "Duplicate capture group name"
	errNamedReference     = "Invalid named reference"
	errUnknownName        = "Invalid named capture referenced"
	errClass              = "Invalid character class"
	errClassPropertyName  = "Invalid property name in character class"
	errUnterminatedClass  = "Unterminated character class"
	errRangeOrder         = "Range out of order in character class"
	errSetOperation       = "Invalid set operation in character class"
	errSetCharacter       = "Invalid character in character class"
	errNegatedWithStrings = "Negated character class may contain strings"
	errTooManyCaptures    = "Too many captures"
	errTooDeep            = "Regular expression too deeply nested"
)
