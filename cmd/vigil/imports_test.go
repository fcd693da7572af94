package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// TestImportRules keeps the layers of docs/architecture.md.
func TestImportRules(t *testing.T) {
	const module = "github.com/vigil-c/vigil/"
	allowed := map[string][]string{
		"ir":       {},
		"grammar":  {},
		"spec":     {"grammar", "ir"},
		"observer": {"spec", "ir"},
		"cfront":   {"ir"},
		"merge":    {"ir"},
		"engine":   {"ir"},
		"testgen":  {"engine", "observer", "ir"},
		"report":   {"spec", "ir"},
		"project":  {"ir", "grammar", "spec", "observer", "cfront", "merge", "engine", "testgen", "report"},
		"cmd":      {"project", "report"},
		"bench":    {"report"},
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../../...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layer := func(path string) string { return strings.Split(strings.TrimPrefix(path, module), "/")[0] }
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		own := layer(paths[0])
		if allowed[own] == nil {
			t.Errorf("%s lies in no known layer", paths[0])
		}
		for _, path := range paths[1:] {
			if strings.HasPrefix(path, module) && layer(path) != own && !slices.Contains(allowed[own], layer(path)) {
				t.Errorf("%s must not import %s", paths[0], path)
			}
		}
	}
}
