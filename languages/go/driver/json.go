package driver

import (
	"bytes"
	"encoding/json"
)

// fields is a JSON object that keeps its order, which a map does not.
type fields []field

type field struct {
	name  string
	value any
}

// MarshalJSON writes the fields in their order.
func (all fields) MarshalJSON() ([]byte, error) {
	pairs := [][]byte{}
	for _, field := range all {
		pairs = append(pairs, []byte(asJSON(field.name)+":"+asJSON(field.value)))
	}
	return []byte("{" + string(bytes.Join(pairs, []byte(","))) + "}"), nil
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// readJSON is Decode, but with objects as fields.
func readJSON(decoder *json.Decoder) (any, error) {
	start, err := decoder.Token()
	if _, isOpening := start.(json.Delim); !isOpening {
		return start, err
	}
	items := []any{}
	for decoder.More() {
		item, err := readJSON(decoder)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || start == json.Delim('[') {
		return items, err
	}
	all := fields{}
	for index := 0; index+1 < len(items); index += 2 {
		all = append(all, field{items[index].(string), items[index+1]})
	}
	return all, nil
}

// tag is nil unless the value is an object with a field of this name.
func tag(value any, name string) any {
	all, _ := value.(fields)
	for _, field := range all {
		if field.name == name {
			return field.value
		}
	}
	return nil
}

// asList gives the items of a list, a tuple or a set.
func asList(value any) ([]any, bool) {
	for _, list := range []any{value, tag(value, "tuple"), tag(value, "set")} {
		if items, isList := list.([]any); isList {
			return items, true
		}
	}
	return nil, false
}

// asCall reads a step, or what the tag "new" holds.
func asCall(value any) (name string, arguments []any) {
	parts := value.([]any)
	return parts[0].(string), parts[1].([]any)
}
