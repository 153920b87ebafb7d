package driver

import (
	"reflect"
	"strings"
)

const (
	// deepestShape counts the solution's own types, whose shapes are repeated wherever they are named.
	deepestShape = 4
	// longestListing is in bytes. bunkai reads a message of up to 256 KiB.
	longestListing = 200_000
)

var asDeclared = strings.NewReplacer("main.", "")

// listing describes types less deeply where it would otherwise be too long.
func (table *Table) listing() object {
	for depth := 0; ; depth++ {
		if listing := table.listingFrom(depth); depth == deepestShape || len(asJSON(listing)) <= longestListing {
			return listing
		}
	}
}

func (table *Table) listingFrom(depth int) object {
	entries, constants := []object{}, []string{}
	for _, function := range table.functions {
		if table.isListed(function) {
			entries = append(entries, table.entry(function, depth))
		}
	}
	for _, constant := range table.constants {
		constants = append(constants, constant.name)
	}
	return object{"entries": entries, "constants": constants}
}

// isListed leaves out a neighbour's functions, which may be another solution, unless they make a
// type of the file that is checked.
func (table *Table) isListed(function *function) bool {
	for _, own := range table.types {
		if own.isAtHome && own.kind.Kind() != reflect.Interface && function.makes() == own.kind {
			return true
		}
	}
	return function.isAtHome
}

func (table *Table) entry(function *function, depth int) object {
	entry := table.signature(function, depth, depth)
	made := function.makes()
	if made == nil || table.own(made) == nil && made.PkgPath() != "main" && made.Kind() != reflect.Interface {
		return entry
	}
	methods := []object{}
	for _, method := range table.methodsOf(made) {
		signature := table.signature(method, depth, depth)
		signature["chains"] = method.makes() == made
		methods = append(methods, signature)
	}
	isClass := function.form == "literal" || function.form == "conversion"
	if len(methods) > 0 || isClass {
		entry["methods"], entry["factory"], entry["property"] = methods, !isClass, function.form == "new"
	}
	return entry
}

// signature has what the judge needs to choose a call, and test.jinja to spell it.
func (table *Table) signature(function *function, depth, resultDepth int) object {
	parameters, returns := []object{}, []object{}
	for index := 0; index < function.count(); index++ {
		declared := at(function.parameters, index)
		shape := table.shape(function.parameter(index), typeOf(declared), depth)
		parameters = append(parameters, object{"name": nameOf(declared), "type": shape})
	}
	for index := 0; index < function.signature.NumOut(); index++ {
		kind := function.signature.Out(index)
		if index == 0 {
			kind = function.spelt()
		}
		returns = append(returns, table.shape(kind, at(function.results, index), resultDepth))
	}
	signature := object{
		"name": function.name, "least": function.count(), "most": function.count(),
		"hidden": function.isHidden, "form": function.form, "parameters": parameters, "returns": returns,
	}
	if function.signature.IsVariadic() {
		signature["least"], signature["most"] = function.count()-1, nil
	}
	return signature
}

// spelt is the type of the first result as a test has it, where a literal is no pointer.
func (function *function) spelt() reflect.Type {
	if function.form == "literal" || function.form == "conversion" {
		return function.makes()
	}
	return function.signature.Out(0)
}

func (table *Table) shape(kind reflect.Type, declared string, depth int) object {
	shape := object{"kind": table.kindName(kind, declared), "name": spelling(kind, declared)}
	if kind.Name() != "" && kind.PkgPath() != "" && shape["kind"] != "error" {
		if depth++; depth > deepestShape {
			return object{"kind": "unknown", "name": shape["name"]}
		}
	}
	inner := table.declaration(kind, declared)
	switch shape["kind"] {
	case "pointer", "list":
		shape["of"] = table.shape(kind.Elem(), inner, depth)
		if kind.Kind() == reflect.Array {
			shape["length"] = kind.Len()
		}
	case "map":
		shape["key"], shape["of"] = table.shape(kind.Key(), inner, depth), table.shape(kind.Elem(), inner, depth)
	case "struct":
		shape["fields"], shape["makers"] = table.fieldShapes(kind, depth), table.makerShapes(kind, depth)
		shape["adds"] = len(table.addersOf(kind)) > 0
	}
	if members := table.constantsOf(kind); len(members) > 0 {
		names := []string{}
		for _, member := range members {
			names = append(names, member.name)
		}
		shape["members"] = names
	}
	return shape
}

func (table *Table) kindName(kind reflect.Type, declared string) string {
	zero := reflect.Zero(kind)
	switch {
	case isError(kind):
		return "error"
	case table.isLetter(kind, declared):
		return "letter"
	case zero.CanInt() || zero.CanUint():
		return "whole"
	case zero.CanFloat():
		return "decimal"
	}
	return map[reflect.Kind]string{
		reflect.Bool: "bool", reflect.String: "text", reflect.Slice: "list", reflect.Array: "list",
		reflect.Map: "map", reflect.Struct: "struct", reflect.Pointer: "pointer", reflect.Interface: "interface",
	}[kind.Kind()]
}

// spelling is the type's name for a test in the solution's package.
func spelling(kind reflect.Type, declared string) string {
	name := asDeclared.Replace(kind.String())
	for alias, own := range map[string]string{"rune": "int32", "byte": "uint8"} {
		if strings.Contains(declared, alias) {
			name = strings.ReplaceAll(name, own, alias)
		}
	}
	return name
}

func (table *Table) fieldShapes(kind reflect.Type, depth int) []object {
	shapes := []object{}
	for index := 0; index < kind.NumField(); index++ {
		field := kind.Field(index)
		shapes = append(shapes, object{"name": field.Name, "type": table.shape(field.Type, table.declaredField(kind, index), depth)})
	}
	return shapes
}

func (table *Table) makerShapes(kind reflect.Type, depth int) []object {
	shapes := []object{}
	for _, maker := range table.constructorsOf(kind) {
		shapes = append(shapes, table.signature(maker, depth, deepestShape))
	}
	return shapes
}

func (table *Table) declaredField(kind reflect.Type, index int) string {
	if own := table.own(kind); own != nil {
		return typeOf(at(own.fields, index))
	}
	return ""
}

// constantsOf is empty unless the type is the solution's own.
func (table *Table) constantsOf(kind reflect.Type) []constant {
	members := []constant{}
	for _, constant := range table.constants {
		if constant.value.Type() == kind && table.own(kind) != nil {
			members = append(members, constant)
		}
	}
	return members
}
