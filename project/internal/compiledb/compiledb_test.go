package compiledb

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/ir"
)

// tree writes files to a new folder, for which ROOT stands in them.
func tree(t *testing.T, files map[string]string) string {
	t.Helper()
	root := filepath.ToSlash(t.TempDir())
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(strings.ReplaceAll(text, "ROOT", root)), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestFlags(t *testing.T) {
	type macros = map[string]string
	for _, c := range []struct {
		directory, command string
		want               Flags
	}{
		{"ROOT/build", `cc -isystem ../sys -I../inc -I "../a b" -iquote. -I../inc -o -Dno.o`, Flags{Include: []string{"build", "inc", "a b", "sys"}}},
		{".", `cc -DA -D B=2 -DC= -DS=\"x\" '-DF(x)=x + 1' -DG -UG -Wp,-DH=3`, Flags{Define: macros{"A": "1", "B": "2", "C": "", "S": `"x"`, "F(x)": "x + 1", "H": "3"}}},
		{".", `cc -fsigned-char -funsigned-char -fshort-enums -fpack-struct=2 -ffast-math -O2`, Flags{UnsignedChar: true, ShortEnums: true, Unsupported: []string{"-fpack-struct=2", "-ffast-math"}}},
		{".", `cc -include ../pre.h -Xclang -include -Xclang far.h @flags.rsp /Data/a.c`, Flags{Forced: []string{"pre.h", "far.h"}, Include: []string{"inc"}, Define: macros{"R": "1"}}},
		{".", `cc @loop.rsp`, Flags{Unsupported: []string{"@loop.rsp (it is one of more than 256 response files)"}}},
		{`C:\Work\build`, `"C:\Program Files\cl.exe" /Ic:\work\inc /I "..\a b\\" /DA#2 /DS=\"x\" /J /Zp1 /link /DEBUG`,
			Flags{Include: []string{"inc", "a b"}, Define: macros{"A": "2", "S": `"x"`}, UnsignedChar: true, Unsupported: []string{"/Zp1"}}},
		{`C:\Work\build`, `iccarm.exe -I ..\sys\ --preinclude ..\pre.h --char_is_signed -f flags.rsp`, Flags{Include: []string{"sys", "inc"}, Forced: []string{"pre.h"}, Define: macros{"R": "1"}, SignedChar: true}},
		{"/old/build", `ccache armcl --include_path=/old/inc --define=A=2 --enum_type=packed -z --define=B`, Flags{Include: []string{"inc"}, Define: macros{"A": "2"}, ShortEnums: true}},
		{".", `armcc -J../sys,../a --via flags.rsp --signed_chars`, Flags{Include: []string{"inc", "sys", "a"}, Define: macros{"R": "1"}, SignedChar: true}},
	} {
		entry, _ := json.Marshal(macros{"directory": c.directory, "command": c.command, "file": "../src/a.c"})
		root := tree(t, macros{"build/compile_commands.json": "\ufeff[" + string(entry) + "]", "src/a.c": "", "pre.h": "",
			"build/flags.rsp": "-I../inc\r\n-DR\r\n", "build/loop.rsp": "@loop.rsp"})
		db, err := Read(filepath.Join(root, "build"))
		if err != nil {
			t.Fatal(err)
		}
		got, found := db.Flags(filepath.Join(root, "src/a.c"))
		for _, paths := range [][]string{got.Include, got.Forced} {
			for i, path := range paths {
				paths[i] = strings.TrimPrefix(filepath.ToSlash(path), root+"/")
			}
		}
		if c.want.At = got.At; c.want.Define == nil {
			c.want.Define = macros{}
		}
		if !found || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s\n got %+v\nwant %+v", c.command, got, c.want)
		}
	}
}

func TestWhichCommand(t *testing.T) {
	root := tree(t, map[string]string{"a/u.c": "", "b/u.c": "", "c/u.c": "", "db.json": `[
{"directory": "ROOT", "file": "a/u.c", "arguments": ["cc", "-DA"]},
{"directory": "ROOT", "file": "a/u.c", "arguments": ["cc", "-DA", "-O2"]},
{"directory": "ROOT", "file": "a/u.c", "arguments": ["cc", "-DOTHER"]},
{"directory": "/gone", "file": "b/u.c", "arguments": ["cc", "-DB"]}]`})
	db, err := Read(filepath.Join(root, "db.json"))
	if err != nil {
		t.Fatal(err)
	}
	if a, _ := db.Flags(root + "/a/u.c"); a.Define["A"] != "1" || a.At.Line != 2 || len(a.Rivals) != 1 || a.Rivals[0].Line != 4 {
		t.Errorf("a/u.c has %+v", a)
	}
	if b, _ := db.Flags(root + "/b/u.c"); b.Define["B"] != "1" {
		t.Errorf("b/u.c has %+v", b)
	}
	if c, found := db.Flags(root + "/c/u.c"); found {
		t.Errorf("c/u.c has the flags of a namesake: %+v", c)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		``:                                    ":1:1: this is not valid JSON",
		"[\n {\"file\": \"a\",}]":             ":2:15: this is not valid JSON",
		`{}`:                                  ":1:1: this is not a compilation database",
		`[3]`:                                 ":1:2: this entry is not an object",
		`[null]`:                              `:1:2: this entry has no "file"`,
		`[{"file": "a.c"}]`:                   `has no "directory"`,
		`[{"arguments": "cc"}]`:               `"arguments" cannot be of the JSON type string`,
		`[{"file": "a.c", "directory": "."}]`: `has neither "arguments" nor "command"`,
		`[{"file": "a.c", "directory": ".", "command": "cc 'x"}]`: "a quote that is not closed",
	} {
		_, err := Read(tree(t, map[string]string{"compile_commands.json": text}))
		if placed := (*ir.Error)(nil); !errors.As(err, &placed) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestSplitAgreesWithTheShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	for _, line := range []string{`a  "b c"d 'e "f' g\ h`, `"a\"b" "c\d" "e\\f" 'g\' \'`, `"" x''y "it's" \\`, "a \\\n b\\\nc"} {
		out, err := exec.Command("sh", "-c", `printf '%s|' `+line).Output()
		want := strings.Split(strings.TrimSuffix(string(out), "|"), "|")
		if got, failure := split(line, false); err != nil || failure != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q (%v, %v)", line, got, want, err, failure)
		}
	}
}
