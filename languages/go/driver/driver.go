// Package driver lists what a Go solution offers, and calls it. The protocol is in docs/check.md.
package driver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime/debug"
	"sort"
	"strings"
)

const (
	mark         = "\n\x1ebunkai "
	deepestValue = 4
	largestStack = 256 << 20
)

type object = map[string]any

// mismatch is the panic for values that do not fit a function's parameters.
type mismatch string

// Serve answers the judge's requests, or runs the solution's own main as a script.
func Serve(functions object, script func()) {
	if os.Getenv("BUNKAI_SCRIPT") != "" {
		script()
		return
	}
	debug.SetMaxStack(largestStack)
	requests, replies := bufio.NewScanner(os.Stdin), os.Stdout
	os.Stdin, _ = os.Open(os.DevNull)
	reply := func(message object) {
		text, _ := json.Marshal(message)
		fmt.Fprintf(replies, "%s%s\n", mark, text)
	}
	reply(object{"entries": listing(functions)})
	for requests.Scan() {
		reply(answerTo(functions, requests.Bytes()))
	}
}

func listing(functions object) []object {
	names := []string{}
	for name := range functions {
		names = append(names, name)
	}
	sort.Strings(names)
	entries := []object{}
	for _, name := range names {
		function := reflect.TypeOf(functions[name])
		entry := signatureOf(name, function, 0)
		if function.NumOut() > 0 && function.Out(0).NumMethod() > 0 {
			entry["methods"], entry["factory"] = methodsOf(function.Out(0)), true
			entry["property"] = strings.HasPrefix(name, "new(")
		}
		entries = append(entries, entry)
	}
	return entries
}

func methodsOf(owner reflect.Type) []object {
	receivers := 1
	if owner.Kind() == reflect.Interface {
		receivers = 0
	}
	methods := []object{}
	for index := 0; index < owner.NumMethod(); index++ {
		method := owner.Method(index)
		methods = append(methods, signatureOf(method.Name, method.Type, receivers))
	}
	return methods
}

func signatureOf(name string, function reflect.Type, receivers int) object {
	count := function.NumIn() - receivers
	hidden := name[0] >= 'a' && !strings.HasPrefix(name, "new(")
	signature := object{"name": name, "least": count, "most": count, "hidden": hidden}
	if function.IsVariadic() {
		signature["least"], signature["most"] = count-1, nil
	} else if count == 1 {
		switch parameter := function.In(receivers); parameter.Kind() {
		case reflect.Uint8, reflect.Int32:
			signature["literal"] = "'{items}'"
		case reflect.Slice:
			signature["literal"] = "[]" + parameter.Elem().Name() + "{{items}}"
		}
	}
	return signature
}

func answerTo(functions object, request []byte) (answer object) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = object{"error": fmt.Sprint("panic: ", cause), "kind": "raised"}
			if reason, is := cause.(mismatch); is {
				answer = object{"error": reason, "kind": "mismatch"}
			}
		}
	}()
	var steps [][]any
	if err := json.Unmarshal(request, &steps); err != nil {
		panic(err)
	}
	var receiver, result reflect.Value
	for index, step := range steps {
		function := reflect.ValueOf(functions[step[0].(string)])
		if index > 0 {
			function = receiver.MethodByName(step[0].(string))
		}
		results := function.Call(fit(step[1].([]any), function.Type()))
		result = reflect.Value{}
		for position, value := range results {
			if err, failed := value.Interface().(error); failed {
				return object{"error": "error: " + err.Error(), "kind": "raised"}
			} else if position == 0 {
				result = value
			}
		}
		if index == 0 || result.IsValid() && result.Type() == receiver.Type() {
			receiver = result
		}
	}
	return object{"value": plain(result, 0)}
}

func fit(values []any, function reflect.Type) []reflect.Value {
	last := function.NumIn() - 1
	if !function.IsVariadic() && len(values) != function.NumIn() {
		panic(mismatch(fmt.Sprint("cannot pass ", values, " to ", function)))
	}
	arguments := []reflect.Value{}
	for index, value := range values {
		if function.IsVariadic() && index >= last {
			arguments = append(arguments, convert(value, function.In(last).Elem()))
		} else {
			arguments = append(arguments, convert(value, function.In(index)))
		}
	}
	return arguments
}

func convert(value any, wanted reflect.Type) reflect.Value {
	result, kind := reflect.New(wanted).Elem(), wanted.Kind()
	items, isList := value.([]any)
	table, _ := value.(object)
	text, isText := value.(string)
	_, isNumber := value.(float64)
	switch {
	case isList && kind == reflect.Slice:
		for _, item := range items {
			result = reflect.Append(result, convert(item, wanted.Elem()))
		}
	case isList && kind == reflect.Array && wanted.Len() == len(items):
		for index, item := range items {
			result.Index(index).Set(convert(item, wanted.Elem()))
		}
	case table["pairs"] != nil && kind == reflect.Map:
		result = reflect.MakeMap(wanted)
		for _, each := range table["pairs"].([]any) {
			pair := each.([]any)
			result.SetMapIndex(convert(pair[0], wanted.Key()), convert(pair[1], wanted.Elem()))
		}
	case isText && len(text) == 1 && (kind == reflect.Uint8 || kind == reflect.Int32):
		result = reflect.ValueOf(text[0]).Convert(wanted)
	case isText && kind == reflect.String, isNumber && reflect.TypeOf(value).ConvertibleTo(wanted):
		result = reflect.ValueOf(value).Convert(wanted)
	default:
		panic(mismatch(fmt.Sprint("cannot pass ", value, " as ", wanted)))
	}
	return result
}

// plain is the value as JSON can carry it. A struct becomes its fields and its text.
func plain(value reflect.Value, depth int) any {
	switch {
	case !value.IsValid() || depth > deepestValue:
		return nil
	case value.CanInt():
		return value.Int()
	case value.CanUint():
		return value.Uint()
	case value.CanFloat() && math.Abs(value.Float()) < math.Inf(1):
		return value.Float()
	}
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		return itemsOf(value, depth)
	case reflect.Struct, reflect.Pointer:
		return fieldsOf(value, depth)
	}
	return fmt.Sprint(value)
}

func itemsOf(value reflect.Value, depth int) any {
	kind := value.Type().Elem().Kind()
	isText := kind == reflect.Uint8 || kind == reflect.Int32
	if text := reflect.TypeOf(""); isText && value.CanConvert(text) {
		return value.Convert(text).String()
	}
	items := []any{}
	for index := 0; index < value.Len(); index++ {
		items = append(items, plain(value.Index(index), depth+1))
	}
	return items
}

func fieldsOf(value reflect.Value, depth int) object {
	fields := object{}
	if value.CanInterface() {
		if stringer, is := value.Interface().(fmt.Stringer); is {
			fields["(text)"] = stringer.String()
		}
	}
	if record := reflect.Indirect(value); record.Kind() == reflect.Struct {
		for index := 0; index < record.NumField(); index++ {
			fields[record.Type().Field(index).Name] = plain(record.Field(index), depth+1)
		}
	}
	return fields
}
