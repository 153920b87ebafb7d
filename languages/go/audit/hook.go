// In an audit, reports the calls that tests make to a function, and answers them as bunkai replies.
// It is copied into the solution's package, so its names have a prefix, and it suits old versions of Go.

package hook

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"time"
	"unsafe"
)

const bunkaiDeepestValue = 14

type bunkaiHook struct {
	mailbox, role string
	answers       bool
	// hasLetters says that the signature names runes or bytes, which reflection takes for numbers.
	hasLetters bool
}

type bunkaiObject = map[string]interface{}

var bunkaiShared struct {
	// busy has the goroutines that are in the solution, whose calls to itself are its own business.
	busy sync.Map
	// histories has the pieces of input that each object has been given.
	histories sync.Map
}

// around gives a function of the same type as `function`.
func (hook bunkaiHook) around(receiver, function interface{}) interface{} {
	stack := make([]byte, 64)
	caller := fmt.Sprint(os.Getpid(), "_", strings.Fields(string(stack[:runtime.Stack(stack, false)]))[1])
	if _, isBusy := bunkaiShared.busy.LoadOrStore(caller, true); isBusy {
		return function
	}
	own := reflect.ValueOf(function)
	return reflect.MakeFunc(own.Type(), func(given []reflect.Value) []reflect.Value {
		defer bunkaiShared.busy.Delete(caller)
		return hook.exchange(caller, reflect.ValueOf(receiver), own, given)
	}).Interface()
}

func (hook bunkaiHook) exchange(caller string, receiver, own reflect.Value, given []reflect.Value) []reflect.Value {
	call := hook.report(receiver, given)
	results, panicked := bunkaiAttempt(own, given)
	var value, failure reflect.Value
	for _, result := range results {
		if result.Type().String() == "error" {
			failure = result
		} else if !value.IsValid() {
			value = result
		}
	}
	failed := panicked != nil || failure.IsValid() && !failure.IsNil()
	reply := bunkaiObject{}
	if hook.answers || failed {
		call["failed"] = failed
		call["after"] = bunkaiObject{"(value)": hook.plain(value, 0), "(arguments)": hook.all(given), "(object)": hook.plain(receiver, 0)}
		reply = hook.ask(caller, call)
	}
	switch refusal, isRefused := reply["error"].(string); {
	case len(reply) == 0 && panicked != nil:
		panic(panicked)
	case isRefused && !failure.IsValid():
		panic(refusal)
	case isRefused:
		failure.Set(reflect.ValueOf(errors.New(refusal)))
	case len(reply) > 0:
		if failure.IsValid() {
			failure.Set(reflect.Zero(failure.Type()))
		}
		hook.obey(caller, reply, map[string]reflect.Value{"(value)": value, "(object)": receiver}, given)
	}
	return results
}

func (hook bunkaiHook) report(receiver reflect.Value, given []reflect.Value) bunkaiObject {
	calls, arguments := []interface{}{}, hook.all(given)
	hasIdentity := receiver.Kind() == reflect.Ptr
	if hasIdentity {
		known, _ := bunkaiShared.histories.LoadOrStore(receiver.Interface(), calls)
		calls = known.([]interface{})
	}
	if hook.role != "" {
		calls, arguments = append(calls, append([]interface{}{hook.role}, arguments...)), []interface{}{}
	}
	if hasIdentity {
		bunkaiShared.histories.Store(receiver.Interface(), calls)
	}
	return bunkaiObject{"answers": hook.answers, "calls": calls, "arguments": arguments, "object": hook.plain(receiver, 0)}
}

// bunkaiAttempt gives results that can be set, even after a panic.
func bunkaiAttempt(own reflect.Value, given []reflect.Value) (results []reflect.Value, panicked interface{}) {
	for index := 0; index < own.Type().NumOut(); index++ {
		results = append(results, reflect.New(own.Type().Out(index)).Elem())
	}
	defer func() { panicked = recover() }()
	call := own.Call
	if own.Type().IsVariadic() {
		call = own.CallSlice
	}
	for index, result := range call(given) {
		results[index].Set(result)
	}
	return results, nil
}

