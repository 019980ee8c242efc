package eval

import (
	"unsafe"

	"github.com/jsc-go/jsc/internal/jsnum"
	"github.com/jsc-go/jsc/jsrt"
)

// execute runs instructions until the function returns or suspends, and then returns its value and nil; or until the
// region that it started in ends, and then returns the next instruction.
//
// It is one long function because a call for each instruction would double its time. A case that does not continue
// falls out of the switch to perform, which has the whole meaning of the operation.
func (f *frame) execute(in *instruction) (jsrt.Value, *instruction) {
	regs := f.base()
	for {
		f.position = uintptr(unsafe.Pointer(in))
		switch in.opcode {
		case opPerform:
		case opMove:
			in = regs.put(in, regs.get(in, 0))
			continue
		case opSelf:
			in = regs.put(in, f.callee.Value())
			continue
		case opArgc:
			in = regs.put(in, jsrt.Int(f.argc))
			continue
		case opArgument:
			in = regs.put(in, f.realm.Argument(f.argc, int(in.y)))
			continue
		case opClosureEnv:
			in = regs.put(in, jsrt.Opaque(f.callee.Env()))
			continue
		case opNewEnv:
			in = regs.put(in, jsrt.Opaque(jsrt.NewEnv(int(in.y), regs.get(in, 0).Pointer())))
			continue
		case opCopyEnv:
			in = regs.put(in, jsrt.Opaque(copyEnv(regs.get(in, 0).Pointer(), int(in.y))))
			continue
		case opOuterEnv:
			in = regs.put(in, jsrt.Opaque(jsrt.OuterEnv(regs.get(in, 0).Pointer(), int(in.y))))
			continue
		case opLoadEnv:
			in = regs.put(in, *jsrt.EnvSlot(regs.get(in, 0).Pointer(), int(in.y)))
			continue
		case opStoreEnv:
			*jsrt.EnvSlot(regs.get(in, 0).Pointer(), int(in.y)) = regs.get(in, 1)
			in = in.next()
			continue
		case opClosure:
			in = regs.put(in, (*function)(regs.get(in, 1).Pointer()).closure(regs.get(in, 0).Pointer()).Value())
			continue
		case opNot:
			in = regs.put(in, jsrt.Bool(!regs.get(in, 0).Truthy()))
			continue
		case opNextIndex:
			in = regs.put(in, jsrt.Number(regs.get(in, 0).Float()+1))
			continue

		case opJump:
			in = in.ahead(in.x)
			continue
		case opIfTruthy:
			in = in.choose(regs.get(in, 0).Truthy())
			continue
		case opIfSame:
			in = in.choose(regs.get(in, 0).Pointer() == regs.get(in, 1).Pointer())
			continue
		case opIfNullish:
			in = in.choose(regs.get(in, 0).IsNullish())
			continue
		case opIfNumber:
			in = in.choose(regs.get(in, 0).IsNumber())
			continue
		case opIfString:
			in = in.choose(regs.get(in, 0).IsString())
			continue
		case opIfStrictEquals:
			a, b := regs.pair(in)
			in = in.choose(a == b || a.MayEqual(b) && jsrt.StrictEquals(a, b))
			continue
		case opIfLooseEquals:
			a, b := regs.pair(in)
			in = in.choose(a == b || a.Pointer() != b.Pointer() && f.realm.LooseEquals(a, b))
			continue
		case opIfLess:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = in.choose(a.Float() < b.Float())
			} else {
				in = in.choose(f.realm.Less(a, b))
			}
			continue
		case opIfLessEqual:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = in.choose(a.Float() <= b.Float())
			} else {
				in = in.choose(f.realm.LessEqual(a, b))
			}
			continue
		case opIfGreater:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = in.choose(a.Float() > b.Float())
			} else {
				in = in.choose(f.realm.Greater(a, b))
			}
			continue
		case opIfGreaterEqual:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = in.choose(a.Float() >= b.Float())
			} else {
				in = in.choose(f.realm.GreaterEqual(a, b))
			}
			continue
		case opReturn:
			return regs.get(in, 0), nil
		case opThrow:
			panic(jsrt.Throw(regs.get(in, 0)))
		case opTry:
			var yielded jsrt.Value
			if yielded, in = f.enter(in); in == nil {
				return yielded, nil
			}
			continue
		case opLeave:
			return jsrt.Hole, in.next()
		case opSuspend:
			f.coroutine.State, f.coroutine.Signal, f.coroutine.Saved = int(in.y)+1, int(regs.get(in, 1).Float()), f.registers
			return regs.get(in, 0), nil

		case opCheckInitialized:
			if !regs.get(in, 0).IsHole() {
				in = in.next()
				continue
			}
		case opAdd:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(a.Float()+b.Float()))
				continue
			}
		case opSubtract:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(a.Float()-b.Float()))
				continue
			}
		case opMultiply:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(a.Float()*b.Float()))
				continue
			}
		case opDivide:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(a.Float()/b.Float()))
				continue
			}
		case opRemainder:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(jsnum.Mod(a.Float(), b.Float())))
				continue
			}
		case opBitAnd:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Int(int(toInt32(a)&toInt32(b))))
				continue
			}
		case opBitOr:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Int(int(toInt32(a)|toInt32(b))))
				continue
			}
		case opBitXor:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Int(int(toInt32(a)^toInt32(b))))
				continue
			}
		case opShiftLeft:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Int(int(toInt32(a)<<(toInt32(b)&31))))
				continue
			}
		case opShiftRight:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Int(int(toInt32(a)>>(toInt32(b)&31))))
				continue
			}
		case opShiftRightUnsigned:
			if a, b := regs.pair(in); a.IsNumber() && b.IsNumber() {
				in = regs.put(in, jsrt.Number(float64(uint32(toInt32(a))>>(toInt32(b)&31))))
				continue
			}
		case opStep:
			if v := regs.get(in, 0); v.IsNumber() {
				in = regs.put(in, jsrt.Number(v.Float()+float64(in.y)))
			} else {
				in = regs.put(in, step(f.realm, v, in.y))
			}
			continue
		case opToNumeric:
			if v := regs.get(in, 0); v.IsNumber() {
				in = regs.put(in, v)
				continue
			}

		case opGetGlobal:
			if variable := in.cache.Global(); variable != nil {
				in = regs.put(in, *variable)
				continue
			}
		case opSetGlobal:
			if variable := in.cache.Global(); variable != nil {
				*variable = regs.get(in, 0)
				in = in.next()
				continue
			}
		case opGetNamed:
			if v := regs.get(in, 0); in.cache.Hit(v) {
				in = regs.put(in, in.cache.Load(v))
				continue
			}
		case opGetNamedMethod:
			if in.cache.Hit(regs.get(in, 0)) {
				in = regs.put(in, in.cache.Method())
				continue
			}
		case opGetLength:
			if v := regs.get(in, 0); v.IsArray() {
				in = regs.put(in, jsrt.Int(v.AsArray().Len()))
				continue
			}
		case opSetNamed:
			if target, v := regs.pair(in); in.cache.Hit(target) {
				*in.cache.Slot(target) = v
				in = in.next()
				continue
			}
		case opGetKeyed:
			if v, key := regs.pair(in); v.IsDenseArray() {
				if element := v.AsArray().At(key.AsIndex()); !element.IsHole() {
					in = regs.put(in, element)
					continue
				}
			}
		case opSetKeyed:
			if target, key := regs.pair(in); target.IsDenseArray() && replaceElement(target.AsArray(), key.AsIndex(), regs.get(in, 2)) {
				in = in.next()
				continue
			}
		case opCall:
			callee := f.realm.Callee(regs.get(in, 0))
			in = regs.put(in, callee.Code()(callee, int(in.count)-2, regs.get(in, 1), regs.get(in, 2), regs.get(in, 3), regs.get(in, 4)))
			continue
		case opNew:
			in = regs.put(in, f.realm.New(regs.get(in, 0), int(in.count)-2, regs.get(in, 2), regs.get(in, 3), regs.get(in, 4)))
			continue
		}
		in = regs.put(in, f.perform(in))
	}
}

func toInt32(number jsrt.Value) int32 { return jsnum.ToInt32(number.Float()) }

func step(r *jsrt.Realm, v jsrt.Value, by int32) jsrt.Value {
	if by > 0 {
		return r.Increment(r.ToNumeric(v))
	}
	return r.Decrement(r.ToNumeric(v))
}

// replaceElement stores v if the element exists, in a form that can hold it.
func replaceElement(a *jsrt.Array, i int, v jsrt.Value) bool {
	switch {
	case a.HasFloat(i) && v.IsNumber():
		*a.FloatAt(i) = v.Float()
	case a.HasValue(i) && !a.ValueAt(i).IsHole():
		*a.ValueAt(i) = v
	default:
		return false
	}
	return true
}

func copyEnv(env unsafe.Pointer, variables int) unsafe.Pointer {
	copied := jsrt.NewEnv(variables, jsrt.OuterEnv(env, variables))
	copy(unsafe.Slice(jsrt.EnvSlot(copied, 0), variables), unsafe.Slice(jsrt.EnvSlot(env, 0), variables))
	return copied
}
