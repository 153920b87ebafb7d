// Package driver lists what a Go solution offers, and calls it. The protocol is in languages/DRIVERS.md.
package driver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
)

const (
	mark         = "\n\x1ebunkai "
	stateStep    = "(state)"
	largestStack = 256 << 20
)

type object = map[string]any

// unfit is the panic for a value that the driver cannot pass.
type unfit string

// refusal is the panic for an error that the solution returned.
type refusal string

// Serve answers the judge's requests, or runs the solution's own main as a script.
func (table *Table) Serve(script func()) {
	if os.Getenv("BUNKAI_SCRIPT") != "" {
		script()
		return
	}
	debug.SetMaxStack(largestStack)
	requests, replies := json.NewDecoder(bufio.NewReader(os.Stdin)), os.Stdout
	requests.UseNumber()
	os.Stdin, _ = os.Open(os.DevNull)
	reply := func(message object) {
		text, _ := json.Marshal(message)
		fmt.Fprintf(replies, "%s%s\n", mark, text)
	}
	table.addImpliedMakers()
	reply(table.listing())
	for {
		steps, err := readJSON(requests)
		if err != nil {
			return
		}
		reply(table.answerTo(steps))
	}
}

func (table *Table) answerTo(steps any) (answer object) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case unfit:
			answer = object{"error": cause, "kind": "unfit"}
		case refusal:
			answer = object{"error": "error: " + cause, "kind": "raised"}
		default:
			answer = object{"error": fmt.Sprint("panic: ", cause), "kind": "raised"}
		}
	}()
	request := request{Table: table, shared: map[string]reflect.Value{}}
	return object{"value": request.follow(steps.([]any))}
}

// A request is one case. Nothing in it outlives its answer.
type request struct {
	*Table
	// shared has the objects that equal tags stand for.
	shared map[string]reflect.Value
	// depth counts the constructors that are being tried, which may take each other's types.
	depth int
}

// follow takes the steps. Each after the first is sent to what the first made.
func (request *request) follow(steps []any) any {
	var receiver reflect.Value
	var arguments, results []declaredValue
	for index, step := range steps {
		name, given := asCall(step)
		if name == stateStep {
			if index == 1 && receiver.IsValid() && request.own(receiver.Type()) == nil {
				receiver = reflect.Value{}
			}
			return fields{
				{"(value)", request.resultOf(results)},
				{"(arguments)", request.plainAll(arguments)},
				{"(object)", request.plain(receiver, "", 0)},
			}
		}
		callee := request.function(name)
		if index > 0 {
			callee = request.method(receiver, name)
		}
		if callee == nil {
			panic(unfit("there is no " + name + " to call"))
		}
		passed := request.fit(given, callee)
		arguments, results = append(arguments, passed...), callee.call(receiver, passed)
		if len(results) > 0 {
			made := asReceiver(results[0].value)
			if index == 0 || made.IsValid() && made.Type() == receiver.Type() {
				receiver = made
			}
		}
	}
	return request.resultOf(results)
}

// asReceiver is a pointer to the value, since a pointer has all of a type's methods.
func asReceiver(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	if !value.IsValid() || value.Kind() == reflect.Pointer {
		return value
	}
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}
