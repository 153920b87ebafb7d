package driver

import (
	"reflect"
	"strings"
)

var errorType = reflect.TypeOf((*error)(nil)).Elem()

type function struct {
	name  string
	value reflect.Value
	// signature starts with the receiver, if receivers is 1.
	signature  reflect.Type
	receivers  int
	parameters []string
	results    []string
	// form is how a test calls it: as a "function", a "literal", a "conversion" or with "new".
	form     string
	isHidden bool
	// isAtHome says that it is in the file that is checked, and not in a neighbour.
	isAtHome bool
}

func newFunction(name string, value reflect.Value, isAtHome bool, parameters []string) *function {
	return &function{
		name: name, value: value, signature: value.Type(), parameters: parameters,
		form: "function", isHidden: !isExported(name), isAtHome: isAtHome,
	}
}

// makes is the type of the first result without any pointer, or nil.
func (function *function) makes() reflect.Type {
	if function.signature.NumOut() == 0 || isError(function.signature.Out(0)) {
		return nil
	}
	return withoutPointer(function.signature.Out(0))
}

func (function *function) canMake(kind reflect.Type) bool {
	made := function.makes()
	for index := 0; index < function.count(); index++ {
		if withoutPointer(function.parameter(index)) == kind {
			return false
		}
	}
	return made == kind || made != nil && made.Kind() == reflect.Interface && made.NumMethod() > 0 &&
		reflect.PointerTo(kind).Implements(made)
}

// count is that of the parameters, without the receiver.
func (function *function) count() int {
	return function.signature.NumIn() - function.receivers
}

// parameter is the type of the argument at index, also among the many that a variadic one takes.
func (function *function) parameter(index int) reflect.Type {
	if last := function.count() - 1; function.signature.IsVariadic() && index >= last {
		return function.signature.In(function.receivers + last).Elem()
	}
	return function.signature.In(function.receivers + index)
}

func named(name string, functions []*function) *function {
	for _, function := range functions {
		if function.name == name {
			return function
		}
	}
	return nil
}

func isExported(name string) bool {
	first := string([]rune(name)[:1])
	return first != strings.ToLower(first)
}

// at is the text at index, or the last one, which is a variadic parameter's.
func at(texts []string, index int) string {
	if len(texts) == 0 {
		return ""
	}
	return texts[min(index, len(texts)-1)]
}

func nameOf(parameter string) string {
	name, _, _ := strings.Cut(parameter, " ")
	return name
}

func typeOf(parameter string) string {
	_, declared, _ := strings.Cut(parameter, " ")
	return declared
}

// call gives the results other than errors.
func (function *function) call(receiver reflect.Value, arguments []declaredValue) []declaredValue {
	values := []reflect.Value{}
	if function.receivers > 0 {
		values = append(values, receiver)
	}
	for _, argument := range arguments {
		values = append(values, argument.value)
	}
	results := []declaredValue{}
	for index, result := range function.value.Call(values) {
		if !isError(result.Type()) {
			results = append(results, declaredValue{result, at(function.results, index)})
		} else if !result.IsNil() {
			panic(refusal(result.Interface().(error).Error()))
		}
	}
	return results
}

func isError(kind reflect.Type) bool {
	return kind.Implements(errorType) && (kind.Kind() == reflect.Interface || kind.Kind() == reflect.Pointer)
}
