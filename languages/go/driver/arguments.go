package driver

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

var withoutGaps = strings.NewReplacer("_", "", " ", "")

// fit makes a function's arguments. Like all that converts, it panics with unfit if it cannot.
func (request *request) fit(given []any, function *function) []declaredValue {
	isVariadic := function.signature.IsVariadic()
	if len(given) != function.count() && !(isVariadic && len(given) >= function.count()-1) {
		panic(unfit(fmt.Sprintf("%s cannot take %d", function.name, len(given))))
	}
	arguments := []declaredValue{}
	for index, value := range given {
		declared := typeOf(at(function.parameters, index))
		arguments = append(arguments, declaredValue{request.convert(value, function.parameter(index), declared), declared})
	}
	return arguments
}

// convert never bends a value to make it fit.
func (request *request) convert(value any, wanted reflect.Type, declared string) reflect.Value {
	result := reflect.New(wanted).Elem()
	if !request.fill(result, value, request.declaration(wanted, declared)) {
		panic(unfit(fmt.Sprintf("cannot pass %s as %s", asJSON(value), spelling(wanted, declared))))
	}
	return result
}

// fits says whether attempt gets through without a value that is unfit.
func fits(attempt func()) (isFit bool) {
	defer func() {
		if cause := recover(); cause != nil {
			if _, isUnfit := cause.(unfit); !isUnfit {
				panic(cause)
			}
		}
	}()
	attempt()
	return true
}

func (request *request) fill(result reflect.Value, value any, declared string) bool {
	if choices, isChoice := value.(firstToFit); isChoice {
		for _, choice := range choices {
			if fits(func() { result.Set(request.convert(choice, result.Type(), declared)) }) {
				return true
			}
		}
		return false
	}
	if name, isConstant := tag(value, "constant").(string); isConstant && result.Kind() != reflect.Struct {
		return request.fillWithConstant(result, name, declared)
	}
	switch result.Kind() {
	case reflect.Pointer, reflect.Struct, reflect.Interface:
		return request.fillWithObject(result, value, declared)
	}
	if call := tag(value, "new"); call != nil {
		return assign(result, request.made(asCall(call)))
	}
	switch result.Kind() {
	case reflect.Slice, reflect.Array:
		return request.fillList(result, value, declared)
	case reflect.Map:
		return request.fillMap(result, value, declared)
	}
	return request.fillScalar(result, value, declared)
}

func (request *request) fillWithConstant(result reflect.Value, name, declared string) bool {
	for _, constant := range request.constants {
		if constant.name != name {
			continue
		}
		// An untyped constant has a predeclared type here, and suits any type that can hold it.
		isUntyped := constant.value.Type().PkgPath() == ""
		var value any = json.Number(fmt.Sprint(constant.value))
		if kind := constant.value.Kind(); kind == reflect.String || kind == reflect.Bool {
			value = constant.value.Interface()
		}
		return assign(result, constant.value) || isUntyped && request.fillScalar(result, value, declared)
	}
	return false
}

func (request *request) fillScalar(result reflect.Value, value any, declared string) bool {
	switch value := value.(type) {
	case bool:
		if result.Kind() == reflect.Bool {
			result.SetBool(value)
			return true
		}
	case json.Number:
		return fillNumber(result, string(value))
	case string:
		return request.fillWithText(result, value, declared)
	}
	return false
}

func fillNumber(result reflect.Value, digits string) bool {
	var err error
	switch {
	case result.CanInt():
		var number int64
		number, err = strconv.ParseInt(digits, 10, result.Type().Bits())
		result.SetInt(number)
	case result.CanUint():
		var number uint64
		number, err = strconv.ParseUint(digits, 10, result.Type().Bits())
		result.SetUint(number)
	case result.CanFloat():
		var number float64
		number, err = strconv.ParseFloat(digits, result.Type().Bits())
		result.SetFloat(number)
		if isWhole := !strings.ContainsAny(digits, ".eE"); isWhole {
			return strconv.FormatFloat(number, 'f', 0, 64) == digits
		}
	default:
		return false
	}
	return err == nil
}

func (request *request) fillWithText(result reflect.Value, text, declared string) bool {
	for _, member := range request.constantsOf(result.Type()) {
		if isSameName(member.name, text) {
			return assign(result, member.value)
		}
	}
	if result.Kind() == reflect.String {
		result.SetString(text)
		return true
	}
	letters := []rune(text)
	return len(letters) == 1 && request.isLetter(result.Type(), declared) &&
		(len(text) == 1 || result.Kind() == reflect.Int32) && fillNumber(result, fmt.Sprint(letters[0]))
}

func (request *request) fillList(result reflect.Value, value any, declared string) bool {
	items, isList := asList(value)
	if text, isText := value.(string); isText && request.isLetter(result.Type().Elem(), declared) {
		for _, letter := range text {
			items = append(items, string(letter))
		}
	} else if !isList {
		return false
	}
	if result.Kind() == reflect.Slice {
		result.Set(reflect.MakeSlice(result.Type(), len(items), len(items)))
	}
	if result.Len() != len(items) {
		return false
	}
	for index, item := range items {
		result.Index(index).Set(request.convert(item, result.Type().Elem(), declared))
	}
	return true
}

// fillMap also makes sets, which Go keeps as maps to true or to an empty struct.
func (request *request) fillMap(result reflect.Value, value any, declared string) bool {
	keys, values := result.Type().Key(), result.Type().Elem()
	result.Set(reflect.MakeMap(result.Type()))
	if members, isSet := tag(value, "set").([]any); isSet && (values.Kind() == reflect.Bool || values.Size() == 0) {
		present := reflect.New(values).Elem()
		request.fillScalar(present, true, "")
		for _, member := range members {
			result.SetMapIndex(request.convert(member, keys, declared), present)
		}
		return true
	}
	pairs, isMap := tag(value, "pairs").([]any)
	for _, each := range pairs {
		pair := each.([]any)
		result.SetMapIndex(request.convert(pair[0], keys, declared), request.convert(pair[1], values, declared))
	}
	return isMap
}

// assign sets result to value, or to what value points to.
func assign(result, value reflect.Value) bool {
	for ; value.IsValid(); value = value.Elem() {
		if value.Type().AssignableTo(result.Type()) {
			result.Set(value)
			return true
		}
		if value.Kind() != reflect.Pointer {
			break
		}
	}
	return false
}

func isSameName(one, other string) bool {
	return strings.EqualFold(withoutGaps.Replace(one), withoutGaps.Replace(other))
}
