package read_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/read"
)

// objects returns text's objects as JSON lines, and its findings.
func objects(text string) (objects, findings string) {
	var report finding.Report
	for _, o := range read.Objects(stdinAs("f", text, &report), &report) {
		objects += string(o.Node.AppendJSON(nil)) + "\n"
	}
	for _, f := range report.Findings() {
		findings += f.String() + "\n"
	}
	return objects, findings
}

func stdinAs(name, text string, report *finding.Report) []read.File {
	files := read.Paths([]string{"-"}, strings.NewReader(text), report)
	files[0].Name = name
	return files
}

const (
	a     = "apiVersion: v1\nkind: A\ndata:\n  text: |\n    ---\n    é\n"
	b     = "apiVersion: v1\nkind: B\nx: {k: 1}\nz: {k: 1, l: 2}\n"
	aJSON = `{"apiVersion":"v1","data":{"text":"---\né\n"},"kind":"A"}`
	bJSON = `{"apiVersion":"v1","kind":"B","x":{"k":1},"z":{"k":1,"l":2}}`
	clean = a + "---\n" + b
)

func asUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"clean":           clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":             "\ufeff" + clean,
		"joined BOMs":     "\ufeff" + a + "---\n\ufeff# b\n" + b,
		"UTF-16 LE":       asUTF16(clean, binary.LittleEndian),
		"UTF-16 BE":       asUTF16(clean, binary.BigEndian),
		"JSON lines":      "\ufeff" + aJSON + "\r\n" + bJSON + "\r\n",
		"joined JSON":     aJSON + bJSON,
		"empty documents": "---\n---\n# nothing\n--- # a\n" + a + "...\n---\n\n---\n" + b + "---",
		"directive":       "%YAML 1.1\n---\n" + clean,
		"JSON":            aJSON + "\n--- " + strings.ReplaceAll(bJSON, ",", ",\n\t"),
		"List":            `{"apiVersion": "v1", "kind": "List", "items": [` + aJSON + `, {"kind": "List", "items": [` + bJSON + "]}]}\n---\n",
		"anchors":         a + "---\napiVersion: v1\nkind: B\nx: &x {k: 1}\nz: {l: 2, <<: [*x, {k: 9, l: 9}]}\n",
	} {
		if got, findings := objects(text); got != aJSON+"\n"+bJSON+"\n" || findings != "" {
			t.Errorf("%s gave:\n%s%s", name, got, findings)
		}
	}
}

func TestMistakesNameTheirCauseAndLine(t *testing.T) {
	bomb := "l0: &l0 [x, x]\n"
	for i := range 60 {
		bomb += fmt.Sprintf("l%d: &l%d [*l%d, *l%d]\n", i+1, i+1, i, i)
	}
	// Each text starts on line 8.
	for text, want := range map[string]string{
		b + "x: 2\n":                 `f:12:1: error: duplicate key "x"`,
		b + b:                        `f:12:1: error: duplicate key "apiVersion": is a --- missing above it?`,
		"a:\n\tb: 1\n":               "f:9: error: this line is indented with a tab",
		"a:\n  b: 1\n\tc: 1\n":       "f:10: error: this line is indented with a tab",
		"a: 1\n<<<<<<< HEAD\nb: 1\n": "f:9: error: this is a merge conflict marker",
		"a: 1\nb: caf\xe9\n":         "f:9: error: the text is not valid UTF-8",
		"a: 1\nb: *hunter2\n":        "f:9: error: this alias has no anchor in its document",
		"a: 1\nb: c: d\n":            "f:9: error: not valid YAML: mapping values are not allowed",
		"a: 1\nb:\u00a0c\nd: e\n":    "f:9: error: this line has a no-break space",
		"```yaml\na: 1\n":            "f:8: error: this is a Markdown code fence",
		strings.Repeat("a: &a ["+strings.Repeat("1,", 200)+"]\nb: ["+strings.Repeat("*a,", 15)+"]\n---\n", 700): "past the limit of 2000000 values",
		"kind: Secret\ndata: {a:hunter2, a:hunter2}\n":                                                          "f:9:19: error: duplicate key",
		"a: {{ .name }}\n":        "f:8:5: error: a key must be text",
		"a: &a [*a]\n":            "f:8:8: error: an alias must follow its anchor",
		"a: {<<: 1}\n":            "f:8:9: error: << merges maps",
		bomb:                      "f:8:1: error: aliases expand this document past its limit",
		aJSON + "\n" + bJSON:      "put --- between documents",
		"a:\n- ! test -f x\n":     "f:9:3: error: YAML takes this ! for a tag",
		"a:\n\u00a0\u00a0b: 1\n":  "f:9:1: error: this line has a no-break space",
		"kind: A\nmetadata: {}\n": "f:8:1: error: this object needs both apiVersion and kind",
		"replicas: 3\n":           "f:8:1: error: this is not a Kubernetes object",
		strings.Repeat("[", 300) + strings.Repeat("]", 300): "nest deeper than the limit of 200",
		strings.Repeat("[", 20_000):                         "nest deeper than the limit of 200",
	} {
		if _, got := objects(a + "---\n" + text); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%.40q gave %q, want %q", text, got, want)
		}
	}
}

