// Package starter writes a first repository.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/clusterloom/clusterloom/generators"
)

//go:embed templates
var templates embed.FS

// SchemaFile is where the starter files tell editors to find the JSON Schema. It is hidden so that render does not read it.
const SchemaFile = ".clusterloom.schema.json"

// Choices say what the repository is for.
type Choices struct {
	Distribution, Infrastructure, Host string
}

// Files returns the repository's files, less the schema.
func Files(choices Choices) ([]generators.File, error) {
	set, err := template.ParseFS(templates, "templates/*")
	if err != nil {
		return nil, err
	}
	var files []generators.File
	for _, path := range []string{"README.md", "release.yaml", "profiles/standard.yaml", "clusters/demo.yaml", "delivery.yaml", "kustomization.yaml", "Kptfile", ".krmignore"} {
		var content bytes.Buffer
		if err := set.ExecuteTemplate(&content, strings.TrimPrefix(filepath.Base(path), ".")+".tmpl", choices); err != nil {
			return nil, err
		}
		// A file of another host comes out empty.
		if text := bytes.TrimSpace(content.Bytes()); len(text) > 0 {
			files = append(files, generators.File{Path: path, Content: append(text, '\n')})
		}
	}
	return files, nil
}

// Write creates files in directory: all of them, or none if one exists or cannot be written.
func Write(directory string, files []generators.File) error {
	var created []string
	for _, file := range files {
		if err := create(filepath.Join(directory, file.Path), file.Content, &created); err != nil {
			for _, path := range slices.Backward(created) {
				_ = os.Remove(path)
			}
			return err
		}
	}
	return nil
}

// create adds to created each directory and file that it makes.
func create(path string, content []byte, created *[]string) error {
	if err := makeDirectory(filepath.Dir(path), created); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and init never overwrites: nothing was written", path)
	} else if err != nil {
		return err
	}
	*created = append(*created, path)
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func makeDirectory(path string, created *[]string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return err
	}
	if err := makeDirectory(filepath.Dir(path), created); err != nil {
		return err
	}
	*created = append(*created, path)
	return os.Mkdir(path, 0o777)
}
