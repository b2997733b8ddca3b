package main

import (
	"go/types"
	"slices"
	"strings"
)

// features lists all that a program can rely on in a package, a line each, so
// that a compatible change only ever adds lines.
func features(pkg *types.Package) []string {
	var lines []string
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			lines = append(lines, "const "+name+" "+describe(object.Type())+" = "+object.Val().ExactString())
		case *types.Var:
			lines = append(lines, "var "+name+" "+describe(object.Type()))
		case *types.Func:
			lines = append(lines, "func "+name+" "+describe(object.Type()))
		case *types.TypeName:
			for _, feature := range typeFeatures(object.Type()) {
				lines = append(lines, "type "+name+" "+feature)
			}
		}
	}
	for i := range lines {
		lines[i] = pkg.Path() + ": " + lines[i]
	}
	return lines
}

func typeFeatures(t types.Type) []string {
	var lines []string
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		lines = append(lines, "struct")
		for field := range underlying.Fields() {
			if field.Exported() {
				lines = append(lines, "field "+field.Name()+" "+describe(field.Type()))
			}
		}
	case *types.Interface:
		// One line holds them all, because a new method breaks every implementation.
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+" "+describe(method.Type()))
		}
		return []string{"interface { " + strings.Join(methods, "; ") + " }"}
	default:
		lines = append(lines, describe(underlying))
	}
	if types.Comparable(t) {
		lines = append(lines, "comparable")
	}
	return slices.Concat(lines, methods("method ", t), methods("pointer method ", types.NewPointer(t)))
}

func methods(prefix string, t types.Type) []string {
	var lines []string
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, prefix+method.Obj().Name()+" "+describe(method.Type()))
		}
	}
	return lines
}

// describe writes a type without the names of a function's parameters, which may change.
func describe(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(v.Pos(), v.Pkg(), "", v.Type()))
	}
	return types.NewTuple(vars...)
}
