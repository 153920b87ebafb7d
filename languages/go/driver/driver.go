// Lists what a Go solution offers, and calls it. The protocol is in docs/check.md.
//
// It is built in one package with the solution, so its names all start with "bunkai".
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime/debug"
	"sort"
)

const (
	bunkaiMark         = "\n\x1ebunkai "
	bunkaiDeepestValue = 4
	bunkaiLargestStack = 256 << 20
)

type bunkaiObject = map[string]any

// bunkaiMismatch is the panic for values that do not fit a function's parameters.
type bunkaiMismatch string

func main() {
	if os.Getenv("BUNKAI_SCRIPT") != "" {
		bunkaiEntries["bunkaiMain"].(func())()
		return
	}
	debug.SetMaxStack(bunkaiLargestStack)
	requests, replies := bufio.NewScanner(os.Stdin), os.Stdout
	os.Stdin, _ = os.Open(os.DevNull)
	reply := func(message bunkaiObject) {
		text, _ := json.Marshal(message)
		fmt.Fprintf(replies, "%s%s\n", bunkaiMark, text)
	}
	reply(bunkaiObject{"entries": bunkaiListing()})
	for requests.Scan() {
		reply(bunkaiAnswer(requests.Bytes()))
	}
}

func bunkaiListing() []bunkaiObject {
	names := []string{}
	for name := range bunkaiEntries {
		names = append(names, name)
	}
	sort.Strings(names)
	entries := []bunkaiObject{}
	for _, name := range names {
		function := reflect.TypeOf(bunkaiEntries[name])
		entry := bunkaiSignature(name, function, 0)
		if function.NumOut() > 0 && function.Out(0).NumMethod() > 0 {
			entry["methods"], entry["factory"] = bunkaiMethods(function.Out(0)), true
			entry["property"] = name[0] == '('
		}
		entries = append(entries, entry)
	}
	return entries
}

func bunkaiMethods(owner reflect.Type) []bunkaiObject {
	receivers := 1
	if owner.Kind() == reflect.Interface {
		receivers = 0
	}
	methods := []bunkaiObject{}
	for index := 0; index < owner.NumMethod(); index++ {
		method := owner.Method(index)
		methods = append(methods, bunkaiSignature(method.Name, method.Type, receivers))
	}
	return methods
}

func bunkaiSignature(name string, function reflect.Type, receivers int) bunkaiObject {
	count := function.NumIn() - receivers
	signature := bunkaiObject{"name": name, "least": count, "most": count, "hidden": name[0] >= 'a'}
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

func bunkaiAnswer(request []byte) (answer bunkaiObject) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = bunkaiObject{"error": fmt.Sprint("panic: ", cause), "kind": "raised"}
			if mismatch, is := cause.(bunkaiMismatch); is {
				answer = bunkaiObject{"error": mismatch, "kind": "mismatch"}
			}
		}
	}()
	var steps [][]any
	if err := json.Unmarshal(request, &steps); err != nil {
		panic(err)
	}
	var receiver, result reflect.Value
	for index, step := range steps {
		function := reflect.ValueOf(bunkaiEntries[step[0].(string)])
		if index > 0 {
			function = receiver.MethodByName(step[0].(string))
		}
		results := function.Call(bunkaiArguments(step[1].([]any), function.Type()))
		result = reflect.Value{}
		for position, value := range results {
			if err, failed := value.Interface().(error); failed {
				return bunkaiObject{"error": "error: " + err.Error(), "kind": "raised"}
			} else if position == 0 {
				result = value
			}
		}
		if index == 0 || result.IsValid() && result.Type() == receiver.Type() {
			receiver = result
		}
	}
	return bunkaiObject{"value": bunkaiPlain(result, 0)}
}

func bunkaiArguments(values []any, function reflect.Type) []reflect.Value {
	last := function.NumIn() - 1
	if !function.IsVariadic() && len(values) != function.NumIn() {
		panic(bunkaiMismatch(fmt.Sprint("cannot pass ", values, " to ", function)))
	}
	arguments := []reflect.Value{}
	for index, value := range values {
		if function.IsVariadic() && index >= last {
			arguments = append(arguments, bunkaiConvert(value, function.In(last).Elem()))
		} else {
			arguments = append(arguments, bunkaiConvert(value, function.In(index)))
		}
	}
	return arguments
}

func bunkaiConvert(value any, wanted reflect.Type) reflect.Value {
	result, kind := reflect.New(wanted).Elem(), wanted.Kind()
	items, isList := value.([]any)
	object, _ := value.(bunkaiObject)
	text, isText := value.(string)
	_, isNumber := value.(float64)
	switch {
	case isList && kind == reflect.Slice:
		for _, item := range items {
			result = reflect.Append(result, bunkaiConvert(item, wanted.Elem()))
		}
	case isList && kind == reflect.Array && wanted.Len() == len(items):
		for index, item := range items {
			result.Index(index).Set(bunkaiConvert(item, wanted.Elem()))
		}
	case object["pairs"] != nil && kind == reflect.Map:
		result = reflect.MakeMap(wanted)
		for _, each := range object["pairs"].([]any) {
			pair := each.([]any)
			result.SetMapIndex(bunkaiConvert(pair[0], wanted.Key()), bunkaiConvert(pair[1], wanted.Elem()))
		}
	case isText && len(text) == 1 && (kind == reflect.Uint8 || kind == reflect.Int32):
		result = reflect.ValueOf(text[0]).Convert(wanted)
	case isText && kind == reflect.String, isNumber && reflect.TypeOf(value).ConvertibleTo(wanted):
		result = reflect.ValueOf(value).Convert(wanted)
	default:
		panic(bunkaiMismatch(fmt.Sprint("cannot pass ", value, " as ", wanted)))
	}
	return result
}

// bunkaiPlain is the value as JSON can carry it. A struct becomes its fields and its text.
func bunkaiPlain(value reflect.Value, depth int) any {
	switch {
	case !value.IsValid() || depth > bunkaiDeepestValue:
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
		return bunkaiItems(value, depth)
	case reflect.Struct, reflect.Pointer:
		return bunkaiFields(value, depth)
	}
	return fmt.Sprint(value)
}

func bunkaiItems(value reflect.Value, depth int) any {
	kind := value.Type().Elem().Kind()
	isText := kind == reflect.Uint8 || kind == reflect.Int32
	if text := reflect.TypeOf(""); isText && value.CanConvert(text) {
		return value.Convert(text).String()
	}
	items := []any{}
	for index := 0; index < value.Len(); index++ {
		items = append(items, bunkaiPlain(value.Index(index), depth+1))
	}
	return items
}

func bunkaiFields(value reflect.Value, depth int) bunkaiObject {
	fields := bunkaiObject{}
	if value.CanInterface() {
		if stringer, is := value.Interface().(fmt.Stringer); is {
			fields["(text)"] = stringer.String()
		}
	}
	if record := reflect.Indirect(value); record.Kind() == reflect.Struct {
		for index := 0; index < record.NumField(); index++ {
			fields[record.Type().Field(index).Name] = bunkaiPlain(record.Field(index), depth+1)
		}
	}
	return fields
}
