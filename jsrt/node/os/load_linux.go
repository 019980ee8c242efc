package os

import (
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
)

func loadFacts() []fact {
	const loadScale = 1 << 16
	var info syscall.Sysinfo_t
	measured := func(get func(*jsrt.Realm) jsrt.Value) func(*node.Env) jsrt.Value {
		return func(env *node.Env) jsrt.Value {
			check(env, "sysinfo", syscall.Sysinfo(&info))
			return get(env.Realm)
		}
	}
	return []fact{
		{"totalmem", measured(func(*jsrt.Realm) jsrt.Value { return jsrt.Number(float64(info.Totalram) * float64(info.Unit)) })},
		{"freemem", measured(func(*jsrt.Realm) jsrt.Value { return jsrt.Number(float64(info.Freeram) * float64(info.Unit)) })},
		{"uptime", measured(func(*jsrt.Realm) jsrt.Value { return jsrt.Number(float64(info.Uptime)) })},
		{"loadavg", measured(func(r *jsrt.Realm) jsrt.Value {
			loads := r.NewArray()
			for _, load := range info.Loads {
				loads.Append(r, jsrt.Number(float64(load)/loadScale))
			}
			return loads.Value()
		})},
	}
}
