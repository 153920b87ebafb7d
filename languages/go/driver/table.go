package driver

import (
	"reflect"
	"strings"
)

// Table is what reflection cannot tell: which functions, types and constants a package has, their
// unexported parts, the names of parameters, and whether an int32 was declared as a rune. bunkai
// reads these from the source, and writes a main that fills the table.
//
// A parameter or a field is given as its name, a space and its type as it is declared.
type Table struct {
	functions []*function
	types     []*ownType
	constants []constant
}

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

type ownType struct {
	kind     reflect.Type
	declared string
	isAtHome bool
	fields   []string
	// addresses takes a pointer to a struct, and returns a pointer to each of its fields.
	addresses reflect.Value
	methods   []*function
}

type constant struct {
	name  string
	value reflect.Value
	// isMember says that it is counted by iota, as the members of an enum are.
	isMember bool
}

// A declaredValue is a value with its type as the source spells it.
type declaredValue struct {
	value    reflect.Value
	declared string
}

// Type adds a type, by a nil pointer to it. Types come before their fields and methods.
func (table *Table) Type(pointer any, declared string, isAtHome bool) {
	kind := reflect.TypeOf(pointer).Elem()
	table.types = append(table.types, &ownType{kind: kind, declared: declared, isAtHome: isAtHome})
}

// Fields adds the fields of a struct.
func (table *Table) Fields(addresses any, fields ...string) {
	if own := table.own(reflect.TypeOf(addresses).In(0)); own != nil {
		own.addresses, own.fields = reflect.ValueOf(addresses), fields
	}
}

// Function adds a function. Its results are separated by semicolons.
func (table *Table) Function(name string, value any, isAtHome bool, results string, parameters ...string) {
	added := newFunction(name, reflect.ValueOf(value), isAtHome, parameters)
	added.results = strings.Split(results, ";")
	table.functions = append(table.functions, added)
}

// Method adds a method, as a function whose first parameter is a pointer.
func (table *Table) Method(name string, value any, isAtHome bool, results string, parameters ...string) {
	added := newFunction(name, reflect.ValueOf(value), isAtHome, parameters)
	added.results, added.receivers = strings.Split(results, ";"), 1
	if own := table.own(added.signature.In(0)); own != nil {
		own.methods, own.isAtHome = append(own.methods, added), own.isAtHome || isAtHome
	}
}

// Constant adds a constant.
func (table *Table) Constant(name string, value any, isMember bool) {
	table.constants = append(table.constants, constant{name, reflect.ValueOf(value), isMember})
}

func newFunction(name string, value reflect.Value, isAtHome bool, parameters []string) *function {
	return &function{
		name: name, value: value, signature: value.Type(), parameters: parameters,
		form: "function", isHidden: !isExported(name), isAtHome: isAtHome,
	}
}

// addImpliedMakers adds the ways to make a type that need no function of the solution's.
func (table *Table) addImpliedMakers() {
	for _, own := range table.types {
		if own.kind.Kind() == reflect.Interface {
			continue
		}
		hasFactory := false
		for _, function := range table.functions {
			hasFactory = hasFactory || function.form == "function" && function.canMake(own.kind)
		}
		if len(table.methodsOf(own.kind)) > 0 {
			zero := own.maker("new("+own.kind.Name()+")", "new", nil, nil)
			zero.isHidden = hasFactory
			table.functions = append(table.functions, zero)
		}
		if !hasFactory && (len(own.fields) > 0 || len(own.methods) > 0 && own.kind.Kind() != reflect.Struct) {
			table.functions = append(table.functions, own.literal())
		}
	}
}

// literal is a function that takes a struct's fields, or what another type is converted from.
func (own *ownType) literal() *function {
	if own.kind.Kind() != reflect.Struct {
		return own.maker(own.kind.Name(), "conversion", []string{"value " + own.declared}, []reflect.Type{own.kind})
	}
	kinds, isHidden := []reflect.Type{}, false
	for index, field := range own.fields {
		kinds, isHidden = append(kinds, own.kind.Field(index).Type), isHidden || !isExported(field)
	}
	literal := own.maker(own.kind.Name(), "literal", own.fields, kinds)
	literal.isHidden = isHidden
	return literal
}

func (own *ownType) maker(name, form string, parameters []string, kinds []reflect.Type) *function {
	signature := reflect.FuncOf(kinds, []reflect.Type{reflect.PointerTo(own.kind)}, false)
	value := reflect.MakeFunc(signature, func(parts []reflect.Value) []reflect.Value {
		made := reflect.New(own.kind)
		for index, place := range own.places(made)[:len(parts)] {
			place.Set(parts[index])
		}
		return []reflect.Value{made}
	})
	maker := newFunction(name, value, own.isAtHome, parameters)
	maker.form, maker.isHidden = form, false
	return maker
}

// places are the fields of the struct at pointer, or else the value itself, ready to be set.
func (own *ownType) places(pointer reflect.Value) []reflect.Value {
	if !own.addresses.IsValid() {
		return []reflect.Value{pointer.Elem()}
	}
	places := []reflect.Value{}
	for _, address := range own.addresses.Call([]reflect.Value{pointer})[0].Interface().([]any) {
		places = append(places, reflect.ValueOf(address).Elem())
	}
	return places
}

// own is nil unless kind is one of the solution's types, or a pointer to one.
func (table *Table) own(kind reflect.Type) *ownType {
	for _, own := range table.types {
		if own.kind == withoutPointer(kind) {
			return own
		}
	}
	return nil
}

func (table *Table) function(name string) *function {
	return named(name, table.functions)
}

func (table *Table) method(receiver reflect.Value, name string) *function {
	if !receiver.IsValid() {
		return nil
	}
	if own := table.own(receiver.Type()); own != nil && named(name, own.methods) != nil {
		return named(name, own.methods)
	}
	return named(name, table.methodsOf(receiver.Type()))
}

// methodsOf adds to a type's own methods those of an interface or an embedded type.
func (table *Table) methodsOf(kind reflect.Type) []*function {
	methods, receivers := []*function{}, 0
	if own := table.own(kind); own != nil {
		methods = append(methods, own.methods...)
	}
	if kind.Kind() != reflect.Interface {
		kind, receivers = reflect.PointerTo(withoutPointer(kind)), 1
	}
	for index := 0; index < kind.NumMethod(); index++ {
		if method := kind.Method(index); named(method.Name, methods) == nil {
			methods = append(methods, &function{
				name: method.Name, value: method.Func, signature: method.Type, receivers: receivers,
				form: "function", isHidden: !method.IsExported(),
			})
		}
	}
	return methods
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

func withoutPointer(kind reflect.Type) reflect.Type {
	if kind.Kind() == reflect.Pointer {
		return kind.Elem()
	}
	return kind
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

// declaration is how a type was spelt: by its own declaration if it has one, or else where it is used.
func (table *Table) declaration(kind reflect.Type, whereUsed string) string {
	if own := table.own(kind); own != nil {
		return own.declared
	}
	return whereUsed
}

// isLetter tells a rune from an int32, and a byte from a uint8, which reflection cannot.
func (table *Table) isLetter(kind reflect.Type, whereUsed string) bool {
	declared := table.declaration(kind, whereUsed)
	return (kind.Kind() == reflect.Int32 || kind.Kind() == reflect.Uint8) &&
		!strings.Contains(declared, kind.Kind().String())
}