func TestJSONEscapesAndPositions(t *testing.T) {
	got, findings := objects(`{"apiVersion":"a\/v1","kind":"A","x":"\ud83d\ude00 \\/ \u00e9\u00e9"}`)
	if want := `{"apiVersion":"a/v1","kind":"A","x":"😀 \\/ éé"}` + "\n"; got != want || findings != "" {
		t.Errorf("got %s%s", got, findings)
	}
	const repeat = `{"apiVersion":"v1","kind":"A","kind":"B"}`
	if _, got := objects(repeat + "\n" + repeat + repeat); strings.Join(strings.Fields(strings.ReplaceAll(got, `error: duplicate key "kind"`, "")), " ") != "f:1:31: f:2:31: f:2:72:" {
		t.Errorf("got %s", got)
	}
}

func TestAnArrayOfObjects(t *testing.T) {
	const object = `{"apiVersion":"v1","kind":"A","metadata":{}}`
	if got, findings := objects("\t[" + object + ",\n" + object + "]"); got != object+"\n"+object+"\n" || findings != "" {
		t.Errorf("got %s%s", got, findings)
	}
}

func TestContentThatIsNotThere(t *testing.T) {
	for text, want := range map[string]string{
		asUTF16(a, binary.LittleEndian)[2:]:            "save the file as UTF-8",
		"version https://git-lfs.github.com/spec/v1\n": "f:1: error: this is a Git LFS pointer",
	} {
		if _, got := objects(text); !strings.Contains(got, want) {
			t.Errorf("%.40q gave %q, want %q", text, got, want)
		}
	}
}

func TestCountsPastTheirLimitsAreNotParsed(t *testing.T) {
	half := "x: [" + strings.Repeat("1,", read.MaxObjectValues/2+1) + "\n"
	for text, want := range map[string]string{
		b + half + half: "f:6: error: this object has more than the limit of 1000000 keys and values",
		b + "x:\n" + strings.Repeat("-\n", read.MaxObjectValues):  "this object has more than the limit",
		b + "x: {" + strings.Repeat("a,", read.MaxObjectValues/2): "this object has more than the limit",
		strings.Repeat(b+half, 41):                                "the input has more than the limit of 20000000 keys and values",
		strings.Repeat("---\n", read.MaxDocuments+2):              "the input has more than the limit of 500000 documents",
		strings.Repeat("[]", read.MaxDocuments+1):                 "the input has more than the limit of 500000 documents",
	} {
		if _, got := objects(text); !strings.Contains(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%.60q gave %.200q, want %q", text, got, want)
		}
	}
}

func TestDirectories(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"a.yaml", "sub/b.YML", "sub/c.json", "notes.txt", "Kptfile", ".git/d.yaml", "out/e.yaml",
		"chart/Chart.yaml", "chart/templates/f.yaml", "tree/" + read.TreeMarker, "tree/g.yaml"} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(b), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"sub/loop": "..", "sub/self": "self", "twice.yaml": "a.yaml"} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Fatal(err)
		}
	}
	var report finding.Report
	var got []string
	for _, file := range read.Paths([]string{root, filepath.Join(root, "sub")}, nil, &report, filepath.Join(root, "out")) {
		got = append(got, filepath.ToSlash(strings.TrimPrefix(file.Name, root)))
	}
	if want := "/a.yaml /sub/b.YML /sub/c.json"; strings.Join(got, " ") != want || report.Failed() {
		t.Errorf("read %v, want %s; findings: %v", got, want, report.Findings())
	}
}

func TestInputPastTheLimitIsNotRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.yaml")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, read.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	var report finding.Report
	if files := read.Paths([]string{path}, nil, &report); files != nil || !strings.Contains(fmt.Sprint(report.Findings()), "limit of 256 MiB") {
		t.Errorf("read %d files; findings: %v", len(files), report.Findings())
	}
}

// FuzzObjects checks that what we read, we write back with the same meaning.
func FuzzObjects(f *testing.F) {
	f.Add(clean)
	f.Add(a + "x: &x {k: [1, 'a', \"b\"]} # c\nz:\n  <<: *x\n  f: >-\n    a\n    b\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, o := range read.Objects([]read.File{{Name: "f", Text: text}}, &finding.Report{}) {
			encoded := string(o.Node.Encode())
			if got, findings := objects(encoded); got != string(o.Node.AppendJSON(nil))+"\n" {
				t.Errorf("%s came back as %s%s from:\n%s", o.Node.AppendJSON(nil), got, findings, encoded)
			}
		}
	})
}