func (hook bunkaiHook) obey(caller string, reply bunkaiObject, roots map[string]reflect.Value, given []reflect.Value) {
	defer func() {
		if misfit := recover(); misfit != nil {
			hook.ask(caller, bunkaiObject{"misfit": fmt.Sprint(misfit)})
		}
	}()
	if value, isGiven := reply["value"]; isGiven {
		bunkaiFill(roots["(value)"], value)
	}
	changes, _ := reply["changes"].([]interface{})
	for _, change := range changes {
		path := change.([]interface{})[0].([]interface{})
		place := roots[path[0].(string)]
		if path[0] == "(arguments)" {
			place, path = given[int(path[1].(float64))], path[1:]
		}
		for _, key := range path[1:] {
			place = bunkaiPart(place, key)
		}
		bunkaiFill(place, change.([]interface{})[1])
	}
}

func bunkaiPart(whole reflect.Value, key interface{}) reflect.Value {
	for whole.Kind() == reflect.Ptr || whole.Kind() == reflect.Interface {
		whole = whole.Elem()
	}
	if index, isIndex := key.(float64); isIndex {
		return whole.Index(int(index))
	}
	bare := strings.ReplaceAll(key.(string), "_", "")
	field := whole.FieldByNameFunc(func(name string) bool { return strings.EqualFold(strings.ReplaceAll(name, "_", ""), bare) })
	if !field.CanAddr() {
		return field
	}
	// Reflection will not otherwise set a field that is not exported.
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

func bunkaiFill(place reflect.Value, value interface{}) {
	items, isList := value.([]interface{})
	tag, _ := value.(bunkaiObject)
	switch {
	case place.Kind() == reflect.Ptr:
		if place.IsNil() {
			place.Set(reflect.New(place.Type().Elem()))
		}
		bunkaiFill(place.Elem(), value)
	case isList:
		if place.Kind() == reflect.Slice && (place.CanSet() || place.Len() != len(items)) {
			place.Set(reflect.MakeSlice(place.Type(), len(items), len(items)))
		}
		for index, item := range items {
			bunkaiFill(place.Index(index), item)
		}
	case tag["record"] != nil:
		for name, field := range tag["record"].(bunkaiObject) {
			bunkaiFill(bunkaiPart(place, name), field)
		}
	default:
		if letter, isText := value.(string); isText && len(letter) == 1 && (place.CanInt() || place.CanUint()) {
			value = letter[0]
		}
		text, _ := json.Marshal(value)
		if misfit := json.Unmarshal(text, place.Addr().Interface()); misfit != nil {
			panic(misfit)
		}
	}
}

func (hook bunkaiHook) all(values []reflect.Value) []interface{} {
	all := []interface{}{}
	for _, value := range values {
		all = append(all, hook.plain(value, 0))
	}
	return all
}

func (hook bunkaiHook) plain(value reflect.Value, depth int) interface{} {
	if !value.IsValid() || depth > bunkaiDeepestValue {
		return nil
	}
	fields, items := bunkaiObject{}, []interface{}{}
	switch kind := value.Kind(); {
	case kind == reflect.Ptr || kind == reflect.Interface:
		return hook.plain(value.Elem(), depth+1)
	case kind == reflect.Slice || kind == reflect.Array:
		for index := 0; index < value.Len(); index++ {
			items = append(items, hook.plain(value.Index(index), depth+1))
		}
		return items
	case kind == reflect.Map:
		for _, key := range value.MapKeys() {
			fields[fmt.Sprint(key)] = hook.plain(value.MapIndex(key), depth+1)
		}
		return fields
	case kind == reflect.Struct:
		for index := 0; index < value.NumField(); index++ {
			fields[value.Type().Field(index).Name] = hook.plain(value.Field(index), depth+1)
		}
		fields["(type)"] = value.Type().Name()
		return fields
	case hook.hasLetters && (kind == reflect.Int32 || kind == reflect.Uint8):
		return string(rune(value.Convert(reflect.TypeOf(0)).Int()))
	case kind == reflect.String:
		return value.String()
	}
	if text := fmt.Sprint(value); json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	return fmt.Sprint(value)
}

func (hook bunkaiHook) ask(caller string, call bunkaiObject) (reply bunkaiObject) {
	// A goroutine has one call open at a time.
	name := hook.mailbox + "/" + caller + "-0"
	text, _ := json.Marshal(call)
	if failure := os.WriteFile(name+".call", append(text, '\n'), 0600); failure != nil {
		panic(failure)
	}
	for {
		if text, failure := os.ReadFile(name + ".reply"); failure == nil && json.Unmarshal(text, &reply) == nil {
			_ = os.Remove(name + ".reply")
			return reply
		}
		if _, failure := os.Stat(hook.mailbox); failure != nil {
			panic(failure)
		}
		time.Sleep(50 * time.Microsecond)
	}
}
