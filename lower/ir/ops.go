package ir

// The operations. One that has a Via in the table means what the runtime function of its name does.
const (
	// Constants. Aux is the bool, float64 or WTF-8 string.

	OpUndefined Op = iota
	OpNull
	OpHole
	OpNoEnv
	OpBool
	OpNumber
	OpString

	// The structure of SSA.

	OpPhi  // one operand for each predecessor; Aux is the *Env of an environment
	OpCopy // see Value.ReplaceWith

	// What a function is called with. These stand at the start of its entry block.

	OpSelf  // the function object
	OpThis  // the receiver; for a class constructor, new.target
	OpParam // Aux is the position
	OpArgc
	OpTakeNewTarget
	OpExtraArguments
	OpRestArguments

	// The receiver and the arguments object.

	OpSloppyThis
	OpGlobalThis
	OpCreateThis
	OpNewArguments
	OpAliasArgument
	OpArgumentAt
	OpApplyArguments

	// Captured variables. The first operand of LoadEnv and StoreEnv is the variable's environment, or one inside it.

	OpClosureEnv // the environment that a function captured; Aux is its *Env
	OpNewEnv     // Aux is its *Env, and the operand the one around it
	OpCopyEnv    // Aux is its *Env
	OpLoadEnv    // Aux is the *Var
	OpStoreEnv   // Aux is the *Var
	OpImported
	OpCheckInitialized
	OpOrUndefined
	OpDefined // its operand, which is known not to be the hole here

	// Variables that a try region assigns and its handler reads go through slots. Aux is the slot's number.

	OpStoreSlot
	OpLoadSlot
	OpCaught // the exception, in the block that handles it

	// Global and dynamic variables.

	OpGetGlobal
	OpGetGlobalOrUndefined
	OpSetGlobal
	OpDeleteGlobal
	OpCheckGlobal
	OpDeclareGlobal
	OpInitGlobal
	OpSetGlobalBlockFunction
	OpWithHas
	OpWithGet
	OpWithSet
	OpNewVariables
	OpDeclareVariable

	// Tests.

	OpTruthy
	OpNot
	OpIsHole
	OpIsUndefined
	OpIsNull
	OpIsNullish
	OpIsBoolean
	OpIsNumber
	OpIsString
	OpIsObject
	OpIsCallable
	OpStrictEquals
	OpLooseEquals
	OpLess
	OpLessEqual
	OpGreater
	OpGreaterEqual
	OpIn
	OpInstanceOf

	// Arithmetic.

	OpAdd
	OpSubtract
	OpMultiply
	OpDivide
	OpRemainder
	OpPower
	OpBitAnd
	OpBitOr
	OpBitXor
	OpShiftLeft
	OpShiftRight
	OpShiftRightUnsigned
	OpBitNot
	OpNegate
	OpIncrement
	OpDecrement
	OpNextIndex // the position after that of a loop's last value

	// Conversions.

	OpToNumeric
	OpToNumber
	OpToString
	OpToObject
	OpTypeOf
	OpComputedKey
	OpReferenceKey

	// Properties.

	OpGetNamed
	OpGetNamedMethod
	OpGetLength
	OpSetNamed
	OpSetNamedStrict
	OpDefineNamed
	OpSetFields
	OpSetFieldsStrict
	OpGetKeyed
	OpSetKeyed
	OpSetKeyedStrict
	OpDefineKeyed
	OpDeleteKeyed
	OpDeleteKeyedStrict
	OpSuperBase
	OpGetSuper
	OpSetSuper
	OpNewPrivateName
	OpDefinePrivateMethod
	OpAddPrivate
	OpHasPrivate
	OpGetPrivate
	OpSetPrivate

	// Literals.

	OpEmptyObject
	OpNewLiteral
	OpSetLiteralPrototype
	OpCopyDataProperties
	OpRequireDestructurable
	OpArrayLiteral
	OpAppendElement
	OpAppendSpread
	OpDataLiteral // a tree of constants; see internal/literal
	OpRegExpLiteral
	OpBigIntLiteral
	OpTemplate
	OpTemplateObject
	OpNewTypeError
	OpNewReferenceError

	// Functions and classes.

	OpClosure // Aux is the *Func
	OpSetFunctionName
	OpSetHome
	OpDefineMethod
	OpCreateClass
	OpSetInitializer
	OpInitializer
	OpSuperConstructor
	OpCheckThisUnbound
	OpDerivedResult

	// Calls.

	OpCall // the callee, the receiver, the arguments
	OpCallSpread
	OpConstruct // the callee, new.target, the arguments
	OpConstructSpread
	OpCallEval
	OpImport
	OpImportMeta

	// Iteration.

	OpIteratorOpen
	OpIteratorStep
	OpIteratorSkip
	OpIteratorRest
	OpIteratorClose
	OpRequireIteratorResult
	OpAsyncIteratorOpen
	OpAsyncIteratorNext
	OpAsyncIteratorReturn
	OpForInOpen
	OpForInStep

	// Resources of using declarations.

	OpNewResources
	OpAddResource
	OpDisposeResources
	OpDisposeResourcesAsync

	// Coroutines; see jsrt.Coroutine.

	OpSuspend // returns the value to the driver with a signal, and continues when resumed
	OpReceived
	OpReturning
	OpMarkIterator

	// Only the optimiser makes the rest. First, what needs no guard.

	OpIsClosure    // Aux is the *Func
	OpCallDirect   // Call of a proven callee; Aux is the *Func
	OpAllocateThis // CreateThis for a closure, which runs no JavaScript
	OpGetStatic    // GetNamed where the property is expected outside the object, as those of a function are
	OpSizedObject  // EmptyObject with room for so many properties
	OpToAddend     // the string that + makes of its operand beside another
	OpExpectSlots  // sizes the instances of a class that a helper made
	OpIsIntrinsic  // Aux is the jsrt.Intrinsic

	// Guards, which leave typed code when they fail. Those with a result return their operand, narrowed.

	OpCheckpoint // holds a frame state until the guards after it take it
	OpGuard
	OpGuardNumber
	OpGuardInt32
	OpGuardTruncate // a number without its fraction, for a bitwise operator
	OpGuardString
	OpGuardObject
	OpGuardArray // dense, and with no properties of its own
	OpGuardFloats
	OpGuardLayout // Aux is the *Layout
	OpGuardIntact // Aux is the jsrt.Protector
	OpGuardGlobal // the variable has the constant value
	OpGuardBounds // the index is one of the floats
	OpPeekMethod  // GetNamedMethod that leaves instead of running JavaScript; Aux is the *Func that it must find, if any
	OpPeekNamed   // likewise for GetNamed
	OpPeekStatic  // likewise for GetStatic
	OpPokeNamed   // likewise for SetNamed on a plain object that nothing inherits from
	OpPokeFields  // likewise for SetFields
	OpPeekGlobal  // likewise for GetGlobal
	OpPokeGlobal  // likewise for SetGlobal
	OpPeekElement // likewise for GetKeyed on a dense array
	OpPokeElement // likewise for SetKeyed
	OpPeekTyped   // an element of a typed array; Aux is the jsrt.Kind
	OpPokeTyped

	// What guards make safe.

	OpLoadField   // Aux is the name
	OpStoreField  // Aux is the name
	OpStoreNumber // StoreField of a number where there is one
	OpLoadFloat
	OpStoreFloat
	OpFloatsLength
	OpArrayLength
	OpArrayPush
	OpArrayPop
	OpStringLength
	OpCharCodeAt
	OpCharAt
	OpMath // a function of Math on numbers; Aux is its name

	// NumOps is the number of operations.
	NumOps
)

