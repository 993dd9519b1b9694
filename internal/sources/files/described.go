package files

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

type describedField struct {
	indent     int
	key, value string
}

// describedLists have no mark between their elements.
var describedLists = []string{"conditions", "agentenvvars", "machinepools", "taints", "finalizers", "versions"}

// siblings splits fields into those at the first one's depth, each with all that is beneath it.
func siblings(fields []describedField) (groups [][]describedField) {
	for start, i := 0, 1; i <= len(fields); i++ {
		if i == len(fields) || fields[i].indent <= fields[0].indent {
			groups, start = append(groups, fields[start:i]), i
		}
	}
	return groups
}

// named returns the sibling of that title with all that is beneath it, or an empty field.
func named(fields []describedField, key string) []describedField {
	return lo.FindOrElse(siblings(fields), []describedField{{}}, func(group []describedField) bool { return group[0].key == key })
}

func beneath(fields []describedField, key string) []describedField { return named(fields, key)[1:] }

func valueOf(fields []describedField, key string) string { return named(fields, key)[0].value }

func objectOf(fields []describedField) map[string]any {
	object := map[string]any{}
	for _, group := range siblings(fields) {
		switch field, inner := group[0], group[1:]; {
		case slices.Contains(describedLists, field.key):
			object[field.key] = listOf(inner)
		case len(inner) > 0:
			object[field.key] = objectOf(inner)
		default:
			object[field.key] = field.scalar()
		}
	}
	if _, isVariable := object["name"]; isVariable && object["value"] != nil {
		object["value"] = fmt.Sprint(object["value"]) // of a Setting, or of an environment
	}
	return object
}

// listOf starts a new element wherever the titles stop ascending.
func listOf(fields []describedField) (list []any) {
	var element []describedField
	groups := siblings(fields)
	for i, group := range groups {
		element = append(element, group...)
		switch {
		case group[0].key == "":
			list, element = append(list, group[0].value), nil
		case i+1 == len(groups) || groups[i+1][0].key <= group[0].key:
			list, element = append(list, objectOf(element)), nil
		}
	}
	return list
}

func (f describedField) scalar() any {
	number, err := strconv.Atoi(f.value)
	switch {
	case f.value == "" && strings.HasSuffix(f.key, "config"): // empty, and still says what kind of cluster it is
		return map[string]any{}
	case f.value == "" || f.value == "<nil>":
		return nil
	case err == nil && (f.key == "nodecount" || f.key == "quantity"):
		return number
	case (f.value == "true" || f.value == "false") && f.indent > 0:
		return f.value == "true"
	}
	return f.value
}
