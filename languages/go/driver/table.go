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

// function prefers a listed one, since an imported package may use the same name.
func (table *Table) function(name string) *function {
	for _, function := range table.functions {
		if function.name == name && function.isAtHome {
			return function
		}
	}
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

func withoutPointer(kind reflect.Type) reflect.Type {
	if kind.Kind() == reflect.Pointer {
		return kind.Elem()
	}
	return kind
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