var table = [NumOps]Info{
	OpUndefined: {Name: "Undefined", Type: TypeUndefined},
	OpNull:      {Name: "Null", Type: TypeNull},
	OpHole:      {Name: "Hole", Type: TypeHole},
	OpNoEnv:     {Name: "NoEnv", Type: TypeEnv},
	OpBool:      {Name: "Bool", Type: TypeBoolean},
	OpNumber:    {Name: "Number", Type: TypeNumber},
	OpString:    {Name: "String", Type: TypeString},

	OpPhi:  {Name: "Phi", Operands: "*", Type: TypeStored},
	OpCopy: {Name: "Copy", Operands: "*"},

	OpSelf:           {Name: "Self", Type: TypeObject},
	OpThis:           {Name: "This", Type: TypeAny},
	OpParam:          {Name: "Param", Type: TypeAny, effects: Reads},
	OpArgc:           {Name: "Argc", Type: TypeInt},
	OpTakeNewTarget:  {Name: "TakeNewTarget", Via: OnRealm, Type: TypeAny, effects: Writes},
	OpExtraArguments: {Name: "ExtraArguments", Via: OnRealm, Operands: "i", Type: TypeObject | TypeHole, effects: Reads | Allocates},
	OpRestArguments:  {Name: "RestArguments", Via: OnRealm, Operands: "ivvvi", Type: TypeObject, effects: Reads | Allocates},

	OpSloppyThis:     {Name: "SloppyThis", Via: OnRealm, Operands: "v", Type: TypeObject, effects: Allocates},
	OpGlobalThis:     {Name: "GlobalThis", Via: OnRealm, Type: TypeObject},
	OpCreateThis:     {Name: "CreateThis", Via: OnRealm, Operands: "v", Type: TypeObject, effects: Runs},
	OpNewArguments:   {Name: "NewArguments", Via: OnRealm, Operands: "vivvvv", Type: TypeObject, effects: Allocates},
	OpAliasArgument:  {Name: "AliasArgument", Via: OnRealm, Operands: "veii", effects: Writes},
	OpArgumentAt:     {Name: "ArgumentAt", Via: OnRealm, Operands: "vvivvvv", Type: TypeAny, effects: Runs},
	OpApplyArguments: {Name: "ApplyArguments", Via: OnRealm, Operands: "vvvvivvvv", Type: TypeAny, effects: Runs},

	OpClosureEnv:       {Name: "ClosureEnv", Operands: "v", Type: TypeEnv},
	OpNewEnv:           {Name: "NewEnv", Operands: "e", Type: TypeEnv, effects: Allocates},
	OpCopyEnv:          {Name: "CopyEnv", Operands: "e", Type: TypeEnv, effects: Reads | Allocates},
	OpLoadEnv:          {Name: "LoadEnv", Operands: "e", Type: TypeStored, effects: Reads},
	OpStoreEnv:         {Name: "StoreEnv", Operands: "ev", effects: Writes},
	OpImported:         {Name: "Imported", Via: OnValue, Operands: "v", Type: TypeAny | TypeHole, effects: Reads},
	OpCheckInitialized: {Name: "CheckInitialized", Via: OnRealm, Operands: "vt", effects: Throws},
	OpOrUndefined:      {Name: "OrUndefined", Via: OnValue, Operands: "v", Type: TypeAny},
	OpDefined:          {Name: "Defined", Operands: "v", Type: TypeAny},

	OpStoreSlot: {Name: "StoreSlot", Operands: "v", effects: Writes},
	OpLoadSlot:  {Name: "LoadSlot", Type: TypeStored, effects: Reads},
	OpCaught:    {Name: "Caught", Type: TypeAny, effects: Reads},

	OpGetGlobal:              {Name: "GetGlobal", Via: OnRealm, Operands: "cn", Type: TypeAny, effects: Runs},
	OpGetGlobalOrUndefined:   {Name: "GetGlobalOrUndefined", Via: OnRealm, Operands: "cn", Type: TypeAny, effects: Runs},
	OpSetGlobal:              {Name: "SetGlobal", Via: OnRealm, Operands: "cvnb", effects: Runs},
	OpDeleteGlobal:           {Name: "DeleteGlobal", Via: OnRealm, Operands: "n", Type: TypeBoolean, effects: Runs},
	OpCheckGlobal:            {Name: "CheckGlobal", Via: OnRealm, Operands: "ni", effects: Runs},
	OpDeclareGlobal:          {Name: "DeclareGlobal", Via: OnRealm, Operands: "vnib", effects: Runs},
	OpInitGlobal:             {Name: "InitGlobal", Via: OnRealm, Operands: "vn", effects: Runs},
	OpSetGlobalBlockFunction: {Name: "SetGlobalBlockFunction", Via: OnRealm, Operands: "vn", effects: Runs},
	OpWithHas:                {Name: "WithHas", Via: OnRealm, Operands: "vn", Type: TypeBoolean, effects: Runs},
	OpWithGet:                {Name: "WithGet", Via: OnRealm, Operands: "vnb", Type: TypeAny, effects: Runs},
	OpWithSet:                {Name: "WithSet", Via: OnRealm, Operands: "vvnb", effects: Runs},
	OpNewVariables:           {Name: "NewVariables", Via: OnRealm, Type: TypeObject, effects: Allocates},
	OpDeclareVariable:        {Name: "DeclareVariable", Via: OnRealm, Operands: "vn", effects: Runs},

	OpTruthy:       {Name: "Truthy", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpNot:          {Name: "Not", Operands: "b", Type: TypeBoolean},
	OpIsHole:       {Name: "IsHole", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsUndefined:  {Name: "IsUndefined", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsNull:       {Name: "IsNull", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsNullish:    {Name: "IsNullish", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsBoolean:    {Name: "IsBoolean", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsNumber:     {Name: "IsNumber", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsString:     {Name: "IsString", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsObject:     {Name: "IsObject", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpIsCallable:   {Name: "IsCallable", Via: OnValue, Operands: "v", Type: TypeBoolean},
	OpStrictEquals: {Name: "StrictEquals", Via: InPackage, Operands: "vv", Type: TypeBoolean},
	OpLooseEquals:  {Name: "LooseEquals", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Converts},
	OpLess:         {Name: "Less", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Converts},
	OpLessEqual:    {Name: "LessEqual", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Converts},
	OpGreater:      {Name: "Greater", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Converts},
	OpGreaterEqual: {Name: "GreaterEqual", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Converts},
	OpIn:           {Name: "In", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Runs},
	OpInstanceOf:   {Name: "InstanceOf", Via: OnRealm, Operands: "cvv", Type: TypeBoolean, effects: Runs},

	OpAdd:                {Name: "Add", Via: OnRealm, Operands: "vv", Type: TypeNumeric | TypeString, effects: Converts},
	OpSubtract:           {Name: "Subtract", Via: OnRealm, Operands: "vv", Type: TypeNumeric, effects: Converts},
	OpMultiply:           {Name: "Multiply", Via: OnRealm, Operands: "vv", Type: TypeNumeric, effects: Converts},
	OpDivide:             {Name: "Divide", Via: OnRealm, Operands: "vv", Type: TypeNumeric, effects: Converts},
	OpRemainder:          {Name: "Remainder", Via: OnRealm, Operands: "vv", Type: TypeNumeric, effects: Converts},
	OpPower:              {Name: "Power", Via: OnRealm, Operands: "vv", Type: TypeNumeric, effects: Converts},
	OpBitAnd:             {Name: "BitAnd", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpBitOr:              {Name: "BitOr", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpBitXor:             {Name: "BitXor", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpShiftLeft:          {Name: "ShiftLeft", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpShiftRight:         {Name: "ShiftRight", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpShiftRightUnsigned: {Name: "ShiftRightUnsigned", Via: OnRealm, Operands: "vv", Type: TypeInt | TypeBigInt, effects: Converts},
	OpBitNot:             {Name: "BitNot", Via: OnRealm, Operands: "v", Type: TypeInt | TypeBigInt, effects: Converts},
	OpNegate:             {Name: "Negate", Via: OnRealm, Operands: "v", Type: TypeNumeric, effects: Converts},
	OpIncrement:          {Name: "Increment", Via: OnRealm, Operands: "v", Type: TypeNumeric, effects: Converts},
	OpDecrement:          {Name: "Decrement", Via: OnRealm, Operands: "v", Type: TypeNumeric, effects: Converts},
	OpNextIndex:          {Name: "NextIndex", Operands: "i", Type: TypeInt},

	OpToNumeric:    {Name: "ToNumeric", Via: OnRealm, Operands: "v", Type: TypeNumeric, effects: Converts},
	OpToNumber:     {Name: "ToNumber", Via: OnRealm, Operands: "v", Type: TypeNumber, effects: Converts},
	OpToString:     {Name: "ToString", Via: OnRealm, Operands: "v", Type: TypeString, ReturnsCell: true, effects: Converts},
	OpToObject:     {Name: "ToObject", Via: OnRealm, Operands: "v", Type: TypeObject, ReturnsCell: true, effects: Throws | Allocates},
	OpTypeOf:       {Name: "TypeOf", Via: InPackage, Operands: "v", Type: TypeString, ReturnsCell: true},
	OpComputedKey:  {Name: "ComputedKey", Via: OnRealm, Operands: "v", Type: TypeAny, effects: Converts},
	OpReferenceKey: {Name: "ReferenceKey", Via: OnRealm, Operands: "vv", Type: TypeAny, effects: Runs},

	OpGetNamed:            {Name: "GetNamed", Via: OnRealm, Operands: "cvn", Type: TypeAny, effects: Runs},
	OpGetNamedMethod:      {Name: "GetNamedMethod", Via: OnRealm, Operands: "cvn", Type: TypeAny, effects: Runs},
	OpGetLength:           {Name: "GetLength", Via: OnRealm, Operands: "cv", Type: TypeAny, effects: Runs},
	OpSetNamed:            {Name: "SetNamed", Via: OnRealm, Operands: "cvvn", effects: Runs},
	OpSetNamedStrict:      {Name: "SetNamedStrict", Via: OnRealm, Operands: "cvvn", effects: Runs},
	OpDefineNamed:         {Name: "DefineNamed", Via: OnRealm, Operands: "cvvn", effects: Runs},
	OpSetFields:           {Name: "SetFields", Via: OnRealm, Operands: "clv*", effects: Runs},
	OpSetFieldsStrict:     {Name: "SetFieldsStrict", Via: OnRealm, Operands: "clv*", effects: Runs},
	OpGetKeyed:            {Name: "GetKeyed", Via: OnRealm, Operands: "vv", Type: TypeAny, effects: Runs},
	OpSetKeyed:            {Name: "SetKeyed", Via: OnRealm, Operands: "vvv", effects: Runs},
	OpSetKeyedStrict:      {Name: "SetKeyedStrict", Via: OnRealm, Operands: "vvv", effects: Runs},
	OpDefineKeyed:         {Name: "DefineKeyed", Via: OnRealm, Operands: "vvv", effects: Runs},
	OpDeleteKeyed:         {Name: "DeleteKeyed", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Runs},
	OpDeleteKeyedStrict:   {Name: "DeleteKeyedStrict", Via: OnRealm, Operands: "vv", Type: TypeBoolean, effects: Runs},
	OpSuperBase:           {Name: "SuperBase", Via: OnRealm, Operands: "v", Type: TypeObject | TypeNull, effects: Reads},
	OpGetSuper:            {Name: "GetSuper", Via: OnRealm, Operands: "vvv", Type: TypeAny, effects: Runs},
	OpSetSuper:            {Name: "SetSuper", Via: OnRealm, Operands: "vvvvb", effects: Runs},
	OpNewPrivateName:      {Name: "NewPrivateName", Via: OnRealm, Operands: "n", Type: TypeSymbol, effects: Allocates},
	OpDefinePrivateMethod: {Name: "DefinePrivateMethod", Via: OnRealm, Operands: "vvvi", effects: Writes},
	OpAddPrivate:          {Name: "AddPrivate", Via: OnRealm, Operands: "vvv", effects: Runs},
	OpHasPrivate:          {Name: "HasPrivate", Via: OnRealm, Operands: "cvv", Type: TypeBoolean, effects: Reads | Throws},
	OpGetPrivate:          {Name: "GetPrivate", Via: OnRealm, Operands: "cvv", Type: TypeAny, effects: Runs},
	OpSetPrivate:          {Name: "SetPrivate", Via: OnRealm, Operands: "cvvv", effects: Runs},

	OpEmptyObject:           {Name: "EmptyObject", Via: OnRealm, Type: TypeObject, effects: Allocates},
	OpNewLiteral:            {Name: "NewLiteral", Via: OnRealm, Operands: "cl*", Type: TypeObject, effects: Allocates},
	OpSetLiteralPrototype:   {Name: "SetLiteralPrototype", Via: OnRealm, Operands: "vv", effects: Runs},
	OpCopyDataProperties:    {Name: "CopyDataProperties", Via: OnRealm, Operands: "vv*", effects: Runs},
	OpRequireDestructurable: {Name: "RequireDestructurable", Via: OnRealm, Operands: "vt", effects: Throws},
	OpArrayLiteral:          {Name: "ArrayLiteral", Via: OnRealm, Operands: "*", Type: TypeObject, effects: Allocates},
	OpAppendElement:         {Name: "AppendElement", Via: OnRealm, Operands: "vv", effects: Runs},
	OpAppendSpread:          {Name: "AppendSpread", Via: OnRealm, Operands: "vv", effects: Runs},
	OpDataLiteral:           {Name: "DataLiteral", Via: OnRealm, Operands: "t", Type: TypeObject, effects: Allocates},
	OpRegExpLiteral:         {Name: "RegExpLiteral", Via: OnRealm, Operands: "cnn", Type: TypeObject, effects: Allocates},
	OpBigIntLiteral:         {Name: "BigIntLiteral", Via: OnRealm, Operands: "ct", Type: TypeBigInt},
	OpTemplate:              {Name: "Template", Via: OnRealm, Operands: "*", Type: TypeString, effects: Throws | Allocates},
	OpTemplateObject:        {Name: "TemplateObject", Via: OnRealm, Operands: "c*", Type: TypeObject, effects: Allocates},
	OpNewTypeError:          {Name: "NewTypeError", Via: OnRealm, Operands: "t", Type: TypeObject, effects: Throws | Allocates},
	OpNewReferenceError:     {Name: "NewReferenceError", Via: OnRealm, Operands: "t", Type: TypeObject, effects: Throws | Allocates},

	OpClosure:          {Name: "Closure", Operands: "e", Type: TypeObject, effects: Allocates},
	OpSetFunctionName:  {Name: "SetFunctionName", Via: OnRealm, Operands: "vvt", effects: Writes},
	OpSetHome:          {Name: "SetHome", Via: OnRealm, Operands: "vv", effects: Writes},
	OpDefineMethod:     {Name: "DefineMethod", Via: OnRealm, Operands: "vvvib", effects: Runs},
	OpCreateClass:      {Name: "CreateClass", Via: OnRealm, Operands: "vv", Type: TypeObject, effects: Runs},
	OpSetInitializer:   {Name: "SetInitializer", Via: OnRealm, Operands: "vv", effects: Writes},
	OpInitializer:      {Name: "Initializer", Via: OnRealm, Operands: "v", Type: TypeObject | TypeHole, effects: Reads},
	OpSuperConstructor: {Name: "SuperConstructor", Via: OnRealm, Operands: "v", Type: TypeObject | TypeNull, effects: Reads},
	OpCheckThisUnbound: {Name: "CheckThisUnbound", Via: OnRealm, Operands: "v", effects: Throws},
	OpDerivedResult:    {Name: "DerivedResult", Via: OnRealm, Operands: "vv", Type: TypeObject, effects: Throws},

	OpCall:            {Name: "Call", Via: OnRealm, Operands: "vv*", Type: TypeAny, effects: Runs},
	OpCallSpread:      {Name: "CallSpread", Via: OnRealm, Operands: "vvv", Type: TypeAny, effects: Runs},
	OpConstruct:       {Name: "Construct", Via: OnRealm, runtime: "ConstructFor", Operands: "vv*", Type: TypeObject, effects: Runs},
	OpConstructSpread: {Name: "ConstructSpread", Via: OnRealm, Operands: "vvv", Type: TypeObject, effects: Runs},
	OpCallEval:        {Name: "CallEval", Via: OnRealm, Operands: "svvvet", Type: TypeAny, effects: Runs},
	OpImport:          {Name: "Import", Via: OnRealm, Operands: "svv", Type: TypeObject, effects: Runs},
	OpImportMeta:      {Name: "ImportMeta", Via: OnRealm, Operands: "s", Type: TypeObject, effects: Runs},

	OpIteratorOpen:          {Name: "IteratorOpen", Via: OnRealm, Operands: "v", Type: TypeObject | TypeInternal, effects: Runs},
	OpIteratorStep:          {Name: "IteratorStep", Via: OnRealm, Operands: "vi", Type: TypeAny | TypeHole, effects: Runs},
	OpIteratorSkip:          {Name: "IteratorSkip", Via: OnRealm, Operands: "vi", Type: TypeAny | TypeHole, effects: Runs},
	OpIteratorRest:          {Name: "IteratorRest", Via: OnRealm, Operands: "vi", Type: TypeObject, effects: Runs},
	OpIteratorClose:         {Name: "IteratorClose", Via: OnRealm, Operands: "v", effects: Runs},
	OpRequireIteratorResult: {Name: "RequireIteratorResult", Via: OnRealm, Operands: "v", Type: TypeObject, ReturnsCell: true, effects: Throws},
	OpAsyncIteratorOpen:     {Name: "AsyncIteratorOpen", Via: OnRealm, Operands: "v", Type: TypeInternal, effects: Runs},
	OpAsyncIteratorNext:     {Name: "AsyncIteratorNext", Via: OnRealm, Operands: "v", Type: TypeAny, effects: Runs},
	OpAsyncIteratorReturn:   {Name: "AsyncIteratorReturn", Via: OnRealm, Operands: "v", Type: TypeAny | TypeHole, effects: Runs},
	OpForInOpen:             {Name: "ForInOpen", Via: OnRealm, Operands: "v", Type: TypeInternal, effects: Runs},
	OpForInStep:             {Name: "ForInStep", Via: OnRealm, Operands: "v", Type: TypeString | TypeHole, effects: Runs},

	OpNewResources:          {Name: "NewResources", Via: OnRealm, Type: TypeInternal, effects: Allocates},
	OpAddResource:           {Name: "AddResource", Via: OnRealm, Operands: "vvb", effects: Runs},
	OpDisposeResources:      {Name: "DisposeResources", Via: OnRealm, Operands: "vv", effects: Runs},
	OpDisposeResourcesAsync: {Name: "DisposeResourcesAsync", Via: OnRealm, Operands: "vv", Type: TypeObject | TypeHole, effects: Runs},

	OpSuspend:      {Name: "Suspend", Operands: "vi", effects: Runs},
	OpReceived:     {Name: "Received", Via: OnCoroutine, Type: TypeAny, effects: Runs},
	OpReturning:    {Name: "Returning", Via: OnCoroutine, Type: TypeBoolean, effects: Reads},
	OpMarkIterator: {Name: "MarkIterator", Via: OnCoroutine, Operands: "vi", effects: Writes},

	OpIsClosure:    {Name: "IsClosure", Operands: "v", Type: TypeBoolean},
	OpCallDirect:   {Name: "CallDirect", Operands: "vv*", Type: TypeAny, effects: Runs},
	OpAllocateThis: {Name: "AllocateThis", Via: OnRealm, runtime: "CreateThis", Operands: "v", Type: TypeObject, effects: Reads | Allocates},
	OpGetStatic:    {Name: "GetStatic", Via: OnRealm, Operands: "cvn", Type: TypeAny, effects: Runs},
	OpSizedObject:  {Name: "SizedObject", Via: OnRealm, Operands: "i", Type: TypeObject, effects: Allocates},
	OpToAddend:     {Name: "ToAddend", Via: OnRealm, Operands: "v", Type: TypeString, ReturnsCell: true, effects: Converts},
	OpExpectSlots:  {Name: "ExpectSlots", Via: OnRealm, Operands: "vi", effects: Writes},
	OpIsIntrinsic:  {Name: "IsIntrinsic", Operands: "v", Type: TypeBoolean},

	OpCheckpoint:    {Name: "Checkpoint", effects: Exits},
	OpGuard:         {Name: "Guard", Operands: "b", effects: Exits},
	OpGuardNumber:   {Name: "GuardNumber", Operands: "v", Type: TypeNumber, effects: Exits},
	OpGuardInt32:    {Name: "GuardInt32", Operands: "v", Type: TypeInt, effects: Exits},
	OpGuardTruncate: {Name: "GuardTruncate", Operands: "v", Type: TypeInt, effects: Exits},
	OpGuardObject:   {Name: "GuardObject", Operands: "v", Type: TypeObject, effects: Exits},
	OpGuardString:   {Name: "GuardString", Operands: "v", Type: TypeString, effects: Exits},
	OpGuardArray:    {Name: "GuardArray", Operands: "v", Type: TypeObject, effects: Reads | Exits},
	OpGuardFloats:   {Name: "GuardFloats", Operands: "v", Type: TypeFloats, effects: Reads | Exits},
	OpGuardLayout:   {Name: "GuardLayout", Operands: "v", Type: TypeStruct, effects: Reads | Exits},
	OpGuardIntact:   {Name: "GuardIntact", effects: Reads | Exits},
	OpGuardGlobal:   {Name: "GuardGlobal", Operands: "cvn", effects: Reads | Exits},
	OpGuardBounds:   {Name: "GuardBounds", Operands: "vi", effects: Exits},
	OpPeekMethod:    {Name: "PeekMethod", Operands: "cvn", Type: TypeAny, effects: Reads | Exits},
	OpPeekNamed:     {Name: "PeekNamed", Operands: "cvn", Type: TypeAny, effects: Reads | Exits},
	OpPeekStatic:    {Name: "PeekStatic", Operands: "cvn", Type: TypeAny, effects: Reads | Exits},
	OpPokeNamed:     {Name: "PokeNamed", Via: OnRealm, Operands: "cvvn", effects: Writes | Exits},
	OpPokeFields:    {Name: "PokeFields", Via: OnRealm, Operands: "clv*", effects: Writes | Exits},
	OpPeekGlobal:    {Name: "PeekGlobal", Operands: "cn", Type: TypeAny, effects: Reads | Exits},
	OpPokeGlobal:    {Name: "PokeGlobal", Operands: "cvn", effects: Writes | Exits},
	OpPeekElement:   {Name: "PeekElement", Operands: "vi", Type: TypeAny, effects: Reads | Exits},
	OpPokeElement:   {Name: "PokeElement", Operands: "viv", effects: Writes | Exits},
	OpPeekTyped:     {Name: "PeekTyped", Operands: "vi", Type: TypeNumber, effects: Reads | Exits},
	OpPokeTyped:     {Name: "PokeTyped", Operands: "viv", effects: Writes | Exits},

	OpLoadField:    {Name: "LoadField", Operands: "v", Type: TypeAny, effects: Reads},
	OpStoreField:   {Name: "StoreField", Operands: "vv", effects: Writes},
	OpStoreNumber:  {Name: "StoreNumber", Operands: "vv", effects: Writes},
	OpLoadFloat:    {Name: "LoadFloat", Operands: "vi", Type: TypeNumber, effects: Reads},
	OpStoreFloat:   {Name: "StoreFloat", Operands: "viv", effects: Writes},
	OpFloatsLength: {Name: "FloatsLength", Operands: "v", Type: TypeInt},
	OpArrayLength:  {Name: "ArrayLength", Operands: "v", Type: TypeInt, effects: Reads},
	OpArrayPush:    {Name: "ArrayPush", Operands: "vv", effects: Writes | Throws},
	OpArrayPop:     {Name: "ArrayPop", Operands: "v", Type: TypeAny, effects: Writes},
	OpStringLength: {Name: "StringLength", Operands: "v", Type: TypeInt},
	OpCharCodeAt:   {Name: "CharCodeAt", Operands: "vi", Type: TypeNumber},
	OpCharAt:       {Name: "CharAt", Operands: "vi", Type: TypeString},
	OpMath:         {Name: "Math", Operands: "*", Type: TypeNumber},
}
