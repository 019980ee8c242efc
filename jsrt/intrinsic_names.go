package jsrt

// An Intrinsic names one of a realm's built-in objects.
type Intrinsic uint8

// The intrinsics, in the order of the specification. The typed arrays follow the order of their kinds.
const (
	NoIntrinsic Intrinsic = iota

	GlobalObject
	Eval
	ThrowTypeError

	ObjectConstructor
	ObjectPrototype
	FunctionConstructor
	FunctionPrototype
	FunctionApply
	FunctionCall
	FunctionHasInstance
	BooleanConstructor
	BooleanPrototype
	SymbolConstructor
	SymbolPrototype

	ErrorConstructor
	ErrorPrototype
	AggregateErrorConstructor
	AggregateErrorPrototype
	EvalErrorConstructor
	EvalErrorPrototype
	RangeErrorConstructor
	RangeErrorPrototype
	ReferenceErrorConstructor
	ReferenceErrorPrototype
	SuppressedErrorConstructor
	SuppressedErrorPrototype
	SyntaxErrorConstructor
	SyntaxErrorPrototype
	TypeErrorConstructor
	TypeErrorPrototype
	URIErrorConstructor
	URIErrorPrototype
	CallSitePrototype

	NumberConstructor
	NumberPrototype
	BigIntConstructor
	BigIntPrototype
	MathObject
	DateConstructor
	DatePrototype

	StringConstructor
	StringPrototype
	StringIteratorPrototype
	RegExpConstructor
	RegExpPrototype
	RegExpStringIteratorPrototype

	ArrayConstructor
	ArrayPrototype
	ArrayIteratorPrototype
	ArrayValues
	ArrayToString

	TypedArrayConstructor
	TypedArrayPrototype
	Int8ArrayConstructor
	Int8ArrayPrototype
	Uint8ArrayConstructor
	Uint8ArrayPrototype
	Uint8ClampedArrayConstructor
	Uint8ClampedArrayPrototype
	Int16ArrayConstructor
	Int16ArrayPrototype
	Uint16ArrayConstructor
	Uint16ArrayPrototype
	Int32ArrayConstructor
	Int32ArrayPrototype
	Uint32ArrayConstructor
	Uint32ArrayPrototype
	Float16ArrayConstructor
	Float16ArrayPrototype
	Float32ArrayConstructor
	Float32ArrayPrototype
	Float64ArrayConstructor
	Float64ArrayPrototype
	BigInt64ArrayConstructor
	BigInt64ArrayPrototype
	BigUint64ArrayConstructor
	BigUint64ArrayPrototype

	MapConstructor
	MapPrototype
	MapIteratorPrototype
	SetConstructor
	SetPrototype
	SetIteratorPrototype
	WeakMapConstructor
	WeakMapPrototype
	WeakSetConstructor
	WeakSetPrototype

	ArrayBufferConstructor
	ArrayBufferPrototype
	SharedArrayBufferConstructor
	SharedArrayBufferPrototype
	DataViewConstructor
	DataViewPrototype
	AtomicsObject
	JSONObject

	WeakRefConstructor
	WeakRefPrototype
	FinalizationRegistryConstructor
	FinalizationRegistryPrototype

	IteratorConstructor
	IteratorPrototype
	IteratorHelperPrototype
	WrapForValidIteratorPrototype
	AsyncIteratorPrototype
	AsyncFromSyncIteratorPrototype

	DisposableStackConstructor
	DisposableStackPrototype
	AsyncDisposableStackConstructor
	AsyncDisposableStackPrototype
	PromiseConstructor
	PromisePrototype

	GeneratorFunctionConstructor
	GeneratorFunctionPrototype
	GeneratorPrototype
	AsyncGeneratorFunctionConstructor
	AsyncGeneratorFunctionPrototype
	AsyncGeneratorPrototype
	AsyncFunctionConstructor
	AsyncFunctionPrototype

	ReflectObject
	ProxyConstructor

	ParseFloat
	ParseInt
	IsFinite
	IsNaN
	DecodeURI
	DecodeURIComponent
	EncodeURI
	EncodeURIComponent
	Escape
	Unescape

	intrinsicCount
)
