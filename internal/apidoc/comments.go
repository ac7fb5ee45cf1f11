package apidoc

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/api"
)

// comments returns doc comments by "PACKAGE.TYPE" and "PACKAGE.TYPE.FIELD".
var comments = sync.OnceValue(func() map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(api.Sources, "*/*.go")
	for _, name := range names {
		// These files have been compiled, so they read and parse.
		text, _ := api.Sources.ReadFile(name)
		file, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution)
		for _, declaration := range file.Decls {
			if types, ok := declaration.(*ast.GenDecl); ok && types.Tok == token.TYPE {
				for _, spec := range types.Specs {
					addType(texts, path.Dir(name), spec.(*ast.TypeSpec), types.Doc)
				}
			}
		}
	}
	return texts
})

func addType(texts map[string]string, packageName string, spec *ast.TypeSpec, doc *ast.CommentGroup) {
	oneLine := func(comment *ast.CommentGroup) string { return strings.Join(strings.Fields(comment.Text()), " ") }
	key := packageName + "." + spec.Name.Name
	texts[key] = oneLine(doc)
	if structure, ok := spec.Type.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			for _, name := range field.Names {
				texts[key+"."+name.Name] = oneLine(field.Doc)
			}
		}
	}
}

// fieldComment returns the comment of a field of t, which may belong to a struct that t embeds.
func fieldComment(t reflect.Type, field reflect.StructField) string {
	if depth := len(field.Index); depth > 1 {
		t = t.FieldByIndex(field.Index[:depth-1]).Type
	}
	return comments()[t.String()+"."+field.Name]
}
