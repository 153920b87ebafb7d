package driver

import (
	"encoding/json"
	"reflect"
)

const deepestConstructor = 8

// firstToFit is an argument with several choices.
type firstToFit []any

// fillWithObject fills a pointer, a struct or an interface.
func (request *request) fillWithObject(result reflect.Value, value any, declared string) bool {
	if value == nil {
		return result.Kind() != reflect.Struct
	}
	if request.depth >= deepestConstructor {
		return false
	}
	request.depth++
	defer func() { request.depth-- }()

	if call := tag(value, "new"); call != nil {
		made := request.once(value, "", func() reflect.Value { return request.made(asCall(call)) })
		if assign(result, made) {
			return true
		}
	}
	switch result.Kind() {
	case reflect.Interface:
		return request.fillInterface(result, value)
	case reflect.Struct:
		return assign(result, request.newStruct(result.Type(), value))
	}
	pointer := func() reflect.Value {
		if result.Type().Elem().Kind() == reflect.Struct {
			return request.newStruct(result.Type().Elem(), value)
		}
		return request.convert(value, result.Type().Elem(), declared).Addr()
	}
	if tag(value, "record") != nil && tag(value, "type") == nil {
		return assign(result, request.once(value, result.Type().String(), pointer))
	}
	return assign(result, pointer())
}

// once gives one object for equal tags, since a solution may compare pointers.
func (request *request) once(value any, kind string, create func() reflect.Value) reflect.Value {
	key := kind + asJSON(value)
	if _, isMade := request.shared[key]; !isMade {
		request.shared[key] = create()
	}
	return request.shared[key]
}

// made is a pointer to what the entry with this name makes.
func (request *request) made(name string, given []any) reflect.Value {
	for _, maker := range []*function{request.function(name), request.function("New" + name)} {
		if maker != nil && maker.makes() != nil {
			return request.make(maker, given)
		}
	}
	panic(unfit("there is no way to make a " + name))
}

func (request *request) make(maker *function, given []any) reflect.Value {
	return asReceiver(maker.call(reflect.Value{}, request.fit(given, maker))[0].value)
}

func (request *request) fillInterface(result reflect.Value, value any) bool {
	if class, isRecord := tag(value, "type").(string); isRecord {
		for _, own := range request.types {
			if isSameName(own.kind.Name(), class) && own.kind.Kind() == reflect.Struct {
				return assign(result, request.newStruct(own.kind, value))
			}
		}
	}
	for _, plain := range []any{0, 0.0, "", false, []any{}} {
		if _, isNumber := value.(json.Number); isNumber || reflect.TypeOf(plain) == reflect.TypeOf(value) {
			if candidate := reflect.New(reflect.TypeOf(plain)).Elem(); request.fill(candidate, value, "") {
				return assign(result, candidate)
			}
		}
	}
	return false
}

// newStruct is a pointer to a struct. Only a record may go past the struct's constructors, which
// may keep something else in a field than what they are given.
func (request *request) newStruct(kind reflect.Type, value any) (made reflect.Value) {
	own, makers := request.own(kind), request.constructorsOf(kind)
	if own == nil {
		return made
	}
	empty := request.function("new(" + kind.Name() + ")")
	if empty != nil && empty.makes() != kind {
		empty = nil
	}
	for _, maker := range makers {
		if maker.count() == 0 {
			empty = maker
		} else if made = request.makeFrom(maker, value); made.IsValid() {
			return made
		}
	}
	if items, isList := asList(value); isList && empty != nil && (len(makers) == 0 || empty.form == "function") {
		if made = request.addEach(own, empty, items); made.IsValid() {
			return made
		}
	}
	if len(own.fields) > 0 && (len(makers) == 0 || tag(value, "record") != nil) {
		return request.makeFrom(own.literal(), value)
	}
	return made
}

// makeFrom gives a maker the value in parts or else whole. The result is invalid if neither fits.
func (request *request) makeFrom(maker *function, value any) (made reflect.Value) {
	parts := partsFor(maker.parameters, value)
	if parts != nil && fits(func() { made = request.make(maker, parts) }) {
		return made
	}
	fits(func() { made = request.make(maker, []any{value}) })
	return made
}

func (request *request) addEach(own *ownType, empty *function, items []any) (made reflect.Value) {
	for _, add := range request.addersOf(own.kind) {
		addAll := func() {
			made = request.make(empty, nil)
			for _, item := range items {
				if results := add.call(made, request.fit([]any{item}, add)); add.makes() == own.kind {
					made = asReceiver(results[0].value)
				}
			}
		}
		if fits(addAll) {
			return made
		}
	}
	return reflect.Value{}
}

// partsFor gives a value to each parameter, from a record or from a list of as many parts.
func partsFor(parameters []string, value any) []any {
	record, isRecord := tag(value, "record").(fields)
	if !isRecord {
		if items, _ := asList(value); len(items) == len(parameters) && len(items) > 1 && tag(value, "set") == nil {
			return items
		}
		return nil
	}
	otherwise, _ := tag(value, "otherwise").([]any)
	byName, byPosition, named := []any{}, []any{}, 0
	for _, parameter := range parameters {
		var part any = firstToFit(otherwise)
		for _, field := range record {
			if isSameName(field.name, nameOf(parameter)) {
				part, named = field.value, named+1
			}
		}
		byName = append(byName, part)
	}
	if named == len(parameters) || named > 0 && otherwise != nil {
		return byName
	}
	if len(record) != len(parameters) {
		return nil
	}
	for _, field := range record {
		byPosition = append(byPosition, field.value)
	}
	return byPosition
}
