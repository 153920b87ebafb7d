package driver

import (
	"reflect"
	"strings"
)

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

// constructorsOf are the solution's functions that are named as Go names a type's constructors.
func (table *Table) constructorsOf(kind reflect.Type) []*function {
	constructors := []*function{}
	for _, function := range table.functions {
		for _, verb := range []string{"new", "make", "create", "parse"} {
			if function.form == "function" && function.makes() == kind && function.canMake(kind) &&
				strings.HasPrefix(strings.ToLower(function.name), verb) {
				constructors = append(constructors, function)
			}
		}
	}
	return constructors
}

// addersOf are the methods that take one more item.
func (table *Table) addersOf(kind reflect.Type) []*function {
	adders := []*function{}
	for _, method := range table.methodsOf(kind) {
		if strings.HasPrefix(strings.ToLower(method.name), "add") && method.count() == 1 {
			adders = append(adders, method)
		}
	}
	return adders
}
