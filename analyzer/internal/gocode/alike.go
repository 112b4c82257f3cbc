package gocode

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// Shape returns what functions or variables of one kind have in common: the parameter and result
// types of a function, or the type of a variable, as they are written. Where that type is out of
// sight, the function that makes the variable stands for it.
func (o *Object) Shape() string {
	var shape strings.Builder
	if fn := o.Function(); fn != nil {
		for _, fields := range []*ast.FieldList{fn.Signature().Params, fn.Signature().Results} {
			for _, field := range fieldsOf(fields) {
				shape.WriteString(strings.Repeat(types.ExprString(field.Type)+",", max(1, len(field.Names))))
			}
			shape.WriteString(";")
		}
		return shape.String()
	}
	t := o.Ref().typeOf(0)
	if named := t.asType(0); named != nil {
		return named.Name
	}
	if t.Expr == nil {
		return ""
	}
	return types.ExprString(t.Expr)
}

// IsConcrete reports whether the object is a type of its own that values can have: no interface and no alias.
func (o *Object) IsConcrete() bool {
	spec, ok := o.Node.(*ast.TypeSpec)
	if !ok || spec.Assign.IsValid() {
		return false
	}
	_, isInterface := o.ref(o.typ).underlying(0).Expr.(*ast.InterfaceType)
	return !isInterface
}

// Methods returns those of an interface, with the embedded ones that the project declares.
func (o *Object) Methods() []*Object {
	var methods []*Object
	pending := []*Object{o}
	for i := 0; i < len(pending); i++ {
		declared := pending[i].ref(pending[i].typ).underlying(0)
		body, ok := declared.Expr.(*ast.InterfaceType)
		if !ok || pending[i].Kind != Type {
			continue
		}
		for _, field := range body.Methods.List {
			if len(field.Names) > 0 {
				methods = append(methods, pending[i].Member(field.Names[0].Name))
			} else if embedded := declared.To(field.Type).asType(0); embedded != nil && !slices.Contains(pending, embedded) {
				pending = append(pending, embedded)
			}
		}
	}
	return slices.DeleteFunc(methods, func(method *Object) bool { return method == nil || method.Signature() == nil })
}

// HasMethods reports whether a type has, or embeds, methods with these names and as many parameters and results.
func (o *Object) HasMethods(methods []*Object) bool {
	return !slices.ContainsFunc(methods, func(wanted *Object) bool {
		own := o.Member(wanted.Name)
		return own == nil || own.Kind != Func || own.Signature() == nil ||
			own.Signature().Params.NumFields() != wanted.Signature().Params.NumFields() ||
			own.Signature().Results.NumFields() != wanted.Signature().Results.NumFields()
	})
}
