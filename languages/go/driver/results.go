package driver

import (
	"fmt"
	"math"
	"reflect"
	"sort"
	"strings"
	"unicode"
)

const (
	// deepestValue counts structs and pointers, which may form a circle.
	deepestValue = 14
	// An iterator may be endless.
	mostItems = 100_000
)

// resultOf is what a call gave: nothing, one value, or a list of several.
func (table *Table) resultOf(results []declaredValue) any {
	for index, result := range results {
		results[index].value = drained(result.value)
	}
	switch all := table.plainAll(results); len(all) {
	case 0:
		return nil
	case 1:
		return all[0]
	default:
		return all
	}
}

// drained is a slice of what a channel or an iterator gives. Any other value stays as it is.
func drained(value reflect.Value) reflect.Value {
	kind := value.Type()
	switch {
	case kind.Kind() == reflect.Chan && kind.ChanDir() != reflect.SendDir && !value.IsNil():
		items := reflect.Zero(reflect.SliceOf(kind.Elem()))
		for item, isOpen := value.Recv(); isOpen && items.Len() < mostItems; item, isOpen = value.Recv() {
			items = reflect.Append(items, item)
		}
		return items
	case strings.HasPrefix(kind.String(), "iter.Seq[") && !value.IsNil():
		items := reflect.Zero(reflect.SliceOf(kind.In(0).In(0)))
		value.Call([]reflect.Value{reflect.MakeFunc(kind.In(0), func(item []reflect.Value) []reflect.Value {
			items = reflect.Append(items, item...)
			return []reflect.Value{reflect.ValueOf(items.Len() < mostItems)}
		})})
		return items
	}
	return value
}

func (table *Table) plainAll(values []declaredValue) []any {
	all := []any{}
	for _, each := range values {
		all = append(all, table.plain(each.value, each.declared, 0))
	}
	return all
}

// plain is the value as JSON can carry it.
func (table *Table) plain(value reflect.Value, declared string, depth int) any {
	if !value.IsValid() || depth > deepestValue {
		return nil
	}
	declared = table.declaration(value.Type(), declared)
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		return table.plain(value.Elem(), declared, depth+1)
	case reflect.Slice, reflect.Array:
		return table.plainList(value, declared, depth)
	case reflect.Map:
		return table.plainMap(value, declared, depth)
	case reflect.Struct:
		return table.plainStruct(value, depth)
	}
	return table.plainScalar(value, declared)
}

func (table *Table) plainScalar(value reflect.Value, declared string) any {
	for _, member := range table.constantsOf(value.Type()) {
		if member.isMember && member.value.Equal(value) {
			return member.name
		}
	}
	switch {
	case value.Kind() == reflect.Int32 && strings.Contains(declared, "rune") && isPrintable(rune(value.Int())):
		return string(rune(value.Int()))
	case value.CanInt():
		return value.Int()
	case value.CanUint():
		return value.Uint()
	case value.CanFloat() && math.Abs(value.Float()) < math.Inf(1):
		return value.Float()
	case value.CanFloat():
		return fmt.Sprint(value.Float())
	case value.Kind() == reflect.Bool:
		return value.Bool()
	case value.Kind() == reflect.String:
		return value.String()
	}
	return nil
}

func isPrintable(letter rune) bool {
	return unicode.IsGraphic(letter) || unicode.IsSpace(letter)
}

func (table *Table) plainList(value reflect.Value, declared string, depth int) any {
	// Bytes that are no text, such as the 0 and 1 of a grid, stay numbers.
	if kind := reflect.TypeOf(""); table.isLetter(value.Type().Elem(), declared) && value.CanConvert(kind) {
		text := value.Convert(kind).String()
		if strings.IndexFunc(text, func(letter rune) bool { return !isPrintable(letter) }) < 0 {
			return text
		}
	}
	items := []any{}
	for index := 0; index < value.Len(); index++ {
		items = append(items, table.plain(value.Index(index), declared, depth+1))
	}
	return items
}

// plainMap is a list if the map is a set. Both are sorted, since Go shuffles a map.
func (table *Table) plainMap(value reflect.Value, declared string, depth int) any {
	keys, values := value.Type().Key().Kind(), value.Type().Elem()
	hasFlags := values.Kind() == reflect.Bool && (keys == reflect.Struct || keys == reflect.Array)
	pairs, members := object{}, []any{}
	for each := value.MapRange(); each.Next(); {
		key := table.plain(each.Key(), declared, depth+1)
		name, isText := key.(string)
		if !isText {
			name = asJSON(key)
		}
		pairs[name] = table.plain(each.Value(), declared, depth+1)
		if pairs[name] != false {
			members = append(members, key)
		}
	}
	if !hasFlags && values.Size() > 0 {
		return pairs
	}
	sort.Slice(members, func(one, other int) bool { return asJSON(members[one]) < asJSON(members[other]) })
	return members
}

func (table *Table) plainStruct(value reflect.Value, depth int) fields {
	all, parts := fields{}, []reflect.Value{}
	for index := 0; index < value.NumField(); index++ {
		parts = append(parts, value.Field(index))
	}
	if value.CanInterface() {
		pointer := asReceiver(value)
		if text, hasText := textOf(pointer.Interface()); hasText {
			all = append(all, field{"(text)", text})
		}
		if own := table.own(value.Type()); own != nil && own.addresses.IsValid() {
			parts = own.places(pointer)
		}
	}
	for index, part := range parts {
		declared := table.declaredField(value.Type(), index)
		all = append(all, field{value.Type().Field(index).Name, table.plain(part, declared, depth+1)})
	}
	return append(all, field{"(type)", value.Type().Name()})
}

// textOf is what a value says of itself. A String method that panics is no fault of the call.
func textOf(value any) (text string, hasText bool) {
	defer func() { _ = recover() }()
	return value.(fmt.Stringer).String(), true
}
